// Drafts, and their place in the browser's storage. Each has a key of its own, so no tab, link or
// file ever writes over another draft.

/** @typedef {[x: number, y: number]} Cell */
/**
 * @typedef {object} Pose
 * @property {string[]} rows Of "#" and ".", `WIDTH` wide and `HEIGHT` or a few more high.
 * @property {Cell[]} marks Two eyes and the mouth, and the crown if it is not in its usual place.
 */
/** @typedef {{options: string[], poses: Pose[]}} Body At rest, and perhaps cheering. */
/**
 * @typedef {object} Draft
 * @property {string} name
 * @property {Record<string, Body>} forms The baby, and those that differ from the one before.
 * @property {string} [id] Once it is stored. Later ones sort last.
 */

export const WIDTH = 32;
export const HEIGHT = 24;
export const FORMS = "baby child teen star owl wild bard sage chief cloud comet".split(" ");

const KEY = "tama-draft:";

/** @type {Map<string, Draft>} Those that the storage refused. They last as long as the page. */
const unstored = new Map();

/** @returns {Draft} */
export function blank() {
  const rows = Array(HEIGHT).fill(".".repeat(WIDTH));
  /** @type {Cell[]} */
  // biome-ignore format: a face
  const marks = [[11, 11], [19, 11], [15, 14]];
  return { name: "", forms: { baby: { options: [], poses: [{ rows, marks }] } } };
}

/** A form's own, or else the one that it repeats. @type {(draft: Draft, form: string) => Body} */
export const bodyOf = (draft, form) =>
  draft.forms[form] ?? bodyOf(draft, FORMS[FORMS.indexOf(form) - 1]);

/** True if it has reached the storage. @param {Draft} draft */
export function store(draft) {
  draft.id ??= `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`;
  try {
    localStorage.setItem(KEY + draft.id, JSON.stringify(draft));
    unstored.delete(draft.id);
  } catch {
    unstored.set(draft.id, draft);
  }
  return !unstored.has(draft.id);
}

/** Gives the stored draft, which may be an equal one that was there before. @param {Draft} draft */
export function storeOnce(draft) {
  const content = (/** @type {Draft} */ { name, forms }) => JSON.stringify([name, forms]);
  const same = stored().find((other) => content(other) === content(draft));
  if (!same) store(draft);
  return same ?? draft;
}

/** @param {Draft} draft */
export function discard({ id = "" }) {
  unstored.delete(id);
  if (keys().includes(KEY + id)) localStorage.removeItem(KEY + id);
}

/** The newest first. */
export function stored() {
  const found = keys().flatMap((key) => read(key) ?? []);
  const drafts = [...found.filter(({ id = "" }) => !unstored.has(id)), ...unstored.values()];
  return drafts.sort((a, b) => `${b.id}`.localeCompare(`${a.id}`));
}

function keys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(KEY));
  } catch {
    return []; // the storage is blocked, which `store` reports
  }
}

/** @param {string} key @returns {Draft | undefined} Nothing, if any part makes no sense. */
function read(key) {
  try {
    /** @type {Draft} */
    const draft = JSON.parse(localStorage.getItem(key) ?? "");
    const whole = Object.values(draft.forms).every(
      ({ options, poses }) => Array.isArray(options) && poses[0] && poses.every(isPose),
    );
    if (whole && draft.forms.baby && typeof draft.name === "string") return draft;
  } catch {
    // It is not JSON, or a part is missing.
  }
}

/** @param {Pose} pose */
const isPose = ({ rows, marks }) =>
  rows.every((row) => /^[#.]{32}$/.test(row)) && marks[2] && marks.every(([x, y]) => rows[y][x]);
