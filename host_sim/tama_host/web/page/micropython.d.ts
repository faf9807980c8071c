// The part of MicroPython's Emscripten module that python.js uses. `tama web` supplies the module.

export interface Engine {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, data: Uint8Array): void;
  };
  _malloc(bytes: number): number;
  _mp_js_init(stackWords: number, heapBytes: number): void;
  _proxy_c_init(): void;
  _proxy_c_to_js_call(callee: number, count: number, values: number, result: number): void;
  getValue(address: number, type: "i32"): number;
  setValue(address: number, value: number, type: "i32"): void;
  lengthBytesUTF8(text: string): number;
  stringToUTF8(text: string, address: number, room: number): void;
  UTF8ToString(address: number, length: number): string;
  ccall(name: string, result: null, types: string[], values: unknown[]): void;
}

export default function create(options: {
  print(line: string): void;
  instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): void;
}): Promise<Engine>;
