// The card that installs the game on a Pico, and moves the pet there and back.

import { fetchPet, install, obstacle, sendPet } from "./board.js";
import { NOTES, QUESTIONS, STAGES, TROUBLES, WAYS_ROUND } from "./board-words.js";
import { byId, conclude } from "./dom.js";
import { petLanguage, word } from "./language.js";
import { Trouble } from "./trouble.js";

/** @type {import("./trouble.js").Code[]} */
const CURED_BY_MICROPYTHON = ["no-port", "no-prompt", "not-micropython", "too-old", "too-new"];
const OUTCOME = "board-outcome";

const bar = byId("board-progress", HTMLProgressElement);

/** @type {import("./board.js").Panel} */
const panel = {
  progress(stage, fraction) {
    const text = word(STAGES[stage]);
    if (byId(OUTCOME).textContent !== text) conclude(OUTCOME, text);
    bar.hidden = false;
    if (fraction === undefined) bar.removeAttribute("value");
    else bar.value = fraction;
  },

  async ask(question, detail) {
    conclude(OUTCOME, word(QUESTIONS[question], detail));
    bar.hidden = true;
    byId("answers").hidden = false;
    byId("go-on").focus();
    const agreed = await new Promise((answer) => {
      byId("go-on").onclick = () => answer(true);
      byId("cancel").onclick = () => answer(false);
    });
    byId("answers").hidden = true;
    return agreed;
  },
};

/** @param {import("./keeper.js").Keeper} keeper */
export function openBoardCard(keeper) {
  const blocked = obstacle();
  if (blocked) {
    byId("serial").hidden = true;
    byId("no-serial").hidden = false;
    byId("way-round").textContent = word(WAYS_ROUND[blocked]);
    return;
  }
  const jobs = {
    install: () => install(panel, petLanguage),
    "send-pet": () => sendPet(panel, keeper),
    "fetch-pet": () => fetchPet(panel, keeper),
  };
  const buttons = Object.keys(jobs).map((id) => byId(id, HTMLButtonElement));
  for (const [id, job] of Object.entries(jobs)) {
    byId(id).addEventListener("click", async (event) => {
      for (const button of buttons) button.disabled = true;
      try {
        await report(job());
      } finally {
        bar.hidden = true;
        for (const button of buttons) button.disabled = false;
        // A disabled button loses the keyboard's focus.
        if (!event.detail && document.activeElement === document.body) byId(id).focus();
      }
    });
  }
}

/** @param {Promise<import("./board.js").Report>} job */
async function report(job) {
  try {
    const notes = await job;
    conclude(OUTCOME, notes.map(({ note, detail }) => word(NOTES[note], detail)).join("\n"));
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    conclude(OUTCOME, word(TROUBLES[error.code], error.detail), error.code !== "cancelled");
    if (CURED_BY_MICROPYTHON.includes(error.code)) {
      byId("no-micropython", HTMLDetailsElement).open = true;
    }
  }
}
