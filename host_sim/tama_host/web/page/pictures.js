// Turns a picture file into rows of "#" (dark), "@" (red) and "." (light or see-through).

import { HEIGHT, WIDTH } from "./drafts.js";

const MAX_PIXELS = 16_000_000;
const SHEET = { width: 320, height: 200 };

/** One character for each square, if it is enlarged. Throws if it is no picture. @param {Blob} file */
export async function rowsOf(file) {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  if (width * height > MAX_PIXELS) throw new RangeError("the picture is too large");
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d")
  );
  pen.drawImage(bitmap, 0, 0);
  const { data } = pen.getImageData(0, 0, width, height);
  /** @type {(x: number, y: number) => string} */
  const markAt = (x, y) => {
    const at = 4 * (y * width + x);
    const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
    if (data[at + 3] < 128) return ".";
    if (red >= 160 && green <= 100 && blue <= 100) return "@";
    return 0.3 * red + 0.6 * green + 0.1 * blue < 140 ? "#" : ".";
  };
  let scale = gcd(width, height);
  for (let y = 1; y < height && scale > 1; y++) {
    for (let x = 1; x < width; x++) {
      if (x % scale && markAt(x, y) !== markAt(x - 1, y)) scale = gcd(scale, x);
      if (y % scale && markAt(x, y) !== markAt(x, y - 1)) scale = gcd(scale, y);
    }
  }
  return table(width / scale, height / scale, (x, y) => markAt(x * scale, y * scale));
}

/** Whether a pack could hold it as a body or as the sheet. @param {string[]} rows */
export const isSmall = (rows) => rows[0].length <= SHEET.width && rows.length <= SHEET.height;

/** Without its margins, and shrunk to the grid so that no line breaks. @param {string[]} rows */
export function fitted(rows) {
  const inked = rows.flatMap((row, y) => (/[#@]/.test(row) ? [y] : []));
  if (!inked.length) return null;
  const left = Math.min(...inked.map((y) => rows[y].search(/[#@]/)));
  const right = Math.max(...inked.map((y) => rows[y].search(/[#@]\.*$/))) + 1;
  const crop = rows
    .slice(inked[0], inked[inked.length - 1] + 1)
    .map((row) => row.slice(left, right));
  const step = Math.max(1, (right - left) / WIDTH, crop.length / HEIGHT);
  /** @type {(at: number) => [number, number]} */
  const span = (at) => [Math.round(at * step), Math.round((at + 1) * step)];
  const size = (/** @type {number} */ side) => Math.ceil((side - 0.5) / step);
  return table(size(right - left), size(crop.length), (x, y) =>
    crop.slice(...span(y)).some((row) => /[#@]/.test(row.slice(...span(x)))) ? "#" : ".",
  );
}

/** @type {(width: number, height: number, cell: (x: number, y: number) => string) => string[]} */
const table = (width, height, cell) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => cell(x, y)).join(""),
  );

/** @type {(a: number, b: number) => number} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);
