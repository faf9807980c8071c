// The LCD: its grid, contrast, backlight and slow pixels. It draws only while pixels are turning.

import { byId } from "./dom.js";

const WIDTH = 84;
const HEIGHT = 48;
const INK = "#212b23";
const TURN_MS = 120; // a pixel closes nine tenths of the gap in this time, as in fade.py
const SETTLED = 0.05;
// The backlight is on for a while after each press. Without it, a coarse fade saves the battery.
const LIT_STEP_MS = 16;
const IDLE_STEP_MS = 80;
const FAINTEST_VOP = 45;
const USUAL_VOP = 63;
const DARKEST_VOP = 100;

const glass = byId("glass");
const canvas = byId("lcd", HTMLCanvasElement);
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** How dark each dot is, from 0 to 1, and how dark it is becoming. */
const shades = new Float32Array(WIDTH * HEIGHT);
const goals = new Float32Array(WIDTH * HEIGHT);
let pitch = 1; // of the dots, in the display's own pixels
let stepMs = IDLE_STEP_MS;
let timer = 0;

/** @param {import("./pico.js").Screen} screen */
export function show({ pixels, contrast, backlight }) {
  // Too little voltage fades the dark dots, and too much darkens the clear ones.
  const clear = 0.05 + 0.7 * share(contrast, USUAL_VOP, DARKEST_VOP);
  const dark = Math.max(clear, share(contrast, FAINTEST_VOP, USUAL_VOP));
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      goals[y * WIDTH + x] = (pixels[(y >> 3) * WIDTH + x] >> (y & 7)) & 1 ? dark : clear;
    }
  }
  glass.classList.toggle("lit", backlight);
  stepMs = backlight ? LIT_STEP_MS : IDLE_STEP_MS;
  if (!timer) turn();
}

/** @type {(value: number, from: number, to: number) => number} */
const share = (value, from, to) => Math.min(1, Math.max(0, (value - from) / (to - from)));

function turn() {
  const kept = still.matches ? 0 : 0.1 ** (stepMs / TURN_MS);
  let turning = false;
  for (let dot = 0; dot < shades.length; dot++) {
    if (shades[dot] === goals[dot]) continue;
    const gap = (shades[dot] - goals[dot]) * kept;
    const settled = Math.abs(gap) < SETTLED;
    shades[dot] = goals[dot] + (settled ? 0 : gap);
    turning ||= !settled;
    paint(dot);
  }
  timer = turning ? window.setTimeout(turn, stepMs) : 0;
}

/** @param {number} dot */
function paint(dot) {
  const x = (dot % WIDTH) * pitch;
  const y = Math.floor(dot / WIDTH) * pitch;
  const inked = pitch - (pitch < 4 ? 0 : Math.ceil(pitch / 12));
  pen.clearRect(x, y, pitch, pitch);
  pen.globalAlpha = shades[dot] * 0.55; // the grid: a dot's ink shows faintly in its gap
  pen.fillRect(x, y, pitch, pitch);
  pen.clearRect(x, y, inked, inked);
  pen.globalAlpha = shades[dot];
  pen.fillRect(x, y, inked, inked);
}

/** Give every dot the same whole number of the display's pixels, so that none is blurred. */
function fit() {
  const ratio = devicePixelRatio;
  const { width, height } = glass.getBoundingClientRect();
  pitch = Math.max(1, Math.floor((width * ratio) / (WIDTH + 1.5)));
  canvas.width = WIDTH * pitch;
  canvas.height = HEIGHT * pitch;
  Object.assign(canvas.style, {
    width: `${canvas.width / ratio}px`,
    height: `${canvas.height / ratio}px`,
    left: `${Math.round((width * ratio - canvas.width) / 2) / ratio}px`,
    top: `${Math.round((height * ratio - canvas.height) / 2) / ratio}px`,
  });
  pen.fillStyle = INK;
  for (let dot = 0; dot < shades.length; dot++) paint(dot);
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

new ResizeObserver(fit).observe(glass);
watchRatio();
canvas.addEventListener("contextrestored", fit);
