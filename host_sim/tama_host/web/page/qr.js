// QR codes.

import { generate } from "./lean-qr.js";

/**
 * One pixel for each square, with the white margin that a camera needs. The class `qr` enlarges it.
 * @param {HTMLCanvasElement} canvas
 * @param {string} text
 */
export function drawQr(canvas, text) {
  generate(text).toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });
}
