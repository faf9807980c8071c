// MicroPython's WebAssembly build for wasm.py. A line of input is the files to write, or Python
// to run, in JSON. The line that answers it is what Python printed.

import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const { loadMicroPython } = await import(pathToFileURL(`${process.argv[2]}/micropython.mjs`));
const printed = [];
const python = await loadMicroPython({ pystack: 8192, stdout: (line) => printed.push(line) });

for await (const line of createInterface({ input: process.stdin })) {
  const { files = {}, code } = JSON.parse(line);
  for (const [path, base64] of Object.entries(files)) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, Buffer.from(base64, "base64"));
  }
  python.runPython(code);
  console.log(JSON.stringify(printed.splice(0)));
}
