// The breadboard's steps: one fold for each, with the picture that `tama wiring` draws.

import { built } from "./built.js";
import { inflate } from "./bytes.js";
import { byId } from "./dom.js";
import { followLanguage, language } from "./language.js";

async function showSteps() {
  /** @type {Record<string, {title: string, svg: string, text: string}>[]} */
  const steps = await inflate(built.steps).json();
  for (const step of steps) {
    const fold = byId("steps").appendChild(document.createElement("details"));
    const heading = fold.appendChild(document.createElement("summary"));
    const image = fold.appendChild(new Image());
    followLanguage(() => {
      const { title, svg, text } = step[language];
      heading.textContent = title;
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      image.alt = text;
    });
  }
  byId("steps").hidden = false;
}

// There are none if the page's pack has its own pins.
if (built.steps) showSteps();
