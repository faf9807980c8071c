// The card that downloads and loads pets, and the notices when the pet is not being kept.

import { byId, conclude, notify } from "./dom.js";
import { followLanguage } from "./language.js";
import { reason } from "./save-words.js";
import { BadSave, downloadSave } from "./saves.js";
import { showShelf } from "./shelf.js";
import { say } from "./words.js";

/** @typedef {import("./keeper.js").Keeper} Keeper */
/** @typedef {import("./dom.js").Wording} Wording */

const OUTCOME = "pet-outcome";

/** @param {Keeper} keeper */
export function openPetCard(keeper) {
  const chooser = byId("file", HTMLInputElement);
  byId("download").addEventListener("click", () => offer(keeper.save()));
  byId("new-pet").addEventListener("click", () => load(keeper, null, "", "hatched"));
  byId("load").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    chooser.value = ""; // or the same file could not be chosen twice
    if (file) load(keeper, file, file.name, "loaded");
  });
  byId("see-damage").addEventListener("click", () => {
    keeper.damage = "";
    byId("damage").hidden = true;
    byId("aside").focus();
  });
  followLanguage(() => showKeeping(keeper));
}

/** @param {Keeper} keeper */
export function showKeeping(keeper) {
  const { keeping, shelf, damage } = keeper;
  const elsewhere = keeping === "elsewhere";
  notify("keeping", keeping === "kept" ? undefined : () => say(keeping));
  byId("damage").hidden = !damage;
  byId("damage-text").textContent = damage && say(damage);
  byId("news").hidden = elsewhere;
  for (const id of ["download", "load", "new-pet"]) {
    byId(id, HTMLButtonElement).disabled = elsewhere;
  }
  showShelf(elsewhere ? [] : shelf, {
    bringBack: (save, name) => load(keeper, save, name, "broughtBack"),
    download: offer,
    remove(save, name) {
      if (!confirm(say("reallyRemove", name))) return;
      report(keeper, name, async () => {
        keeper.remove(save);
        return () => say("removed", name);
      });
    },
  });
}

/** @param {Uint8Array | null} save */
function offer(save) {
  const file = save && downloadSave(save);
  conclude(OUTCOME, () => (file ? say("downloaded", file) : say("noPetYet")), !file);
}

/**
 * @param {Keeper} keeper
 * @param {Blob | Uint8Array | null} save
 * @param {string} name
 * @param {import("./words.js").Key} success
 */
function load(keeper, save, name, success) {
  report(keeper, name, async () => {
    const putAside = await keeper.load(save);
    return () => `${say(success, name)} ${putAside ? say("putAside") : ""}`.trim();
  });
}

/**
 * Make a change, and say that it went well only if it has reached the storage.
 * @param {Keeper} keeper
 * @param {string} name Of the file or the pet.
 * @param {() => Promise<Wording>} change
 */
async function report(keeper, name, change) {
  try {
    const success = await change();
    const stored = keeper.keeping === "kept";
    conclude(OUTCOME, stored ? success : () => say("unstored"), !stored);
  } catch (error) {
    if (!(error instanceof BadSave)) throw error;
    conclude(OUTCOME, () => say(error.kind, name, reason(error.message)), true);
  }
}
