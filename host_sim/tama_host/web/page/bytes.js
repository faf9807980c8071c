// Bytes as text, and JSON that may hold bytes, as runtime/bridge.py reads and writes it.

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) => btoa(Array.from(bytes, (b) => String.fromCharCode(b)).join(""));

/** @param {string} text */
export function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** Undoes `zlib.compress` and Base64. @param {string} text */
export function inflate(text) {
  const packed = new Blob([fromBase64(text)]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("deflate")));
}

/** @param {unknown} value */
export const toJson = (value) =>
  JSON.stringify(value, (_, item) => (item instanceof Uint8Array ? { $: toBase64(item) } : item));

/** @param {string} text */
export const fromJson = (text) =>
  JSON.parse(text, (_, item) => (typeof item?.$ === "string" ? fromBase64(item.$) : item));
