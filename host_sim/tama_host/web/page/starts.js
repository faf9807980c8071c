// What a drawing can start from: a blank, a draft, a built-in form, a file or a pasted link.

import { built } from "./built.js";
import { draftOf } from "./creature-files.js";
import { byId, conclude, setText } from "./dom.js";
import { blank, bodyOf, FORMS, stored, storeOnce, WIDTH } from "./drafts.js";
import { FORM_NAMES } from "./editor-words.js";
import { word } from "./language.js";
import { follow } from "./links.js";
import { studio } from "./studio.js";
import { say } from "./words.js";

/** @typedef {import("./drafts.js").Draft} Draft */

const OUTCOME = "start-outcome";

/** @type {(draft: Draft) => void} */
let begin;
/** @type {Draft | undefined} */
let ours;

/** @param {(draft: Draft) => void} onStart */
export function listenToStarts(onStart) {
  begin = (draft) => {
    setText(OUTCOME, () => "");
    onStart(structuredClone(draft));
  };
  byId("to-starts").addEventListener("click", () => byId("drawers").scrollIntoView());
  const chooser = byId("drawing-file", HTMLInputElement);
  byId("open-drawing").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    openFile(chooser.files?.[0]);
    chooser.value = ""; // or the same file could not be chosen twice
  });
  byId("editor").addEventListener("dragover", (event) => event.preventDefault());
  byId("editor").addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  });
  const pasted = byId("pasted", HTMLInputElement);
  const openPasted = () => {
    const text = pasted.value.trim();
    pasted.value = "";
    setText(OUTCOME, () => "");
    if (text && !follow(text)) conclude(OUTCOME, () => say("notALink"), true);
  };
  pasted.addEventListener("paste", () => setTimeout(openPasted));
  pasted.addEventListener("change", openPasted);
}

/** @param {Draft} open The one on the grid. @param {Draft | undefined} worn By the pet. */
export function showStarts(open, worn) {
  ours ??= /** @type {Draft} */ (studio("built_in"));
  const game = ours;
  const mine = stored().map((draft) =>
    tile(draft, draft.name || say("noName"), draft.id === open.id),
  );
  byId("my-drawings").hidden = !mine.length;
  byId("drafts").replaceChildren(...mine);
  byId("starts").replaceChildren(
    tile(blank(), say("blank")),
    ...(worn ? [tile(worn, say("yourPet"))] : []),
    ...(built.pack ? [tile({ ...game, name: built.pack.slice(0, 20) }, built.pack)] : []),
    ...FORMS.filter((form) => game.forms[form]).map((form) =>
      tile({ name: "", forms: { baby: bodyOf(game, form) } }, word(FORM_NAMES[form])),
    ),
  );
}

/** @param {Draft} draft @param {string} label */
function tile(draft, label, isOpen = false) {
  const button = document.createElement("button");
  const canvas = button.appendChild(document.createElement("canvas"));
  const { options, poses } = draft.forms.baby;
  const { rows, marks } = poses[0];
  Object.assign(canvas, { width: WIDTH, height: rows.length });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#212b23";
  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of [...row].entries()) if (cell === "#") pen.fillRect(x, y, 1, 1);
  }
  if (!options.includes("own_face")) {
    for (const [x, y] of marks.slice(0, 2)) pen.fillRect(x, y - 1, 1, 2);
    pen.fillRect(marks[2][0] - 1, marks[2][1], 3, 1);
  }
  button.appendChild(document.createElement("span")).textContent = label;
  button.ariaCurrent = String(isOpen);
  button.onclick = () => begin(draft);
  return button;
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  const read = await draftOf(file);
  if ("refused" in read) {
    conclude(OUTCOME, () => `${file.name}: ${say(read.refused, read.detail)}`, true);
  } else begin(storeOnce(read));
}
