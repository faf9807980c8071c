// The card that installs the game on a Pico, and moves the pet there and back.

import { fetchPet, install, obstacle, sendPet } from "./board.js";
import { NOTES, QUESTIONS, STAGES, TROUBLES, WAYS_ROUND } from "./board-words.js";
import { byId, conclude, setText } from "./dom.js";
import { petLanguage, word } from "./language.js";
import { reason } from "./save-words.js";
import { Trouble } from "./trouble.js";

/** @type {import("./trouble.js").Code[]} */
const CURED_BY_MICROPYTHON = ["no-port", "no-prompt", "not-micropython", "too-old", "too-new"];
const OUTCOME = "board-outcome";

const bar = byId("board-progress", HTMLProgressElement);
const cancel = byId("cancel");
const goOn = byId("go-on");

/**
 * @param {HTMLElement} button The one that began the errand. It keeps the focus.
 * @param {boolean} stoppable Whether the errand may be cancelled at any time.
 * @returns {import("./board.js").Panel}
 */
function panelFor(button, stoppable) {
  /** @param {HTMLElement} other @param {boolean} shown */
  function offer(other, shown) {
    if (!shown && document.activeElement === other) button.focus({ preventScroll: true });
    other.hidden = !shown;
  }
  return {
    progress(stage, fraction) {
      const first = bar.hidden;
      bar.hidden = false;
      if (fraction === undefined) bar.removeAttribute("value");
      else bar.value = fraction;
      offer(cancel, stoppable && stage !== "starting" && !this.cancelled);
      cancel.onclick = () => {
        this.cancelled = true;
        this.progress(stage, fraction);
      };
      // After the first stage, the owner may have scrolled away to play.
      (first ? conclude : setText)(OUTCOME, () =>
        word(STAGES[this.cancelled ? "stopping" : stage]),
      );
    },

    async ask(question, detail) {
      if (this.cancelled) return false;
      bar.hidden = true;
      conclude(OUTCOME, () => word(QUESTIONS[question], detail));
      offer(cancel, true);
      offer(goOn, true);
      goOn.focus();
      const agreed = await new Promise((answer) => {
        goOn.onclick = () => answer(true);
        cancel.onclick = () => answer(false);
      });
      offer(goOn, false);
      offer(cancel, false);
      return agreed;
    },
  };
}

/** @param {import("./keeper.js").Keeper} keeper */
export function openBoardCard(keeper) {
  const blocked = obstacle();
  if (blocked) {
    byId("serial").hidden = true;
    byId("no-serial").hidden = false;
    setText("way-round", () => word(WAYS_ROUND[blocked]));
    return;
  }
  const jobs = {
    install: () => install(panelFor(byId("install"), true), petLanguage, keeper.creature),
    "send-pet": () => sendPet(panelFor(byId("send-pet"), false), keeper),
    "fetch-pet": () => fetchPet(panelFor(byId("fetch-pet"), false), keeper),
  };
  /** `disabled` would drop the focus. @param {boolean} busy */
  function setBusy(busy) {
    for (const id of Object.keys(jobs)) byId(id).setAttribute("aria-disabled", String(busy));
  }
  for (const [id, job] of Object.entries(jobs)) {
    byId(id).addEventListener("click", async () => {
      if (byId(id).getAttribute("aria-disabled") === "true") return;
      setBusy(true);
      try {
        await report(job());
      } finally {
        if (document.activeElement === cancel) byId(id).focus({ preventScroll: true });
        bar.hidden = cancel.hidden = true;
        setBusy(false);
      }
    });
  }
}

/** @param {Promise<import("./board.js").Report>} job */
async function report(job) {
  try {
    const notes = await job;
    conclude(OUTCOME, () => notes.map(({ note, detail }) => word(NOTES[note], detail)).join("\n"));
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    const bad = error.code !== "cancelled";
    conclude(OUTCOME, () => word(TROUBLES[error.code], reason(error.detail)), bad);
    if (CURED_BY_MICROPYTHON.includes(error.code)) {
      byId("no-micropython", HTMLDetailsElement).open = true;
    }
  }
}
