// The LCD: its grid, contrast, backlight and slow pixels. It draws only while pixels are turning.

import { byId } from "./dom.js";

const WIDTH = 84;
const HEIGHT = 48;
const INK = [33, 43, 35];
const GRID = "#b9cdab50"; // the paper, as it shows between the dots
const TURN_MS = 120; // a pixel closes nine tenths of the gap in this time, as in fade.py
const STEP_MS = 16;
const WATCHED_MS = 8000;
const SETTLED = 8; // of 255
const FAINTEST_VOP = 45;
const USUAL_VOP = 63;
const DARKEST_VOP = 100;

const glass = byId("glass");
const canvases = ["lcd", "grid"].map((id) => byId(id, HTMLCanvasElement));
// A frame costs half as much off screen, as the browser need not go over the page for it. But
// WebKit blurs such a canvas when it enlarges it, and nothing but its name tells of that.
const surface = navigator.vendor.startsWith("Apple")
  ? canvases[0]
  : canvases[0].transferControlToOffscreen();
const dots = /** @type {CanvasRenderingContext2D} */ (surface.getContext("2d"));
const grid = /** @type {CanvasRenderingContext2D} */ (canvases[1].getContext("2d"));
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** Ink all over. Its opacity is how dark each dot is, and `goals` is how dark it is becoming. */
const picture = new ImageData(WIDTH, HEIGHT);
const goals = new Uint8Array(WIDTH * HEIGHT);
let watchedAtMs = 0;
let timer = 0;

/** @type {(pixels: Uint8Array, x: number, y: number) => number} */
export const isDark = (pixels, x, y) => (pixels[(y >> 3) * WIDTH + x] >> (y & 7)) & 1;

/**
 * Fills a small canvas from the top left of a screen's pixels.
 * @param {HTMLCanvasElement} canvas @param {Uint8Array} pixels
 */
export function paint(canvas, pixels) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#212b23";
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) if (isDark(pixels, x, y)) pen.fillRect(x, y, 1, 1);
  }
}

/** @param {import("./pico.js").Screen} screen */
export function show({ pixels, contrast, backlight }) {
  // Too little voltage fades the dark dots, and too much darkens the clear ones.
  const clear = 12 + 180 * share(contrast, USUAL_VOP, DARKEST_VOP);
  const dark = Math.max(clear, 255 * share(contrast, FAINTEST_VOP, USUAL_VOP));
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      goals[y * WIDTH + x] = isDark(pixels, x, y) ? dark : clear;
    }
  }
  glass.classList.toggle("lit", backlight);
  if (!timer) turn();
}

/** Pixels fade for a while from now. After that they switch at once, in an eighth of the frames. */
export function watched() {
  watchedAtMs = performance.now();
}

/** @type {(value: number, from: number, to: number) => number} */
const share = (value, from, to) => Math.min(1, Math.max(0, (value - from) / (to - from)));

function turn() {
  const fading = !still.matches && performance.now() - watchedAtMs < WATCHED_MS;
  const kept = fading ? 0.1 ** (STEP_MS / TURN_MS) : 0;
  const { data } = picture;
  let turning = false;
  let [left, top, right, bottom] = [WIDTH, HEIGHT, 0, 0]; // of what has changed
  for (let dot = 0; dot < goals.length; dot++) {
    if (data[4 * dot + 3] === goals[dot]) continue;
    const gap = (data[4 * dot + 3] - goals[dot]) * kept;
    const settled = Math.abs(gap) < SETTLED;
    data[4 * dot + 3] = goals[dot] + (settled ? 0 : gap);
    turning ||= !settled;
    left = Math.min(left, dot % WIDTH);
    right = Math.max(right, (dot % WIDTH) + 1);
    bottom = Math.floor(dot / WIDTH) + 1;
    top = Math.min(top, bottom - 1);
  }
  if (right) dots.putImageData(picture, 0, 0, left, top, right - left, bottom - top);
  timer = turning ? window.setTimeout(turn, STEP_MS) : 0;
}

/** Gives every dot the same whole number of the display's pixels, so that none is blurred. */
function fit() {
  const ratio = devicePixelRatio;
  const room = glass.getBoundingClientRect();
  const pitch = Math.max(1, Math.floor((room.width * ratio) / (WIDTH + 1.5)));
  const [width, height] = [WIDTH * pitch, HEIGHT * pitch];
  for (const canvas of canvases) {
    Object.assign(canvas.style, {
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
      left: `${Math.round((room.width * ratio - width) / 2) / ratio}px`,
      top: `${Math.round((room.height * ratio - height) / 2) / ratio}px`,
    });
  }
  Object.assign(grid.canvas, { width, height });
  const gap = pitch < 4 ? 0 : Math.ceil(pitch / 12);
  for (let end = pitch; end <= width; end += pitch) {
    grid.rect(end - gap, 0, gap, height);
    grid.rect(0, end - gap, width, gap);
  }
  grid.fillStyle = GRID;
  grid.fill();
}

/** Zooming, or a move to another display, may change the ratio and nothing else. */
function watchRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
    "change",
    () => {
      fit();
      watchRatio();
    },
    { once: true },
  );
}

for (let dot = 0; dot < goals.length; dot++) picture.data.set(INK, 4 * dot);
new ResizeObserver(fit).observe(glass);
watchRatio();
// A phone may drop the pictures of a tab that is out of sight.
grid.canvas.addEventListener("contextrestored", fit);
dots.canvas.addEventListener("contextrestored", () => dots.putImageData(picture, 0, 0));
for (const sign of ["pointerdown", "pointermove", "keydown"]) addEventListener(sign, watched);
