// Shows the pet's code and link, and lets a friend in by theirs: see runtime/door.py.

import { byId, conclude, setText, showThePet } from "./dom.js";
import { follow, offerLink, onLink, READ_CHARACTERS } from "./links.js";
import { refusal, startStudio, studio } from "./studio.js";
import { say } from "./words.js";

/** @typedef {import("./pico.js").Pico} Pico */
/** @typedef {import("./keeper.js").Keeper} Keeper */
/** @typedef {import("./words.js").Key} Key */

const OUTCOME = "call-outcome";
const NEWER = -2; // as in tama.pet.friends

/** @param {Pico} pico @param {Keeper} keeper @param {() => unknown} endTour */
export function openFriends(pico, keeper, endTour) {
  /** Why that friend cannot come in, if so. @type {(card: number) => Promise<Key | "">} */
  async function obstacle(card) {
    await endTour();
    return pico.door("obstacle", card) ?? "elsewhere";
  }

  /** @type {(card: number, name: string, drawing: Uint8Array | null) => void} */
  function letIn(card, name, drawing) {
    pico.door("let_in", card, name, drawing);
    showThePet();
  }

  byId("friends").addEventListener("click", async () => {
    await Promise.all([endTour(), startStudio()]);
    showOwn(pico, keeper);
  });

  byId("call").addEventListener("submit", async (event) => {
    event.preventDefault();
    const box = byId("their-code", HTMLInputElement);
    const typed = box.value.slice(0, READ_CHARACTERS);
    if (!follow(typed)) {
      const card = pico.door("read_code", typed);
      const why = card < 0 ? (card === NEWER ? "newerCode" : "nobodyThere") : await obstacle(card);
      if (why) return conclude(OUTCOME, () => say(why), true);
      letIn(card, "", null);
    }
    box.value = "";
  });

  onLink("friend", async (text) => {
    await startStudio();
    try {
      const [card, name, drawing] = studio("from_call", text.slice(0, READ_CHARACTERS));
      const why = await obstacle(card);
      knock(!why, () => say("atTheDoor", name), why || "wantAVisit");
      byId("let-in").onclick = async () => {
        const since = await obstacle(card);
        if (since) knock(false, () => say("atTheDoor", name), since);
        else letIn(card, name, drawing);
      };
    } catch (error) {
      knock(false, () => say("badLink"), refusal(error));
    }
  });
}

/** @param {Pico} pico @param {Keeper} keeper */
function showOwn(pico, keeper) {
  const own = pico.door("own");
  if (!own) return knock(false, () => say("friends"), "elsewhere");
  const [card, name, code] = own;
  setText("code-of", () => say("codeOf", name));
  byId("own-code").textContent = `${code.slice(0, 4)} ${code.slice(4)}`;
  const ids = { box: "friend-link", qr: "friend-qr", copy: "copy-friend-link", outcome: OUTCOME };
  const how = offerLink(studio("to_call", card, name, keeper.creature ?? null), ids);
  setText("how-to-call", () => say(how === "byText" ? "callByText" : "callByLink"));
  byId("calling", HTMLDialogElement).showModal();
}

/** @param {boolean} asking @param {() => string} title @param {Key} text */
function knock(asking, title, text) {
  byId("knocking-answers").hidden = !asking;
  setText("knocking-title", title);
  setText("knocking-text", () => say(text));
  const dialog = byId("knocking", HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
}
