// The card that downloads and loads pets, and the notice when the pet is not being kept.

import { byId, conclude, notify } from "./dom.js";
import { BadSave } from "./keeper.js";
import { say } from "./words.js";

/** @typedef {import("./keeper.js").Keeper} Keeper */

const OUTCOME = "pet-outcome";

/** @param {Keeper} keeper */
export function openPetCard(keeper) {
  const chooser = byId("file", HTMLInputElement);
  byId("download").addEventListener("click", () => keeper.download());
  byId("load").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    chooser.value = ""; // or the same file could not be chosen twice
    if (file) load(keeper, file, file.name, "loaded");
  });
}

/** @param {Keeper} keeper */
export function showKeeping(keeper) {
  const { keeping, shelf } = keeper;
  notify("keeping", keeping === "kept" ? "" : say(keeping));
  byId("news").hidden = keeping === "elsewhere";
  for (const id of ["download", "load"]) {
    byId(id, HTMLButtonElement).disabled = keeping === "elsewhere";
  }
  byId("aside").hidden = !shelf.length;
  byId("shelf").replaceChildren(
    ...shelf.map(({ name, save }) =>
      Object.assign(document.createElement("button"), {
        className: "action",
        textContent: say("bringBack", name),
        onclick() {
          byId("load").focus(); // this button is about to go
          load(keeper, save, name, "broughtBack");
        },
      }),
    ),
  );
}

/**
 * @param {Keeper} keeper
 * @param {Blob | Uint8Array} save
 * @param {string} name
 * @param {import("./words.js").Key} success
 */
async function load(keeper, save, name, success) {
  try {
    await keeper.load(save);
    conclude(OUTCOME, say(success, name));
  } catch (error) {
    if (!(error instanceof BadSave)) throw error;
    conclude(OUTCOME, say(error.kind, name, error.message), true);
  }
}
