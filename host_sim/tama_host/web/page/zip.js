// Zip files.

import "./fflate.js";

const MAX_ZIP_BYTES = 32 << 20;
const MAX_UNPACKED_BYTES = 1 << 20;

/** @type {(files: Record<string, Uint8Array>) => Uint8Array} */
export const zip = (files) => fflate.zipSync(files);

/** @param {Blob} file */
export const isZip = async (file) => (await file.slice(0, 4).text()) === "PK\x03\x04";

/**
 * The files whose paths match, by those paths in small letters. Throws if it is damaged or too large.
 * @param {Blob} file
 * @param {RegExp} wanted
 */
export async function unzip(file, wanted) {
  if (file.size > MAX_ZIP_BYTES) throw new RangeError("the zip is too large");
  const tidy = (/** @type {string} */ name) => name.toLowerCase().replaceAll("\\", "/");
  let bytes = 0;
  const files = fflate.unzipSync(new Uint8Array(await file.arrayBuffer()), {
    filter({ name, originalSize }) {
      if (name.startsWith("__MACOSX") || !wanted.test(tidy(name))) return false;
      bytes += originalSize;
      if (bytes > MAX_UNPACKED_BYTES) throw new RangeError("the zip holds too much");
      return true;
    },
  });
  return Object.entries(files).map(([name, data]) => ({ name: tidy(name), data }));
}
