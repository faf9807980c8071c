// Joins the kept pet to the screen, the buttons, the room and the cards.

import { openBoardCard } from "./board-card.js";
import { built } from "./built.js";
import { BUTTONS, Buttons, showPressed } from "./buttons.js";
import { tone } from "./buzzer.js";
import { byId, notify, setText } from "./dom.js";
import { openEditor } from "./editor.js";
import { Follower } from "./follower.js";
import { openFriends } from "./friends.js";
import { openMenu } from "./hints.js";
import { askToPersist, openHome } from "./home.js";
import { Keeper } from "./keeper.js";
import { listenToKeys } from "./keys.js";
import { followLanguage, language, setLanguage } from "./language.js";
import { show } from "./lcd.js";
import { hush } from "./narrator.js";
import { openPetCard, showKeeping } from "./pet-card.js";
import { Pico } from "./pico.js";
import { notePress } from "./reader.js";
import { furnishRoom, lockRoom, showLight } from "./room.js";
import { showPins } from "./spare-pins.js";
import "./steps.js";
import { tour } from "./tour.js";
import { fillPage, say } from "./words.js";

/** @type {AbortController | undefined} set while a guest has the screen */
let touring;
/** @type {Promise<unknown> | undefined} settles once the kept pet is back */
let toured;
/** @type {import("./pico.js").Screen} */
let keptScreen = { pixels: new Uint8Array(504), contrast: 0, backlight: false };

// The tests reach these two.
/** @type {Pico} */
export const pico = new Pico({
  powerUp: () => enterRoom(),
  line: (text) => console.log(text),
  screen(screen) {
    keptScreen = screen;
    if (!touring) show(screen);
    follower.onFrame();
  },
  tone: (hz, duty) => touring || tone(hz, duty),
  pins: (pins) => showPins(pins, pico),
  event(event) {
    const kind = event.event;
    if (kind === "crash" && event.final) notify("crash", () => say("crashed", event.error));
    if (kind === "fed" || kind === "played" || kind === "refused") askToPersist();
    follower.onEvent(event);
  },
});
/** @type {Keeper} */
export const keeper = new Keeper(pico, () => showKeeping(keeper));

const buttons = new Buttons((button, down) => {
  if (!down) pico.up(button);
  else if (!touring) pico.down(button);
  else if (button === "reset") touring.abort();
  showPressed(button, down);
  if (down) notePress();
});
const follower = new Follower(pico, buttons);
const enterRoom = furnishRoom(pico);

/** @param {AbortController | undefined} controller */
function setTouring(controller) {
  touring = controller;
  const on = Boolean(controller);
  buttons.letAllGo();
  for (const button of BUTTONS) showPressed(button, false);
  tone(0);
  const paused = keeper.pause(on);
  hush(on);
  lockRoom(on);
  showLight();
  show(keptScreen);
  byId("room").classList.toggle("touring", on);
  byId("story").hidden = !on;
  setText("tour", () => say(on ? "endTour" : "tour"));
  if (on) byId("glass").setAttribute("aria-label", say("guest"));
  else follower.readSoon();
  return paused;
}

byId("tour").addEventListener("click", () => {
  if (touring) return touring.abort();
  const controller = new AbortController();
  setTouring(controller);
  toured = tour(controller.signal).finally(() => setTouring(undefined));
});

byId("language").addEventListener("click", () => {
  const other = language === "en" ? "es" : "en";
  pico.setLanguage(other);
  setLanguage(other);
  follower.readSoon();
});
byId("open-menu").addEventListener("click", () => follower.screen === "pet" && openMenu(buttons));

followLanguage(() => {
  fillPage();
  byId("language").lang = language === "en" ? "es" : "en";
  byId("wiring", HTMLImageElement).src = built.wiring[language];
});
setText("tour", () => say("tour"));
show(keptScreen);
listenToKeys(
  buttons,
  () => (touring ? "" : follower.screen),
  (letter) => {
    notePress();
    pico.type(letter);
  },
);
openHome();
openPetCard(keeper);
openBoardCard(keeper);
document.title = built.pack ? `tama · ${built.pack}` : "tama";
byId("version").textContent = `tama ${built.version}.`;
byId("licence").textContent = built.licence;

try {
  await keeper.start();
  openEditor(keeper, () => touring?.abort());
  openFriends(pico, keeper, () => {
    touring?.abort();
    return toured;
  });
} catch (error) {
  notify("crash", () => say("noStart", error));
}
