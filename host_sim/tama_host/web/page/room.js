// The room's controls: the light switch, noise, a clap and the microphone.

import { byId, notify, onLanding } from "./dom.js";
import { recall, remember } from "./memory.js";
import { listen } from "./microphone.js";
import { say } from "./words.js";

const CLAP_MS = 70;

/** @type {(id: string) => boolean} */
const isOn = (id) => byId(id).getAttribute("aria-pressed") === "true";
/** @type {(id: string, on: boolean) => void} */
const setOn = (id, on) => byId(id).setAttribute("aria-pressed", String(on));

/** Light the page as the switch says, or as a guest's room is. */
export function showLight(on = isOn("light")) {
  document.documentElement.classList.toggle("night", !on);
}

/** @param {boolean} locked while a guest has the screen */
export function lockRoom(locked) {
  for (const id of ["light", "noise", "clap", "language"])
    byId(id, HTMLButtonElement).disabled = locked;
}

/**
 * Returns what to call at each power-up, which leaves the room quiet and the light as it was left.
 * @param {import("./pico.js").Pico} pico
 */
export function furnishRoom(pico) {
  let clapping = false;
  let heard = false;
  /** @type {(() => void) | undefined} */
  let stopListening;
  let asking = false;

  function sound() {
    byId("clap").classList.toggle("on", clapping || heard);
    pico.sound(isOn("noise") || clapping || heard);
  }

  /** @param {boolean} on */
  function light(on) {
    setOn("light", on);
    pico.light(on);
    showLight();
  }

  byId("light").addEventListener("click", () => {
    remember("dark", isOn("light"));
    light(!isOn("light"));
  });

  byId("noise").addEventListener("click", () => {
    setOn("noise", !isOn("noise"));
    sound();
  });

  onLanding(byId("clap"), () => {
    clapping = true;
    sound();
    setTimeout(() => {
      clapping = false;
      sound();
    }, CLAP_MS);
  });

  for (const id of ["noise", "clap"]) {
    byId(id).addEventListener("click", () => notify("no-microphone"));
  }

  /** @param {typeof stopListening} stop @param {import("./words.js").Key} [trouble] */
  function setListening(stop, trouble) {
    stopListening?.();
    stopListening = stop;
    setOn("microphone", Boolean(stop));
    byId("listening").hidden = !stop;
    notify("no-microphone", trouble && (() => say(trouble)));
  }

  byId("microphone").addEventListener("click", async () => {
    if (asking) return;
    if (stopListening) return setListening(undefined);
    asking = true;
    try {
      const stop = await listen(
        () => byId("sensitivity", HTMLInputElement).valueAsNumber,
        (loud) => {
          heard = loud;
          sound();
        },
        () => setListening(undefined, "microphoneLost"),
      );
      setListening(stop);
    } catch (error) {
      const refused = error instanceof DOMException && error.name === "NotAllowedError";
      const unasked = isSecureContext ? "noMicrophone" : "microphoneInsecure";
      setListening(undefined, refused ? "microphoneRefused" : unasked);
    }
    asking = false;
  });

  light(recall("dark") !== "true");
  return () => {
    // Time away is quiet, so the pet has fallen asleep, and a noise left on would make it cross.
    setOn("noise", false);
    setListening(undefined);
    sound();
    light(recall("dark") !== "true");
  };
}
