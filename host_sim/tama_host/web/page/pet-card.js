// The card that downloads and loads pets, and the notices when the pet is not being kept.

import { byId, conclude, notify } from "./dom.js";
import { followLanguage } from "./language.js";
import { reason } from "./save-words.js";
import { BadSave, downloadPet, unpack } from "./saves.js";
import { showShelf } from "./shelf.js";
import { say } from "./words.js";

/** @typedef {import("./keeper.js").Keeper} Keeper */
/** @typedef {import("./dom.js").Wording} Wording */
/** @typedef {import("./saves.js").Belongings} Belongings */

const OUTCOME = "pet-outcome";

/** @param {Keeper} keeper */
export function openPetCard(keeper) {
  const chooser = byId("file", HTMLInputElement);
  byId("download").addEventListener("click", () => {
    const save = keeper.save();
    offer(save && { save, creature: keeper.creature });
  });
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
    bringBack: (pet, name) => load(keeper, pet, name, "broughtBack"),
    download: offer,
    remove(pet, name) {
      report(keeper, name, async () => {
        keeper.remove(pet);
        return () => say("removed", name);
      });
    },
  });
}

/** @param {Belongings | null} pet */
function offer(pet) {
  const file = pet && downloadPet(pet);
  conclude(OUTCOME, () => (file ? say("downloaded", file) : say("noPetYet")), !file);
}

/**
 * @param {Keeper} keeper
 * @param {Blob | Belongings | null} source
 * @param {string} name
 * @param {import("./words.js").Key} success
 */
function load(keeper, source, name, success) {
  report(keeper, name, async () => {
    /** @type {Awaited<ReturnType<typeof unpack>> | null} */
    const pet = source instanceof Blob ? await unpack(source) : source;
    const putAside = await keeper.load(pet?.save ?? null, pet?.creature);
    return () =>
      [say(success, name), pet?.undressed && say("undressed"), putAside && say("putAside")]
        .filter(Boolean)
        .join(" ");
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
