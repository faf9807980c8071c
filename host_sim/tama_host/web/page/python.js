// A MicroPython with the firmware on its disk.
//
// The package's `loadMicroPython` keeps its state in globals, so a page could have only one. This
// uses the module beneath it, and passes only text. A value there is three words: a kind, and then
// a text's length and address, or an object's number (proxy_c.c in MicroPython's source).

import { firmware, runtime, wasm } from "./built.js";
import { fromJson, toJson } from "./bytes.js";
import create from "./micropython.js";

const STACK_WORDS = 8192;
const HEAP_BYTES = 1 << 20; // it grows when it must
const BRIDGE = "tama_host.web.runtime.bridge";
const TEXT_KIND = 5;

const compiled = wasm.then((bytes) => WebAssembly.compile(bytes));

export class PythonError extends Error {
  /** @param {{type: string, message: string}} raised `type` is the name of its class. */
  constructor({ type, message }) {
    super(message);
    this.name = this.type = type;
  }
}

export class Python {
  #engine;
  #value;
  #answer;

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
    return new Python(engine, { ...firmware, ...runtime, ...files });
  }

  /**
   * @param {import("./micropython.js").Engine} engine
   * @param {import("./built.js").Files} files
   */
  constructor(engine, files) {
    this.#engine = engine;
    for (const [path, data] of Object.entries(files)) {
      engine.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      engine.FS.writeFile(path, data);
    }
    engine._mp_js_init(STACK_WORDS, HEAP_BYTES);
    engine._proxy_c_init();
    this.#value = engine._malloc(12);
    engine.ccall("mp_js_do_import", null, ["string", "number"], [BRIDGE, this.#value]);
    const where = [this.#word(1), "answer", this.#value];
    engine.ccall("proxy_c_to_js_lookup_attr", null, ["number", "string", "number"], where);
    this.#answer = this.#word(1);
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
    const text = toJson([module, name, args]);
    const length = engine.lengthBytesUTF8(text);
    const address = engine._malloc(length + 1); // the call frees it
    engine.stringToUTF8(text, address, length + 1);
    for (const [index, word] of [TEXT_KIND, length, address].entries()) {
      engine.setValue(this.#value + 4 * index, word, "i32");
    }
    engine._proxy_c_to_js_call(this.#answer, 1, this.#value, this.#value);
    const reply = fromJson(engine.UTF8ToString(this.#word(2), this.#word(1)));
    if (!("value" in reply)) throw new PythonError(reply);
    return reply.value;
  }

  /** @param {number} index */
  #word(index) {
    return this.#engine.getValue(this.#value + 4 * index, "i32");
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
