// Joins the kept pet to the screen, the buttons, the room and the cards.

import { openBoardCard } from "./board-card.js";
import { built } from "./built.js";
import { BUTTONS, Buttons, showPressed } from "./buttons.js";
import { tone } from "./buzzer.js";
import { byId, notify } from "./dom.js";
import { Keeper } from "./keeper.js";
import { listenToKeys } from "./keys.js";
import { show } from "./lcd.js";
import { hush, narrate } from "./narrator.js";
import { openPetCard, showKeeping } from "./pet-card.js";
import { Pico } from "./pico.js";
import { furnishRoom, lockRoom, showLight } from "./room.js";
import { tour } from "./tour.js";
import { fillPage, say } from "./words.js";

/** @type {AbortController | undefined} set while a guest has the screen */
let touring;
/** @type {import("./pico.js").Screen} */
let keptScreen = { pixels: new Uint8Array(504), contrast: 0, backlight: false };

// The tests reach these two.
export const pico = new Pico({
  line: (text) => console.log(text),
  screen(screen) {
    keptScreen = screen;
    if (!touring) show(screen);
  },
  tone: (hz, duty) => touring || tone(hz, duty),
  event(event) {
    if (event.event === "crash" && event.final) notify("crash", say("crashed", event.error));
    narrate(event);
  },
});
/** @type {Keeper} */
export const keeper = new Keeper(pico, () => showKeeping(keeper));

const buttons = new Buttons((button, down) => {
  if (!down) pico.up(button);
  else if (!touring) pico.down(button);
  else if (button === "reset") touring.abort();
  showPressed(button, down);
});

/** @param {AbortController | undefined} controller */
function setTouring(controller) {
  touring = controller;
  const on = Boolean(controller);
  buttons.letAllGo();
  for (const button of BUTTONS) showPressed(button, false);
  tone(0);
  hush(on);
  lockRoom(on);
  showLight();
  show(keptScreen);
  byId("room").classList.toggle("touring", on);
  byId("story").hidden = !on;
  byId("tour").textContent = say(on ? "endTour" : "tour");
}

byId("tour").addEventListener("click", () => {
  if (touring) return touring.abort();
  const controller = new AbortController();
  setTouring(controller);
  tour(controller.signal).finally(() => setTouring(undefined));
});

fillPage();
show(keptScreen);
listenToKeys(buttons);
furnishRoom(pico);
openPetCard(keeper);
openBoardCard(keeper);
document.title = built.pack ? `tama · ${built.pack}` : "tama";
byId("version").textContent = `tama ${built.version}.`;
byId("licence").textContent = built.licence;
byId("wiring", HTMLImageElement).src = built.wiring;

try {
  await keeper.start();
} catch (error) {
  notify("crash", say("noStart", error));
}
