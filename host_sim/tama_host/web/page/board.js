// The three things that the page does with a board. runtime/errands.py decides; this serves it.

import { firmware, release } from "./built.js";
import { download } from "./download.js";
import { choose, Port } from "./port.js";
import { Python } from "./python.js";
import { Repl } from "./repl.js";
import { BadSave } from "./saves.js";
import { Trouble } from "./trouble.js";

export { obstacle } from "./port.js";

/**
 * @typedef {import("./keeper.js").Keeper} Keeper
 * @typedef {"connecting" | "looking" | "copying" | "starting"} Stage
 * @typedef {"hiding" | "edited" | "pack" | "pet" | "boot" | "creature"} Question
 * @typedef {"renamed" | "stand-in" | "clock" | "no-clock" | "installed" | "shelved" | "sent" | "no-game"
 *   | "older" | "fetched" | "dressed" | "undressed"} Note
 * @typedef {{note: Note, detail: string}[]} Report The last is the outcome.
 * @typedef {{progress(stage: Stage, fraction?: number): void,
 *   ask(question: Question, detail: string): Promise<boolean>, cancelled?: boolean}} Panel
 * @typedef {Record<string, (...values: any[]) => unknown>} Services
 */

const RUNTIME = "tama_host.web.runtime";

/** @type {SerialPort | undefined} The last one that all went well with. */
let trusted;

/**
 * Call each of the three from a click, which the browser needs in order to offer its ports.
 * @param {Panel} panel @param {string} language That of a board with no pet yet.
 * @param {Uint8Array} [creature]
 */
export function install(panel, language, creature) {
  return visit(panel, "install", [firmware, release, language, creature], {});
}

/** @param {Panel} panel @param {Keeper} keeper */
export async function sendPet(panel, keeper) {
  const save = keeper.save();
  if (!save) throw new Trouble("no-pet-here");
  return visit(panel, "send", [save, keeper.creature], {
    shelve: (old, creature) => keeper.shelve(old, creature ?? undefined),
  });
}

/** @param {Panel} panel @param {Keeper} keeper */
export async function fetchPet(panel, keeper) {
  if (keeper.keeping === "elsewhere") throw new Trouble("no-pet-here");
  const report = await visit(panel, "fetch", [], {
    load: (save, creature) => keeper.load(save, creature),
  });
  if (keeper.keeping !== "kept") throw new Trouble("unstored");
  return report;
}

/**
 * Stop the board's program for an errand, and start it again afterwards, whatever happens.
 * @param {Panel} panel @param {string} errand @param {unknown[]} values @param {Services} more
 * @returns {Promise<Report>}
 */
async function visit(panel, errand, values, more) {
  const last = trusted;
  trusted = undefined;
  const chosen = await choose(last);
  panel.progress("connecting");
  const port = await Port.open(chosen);
  const repl = new Repl(port);
  let copying = false;
  try {
    const report = await serve(errand, values, {
      stop: () => repl.stop(),
      run(code) {
        // Between two commands, an install can stop and later carry on.
        if (panel.cancelled) throw new Trouble(copying ? "stopped" : "cancelled");
        return repl.run(code);
      },
      start: () => repl.startGame(),
      progress(stage, fraction) {
        copying ||= stage === "copying" && !panel.cancelled;
        panel.progress(stage, fraction);
      },
      ask: (question, detail) => panel.ask(question, detail),
      download,
      now,
      ...more,
    });
    trusted = chosen;
    return report;
  } catch (error) {
    // The save was checked, so the keeper refuses it only once this tab has given the pet up.
    if (error instanceof BadSave) throw new Trouble("no-pet-here");
    throw error instanceof Trouble ? error : new Trouble("failed", String(error));
  } finally {
    await repl.restart().catch(() => {});
    await port.close();
  }
}

/** @param {string} errand @param {unknown[]} values @param {Services} services */
async function serve(errand, values, services) {
  const python = await Python.start();
  let [want, details] = python.call(`${RUNTIME}.errands`, "begin", errand, values);
  while (want !== "done") {
    if (want === "trouble") throw new Trouble(details[0], details[1]);
    const answer = await services[want](...details);
    [want, details] = python.call(`${RUNTIME}.wants`, "resume", answer ?? null);
  }
  return details[0];
}

/** By the wall, as `tama.clockset` takes it. */
function now() {
  const t = new Date();
  return [
    t.getFullYear(),
    t.getMonth() + 1,
    t.getDate(),
    t.getHours(),
    t.getMinutes(),
    t.getSeconds(),
  ];
}
