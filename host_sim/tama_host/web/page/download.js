// Hands bytes to the browser as a file.

import { toBase64 } from "./bytes.js";

/** A name as a part of a file's, in plain small letters. @param {string} name */
export const plain = (name) =>
  name
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[^a-z0-9]/g, "");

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
