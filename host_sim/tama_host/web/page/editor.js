// The editor: joins the draft to the grid, the previews and the buttons around them.

import { byId, notify, setText } from "./dom.js";
import { blank, bodyOf, discard, FORMS, store, stored } from "./drafts.js";
import { FORM_NAMES, MISTAKES } from "./editor-words.js";
import { listenForCreatures } from "./invitation.js";
import { word } from "./language.js";
import { Pad } from "./pad.js";
import { Previews } from "./previews.js";
import { share } from "./sharing.js";
import { listenToStarts, showStarts } from "./starts.js";
import { put } from "./strokes.js";
import { startStudio, studio } from "./studio.js";
import { Wardrobe } from "./wardrobe.js";
import { say } from "./words.js";

/** @typedef {import("./drafts.js").Draft} Draft */
/** @typedef {import("./drafts.js").Body} Body */
/** @typedef {import("./drafts.js").Pose} Pose */

const REVIEW_MS = 120; // Python looks at a stroke this often
const OPTIONS = ["no_sprout", "own_face"];
const POSES = ["resting", "cheering"];

const dialog = byId("editor", HTMLDialogElement);
const formList = byId("form", HTMLSelectElement);
const nameBox = byId("creature-name", HTMLInputElement);
const pad = new Pad((change, begins) => edit((body) => change(body.poses[pose]), begins));
const previews = new Previews("previews");

/** @type {Wardrobe} */
let wardrobe;
/** @type {Draft | undefined} What the pet has on. */
let worn;
let draft = blank();
let form = FORMS[0];
let pose = 0;
/** @type {{forms: Draft["forms"], form: string, pose: number}[]} What Undo goes back to. */
let history = [];
let strokeIsNew = true;
/** @type {import("./drafts.js").Cell[]} The cells of the mistake that is on show. */
let wrong = [];
let timer = 0;

/** @param {import("./keeper.js").Keeper} keeper @param {() => void} endTour */
export function openEditor(keeper, endTour) {
  wardrobe = new Wardrobe(keeper, endTour);
  listenForCreatures(wardrobe, open);
  listenToStarts(open);
  onClick("draw", async () => {
    await startStudio();
    const drafts = stored(); // another tab may have drawn on
    open(drafts.find(({ id }) => id === draft.id) ?? drafts[0] ?? draft);
  });
  onClick("undo", undo);
  onClick("use", () => isWhole() && wardrobe.wear(studio("to_file", draft)));
  onClick("share", () => isWhole() && share(draft));
  onClick("close-gap", () => edit((body) => put(body.poses[pose], wrong, "#")));
  onClick("forget-picture", forgetPicture);
  onClick("discard", () => {
    if (!confirm(say("reallyDiscard", draft.name || say("noName")))) return;
    discard(draft);
    open(stored()[0] ?? blank());
  });
  for (const [number, id] of POSES.entries()) onClick(id, () => turnTo(form, number));
  for (const option of OPTIONS) {
    onClick(option, () =>
      edit((body) => {
        body.options = OPTIONS.filter((each) => byId(each, HTMLInputElement).checked);
      }),
    );
  }
  formList.addEventListener("change", () => turnTo(formList.value, 0));
  nameBox.addEventListener("input", () => {
    draft.name = nameBox.value;
    keep();
  });
  dialog.addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (!isUndo || event.target === nameBox) return;
    event.preventDefault();
    undo();
  });
}

/** @type {(id: string, act: () => unknown) => void} */
const onClick = (id, act) => byId(id).addEventListener("click", act);

/** @param {Draft} other */
function open(other) {
  if (!other.id || other.id !== draft.id) history = [];
  draft = other;
  nameBox.value = draft.name;
  worn = wardrobe.asDraft();
  byId("undo-look").hidden = !wardrobe.canUndo;
  byId("take-off").hidden = !wardrobe.worn;
  if (!dialog.open) dialog.showModal();
  dialog.scrollTo(0, 0);
  byId("pencil").focus({ preventScroll: true });
  pad.pick("pencil");
  turnTo(FORMS[0], 0);
}

/** @param {string} otherForm @param {number} otherPose */
function turnTo(otherForm, otherPose) {
  [form, pose] = [otherForm, otherPose];
  if (form !== FORMS[0] || pose) byId("more", HTMLDetailsElement).open = true;
  byId("pad").scrollIntoView({ block: "nearest" });
  review();
}

/** A copy of the form's body. A picture that is not drawn yet starts as the one that it repeats. */
function bodyToEdit() {
  const body = structuredClone(bodyOf(draft, form));
  body.poses[pose] ??= structuredClone(body.poses[0]);
  return body;
}

/** @param {(body: Body) => void} change @param {boolean} begins A new step for Undo. */
function edit(change, begins = true) {
  strokeIsNew ||= begins;
  const body = bodyToEdit();
  const before = JSON.stringify(body);
  change(body);
  if (JSON.stringify(body) !== before) {
    if (strokeIsNew) history.push({ forms: draft.forms, form, pose });
    strokeIsNew = false;
    draft.forms = { ...draft.forms, [form]: body };
    keep();
  }
  showGrid();
}

function forgetPicture() {
  history.push({ forms: draft.forms, form, pose });
  const { [form]: body, ...others } = draft.forms;
  draft.forms = pose ? { ...others, [form]: { ...body, poses: [body.poses[0]] } } : others;
  keep();
}

function undo() {
  const last = history.pop();
  if (!last) return;
  draft.forms = last.forms;
  keep();
  turnTo(last.form, last.pose);
}

function keep() {
  notify("draft-unstored", store(draft) ? undefined : () => say("draftUnstored"));
  timer ||= window.setTimeout(review, REVIEW_MS);
}

/** If it is not, this turns to the picture with the mistake. */
function isWhole() {
  const place = studio("first_mistake", draft);
  if (!place) return true;
  turnTo(place[0], place[1]);
  byId("advice").scrollIntoView({ block: "nearest" });
  byId("advice").classList.add("bad");
  return false;
}

function showGrid() {
  const body = bodyToEdit();
  pad.show(body.poses[pose], body.options.includes("own_face"), wrong);
}

function review() {
  clearTimeout(timer);
  timer = 0;
  const body = bodyToEdit();
  const [mistake, cells] = studio("mistake", body, pose);
  wrong = cells;
  showGrid();
  previews.show(body, form);
  setText("advice-text", () => (mistake ? word(MISTAKES[mistake]) : say("alive")));
  byId("advice").classList.toggle("bad", wrong.length > 0);
  byId("close-gap").hidden = mistake !== "gap";
  byId("undo").ariaDisabled = String(!history.length);
  byId("discard").hidden = !draft.id;
  showPictures(body);
  showStarts(draft, worn);
}

/** Which picture is on the grid, and which are drawn. @param {Body} body */
function showPictures(body) {
  const label = (/** @type {string} */ each) =>
    word(FORM_NAMES[each]) + (draft.forms[each] ? " ✓" : "");
  formList.replaceChildren(...FORMS.map((each) => new Option(label(each), each)));
  formList.value = form;
  for (const [number, id] of POSES.entries()) byId(id).ariaPressed = String(number === pose);
  for (const option of OPTIONS)
    byId(option, HTMLInputElement).checked = body.options.includes(option);
  const isFirst = form === FORMS[0] && !pose;
  byId("forget-picture").hidden = isFirst || !draft.forms[form]?.poses[pose];
  notify(
    "picture-name",
    isFirst ? undefined : () => `${word(FORM_NAMES[form])} · ${say(pose ? "cheering" : "resting")}`,
  );
}
