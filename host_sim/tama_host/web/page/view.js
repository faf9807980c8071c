// Keeps the pet in view, through the keys and a turn of the phone.

import { byId } from "./dom.js";

let wasInView = true;

/** Whether the middle of the LCD is. */
export function screenInView() {
  const { top, bottom } = byId("glass").getBoundingClientRect();
  return (top + bottom) / 2 > 0;
}

/** Scrolls back if a part of the LCD is out of sight. */
export function showScreen() {
  if (byId("glass").getBoundingClientRect().top < 0) byId("room").scrollIntoView();
}

// An observer hears of a new layout after the media query does, so it still knows the old one.
new IntersectionObserver(
  (entries) => {
    wasInView = Boolean(entries.at(-1)?.isIntersecting);
  },
  { threshold: 0.5 },
).observe(byId("glass"));

matchMedia("(orientation: portrait)").addEventListener("change", () => {
  if (wasInView) byId("room").scrollIntoView();
});
