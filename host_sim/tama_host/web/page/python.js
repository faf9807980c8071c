// A MicroPython with the firmware on its disk.
//
// The package's `loadMicroPython` keeps its state in globals, so a page could have only one. This
// uses the module beneath it, and passes values through a file.

import { firmware, runtime, wasm } from "./built.js";
import { fromJson, toJson } from "./bytes.js";
import create from "./micropython.js";

const STACK_WORDS = 8192;
const HEAP_BYTES = 1 << 20; // it grows when it must
const LETTER = "/tmp/call";
const ANSWER = "from tama_host.web.runtime.bridge import answer; answer()";

const compiled = WebAssembly.compile(wasm);

export class PythonError extends Error {
  /** @param {{type: string, message: string}} raised `type` is the name of its class. */
  constructor({ type, message }) {
    super(message);
    this.name = this.type = type;
  }
}

export class Python {
  #engine;
  #result;

  /**
   * @param {import("./built.js").Files} files Besides the firmware.
   * @param {(line: string) => void} print
   */
  static async start(files = {}, print = console.log) {
    const module = await compiled;
    const engine = await create({
      print,
      instantiateWasm: (imports, done) =>
        WebAssembly.instantiate(module, imports).then(quicken).then(done),
    });
    const python = new Python(engine);
    for (const [path, data] of Object.entries({ ...firmware, ...runtime, ...files })) {
      python.write(path, data);
    }
    return python;
  }

  /** @param {import("./micropython.js").Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#result = engine._malloc(12);
    engine._mp_js_init(STACK_WORDS, HEAP_BYTES);
    engine._proxy_c_init();
  }

  /**
   * Calls a function with JSON values and bytes. What it raises is thrown as a PythonError.
   * @param {string} module
   * @param {string} name
   * @param {unknown[]} args
   * @returns {any}
   */
  call(module, name, ...args) {
    const engine = this.#engine;
    engine.FS.writeFile(LETTER, toJson([module, name, args]));
    const types = ["string", "number", "number"];
    engine.ccall("mp_js_do_exec", null, types, [ANSWER, ANSWER.length, this.#result]);
    const reply = fromJson(new TextDecoder().decode(engine.FS.readFile(LETTER)));
    if (!("value" in reply)) throw new PythonError(reply);
    return reply.value;
  }

  /** @param {string} path */
  read(path) {
    const { FS } = this.#engine;
    return FS.analyzePath(path).exists ? FS.readFile(path) : null;
  }

  /**
   * @param {string} path
   * @param {Uint8Array} data
   */
  write(path, data) {
    this.#engine.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#engine.FS.writeFile(path, data);
  }
}

/**
 * This build checks its table of functions at every bytecode, and the browser's look-up is slow.
 * @param {WebAssembly.Instance} instance
 */
function quicken(instance) {
  const table = /** @type {WebAssembly.Table} */ (instance.exports.__indirect_function_table);
  const get = table.get.bind(table);
  /** @type {unknown[]} */
  const known = Array(table.length);
  table.get = (index) => (known[index] ??= get(index));
  return instance;
}
