// Joins the page's parts.

import { Keeper } from "./keeper.js";
import { Pico } from "./pico.js";

const pen = document.querySelector("canvas")?.getContext("2d");

// The tests reach these two.
export const pico = new Pico({
  line: console.log,
  screen({ pixels }) {
    pen?.clearRect(0, 0, 84, 48);
    for (let y = 0; y < 48; y++) {
      for (let x = 0; x < 84; x++) {
        if ((pixels[(y >> 3) * 84 + x] >> (y & 7)) & 1) pen?.fillRect(x, y, 1, 1);
      }
    }
  },
});
export const keeper = new Keeper(pico);

await keeper.start();
