// Hands bytes to the browser as a file.

import { toBase64 } from "./bytes.js";

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.download = name;
  link.href = `data:application/octet-stream;base64,${toBase64(bytes)}`;
  link.click();
}
