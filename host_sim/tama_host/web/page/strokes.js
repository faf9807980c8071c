// What the editor's tools do to a pose.

/** @typedef {import("./drafts.js").Cell} Cell */
/** @typedef {import("./drafts.js").Pose} Pose */

/** The mirror stands halfway between the eyes. @type {(pose: Pose, cell: Cell) => Cell} */
export const mirrored = ({ marks }, [x, y]) => [marks[0][0] + marks[1][0] - x, y];

/** Cells that are off the grid are skipped. @param {Pose} pose @param {Cell[]} cells @param {string} ink */
export function put({ rows }, cells, ink) {
  for (const [x, y] of cells) {
    if (rows[y]?.[x]) rows[y] = rows[y].slice(0, x) + ink + rows[y].slice(x + 1);
  }
}

/** With no gap, however fast the finger was. @type {(from: Cell, to: Cell) => Cell[]} */
export function line([x, y], [endX, endY]) {
  const steps = Math.max(Math.abs(endX - x), Math.abs(endY - y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(x + ((endX - x) * step) / steps),
    Math.round(y + ((endY - y) * step) / steps),
  ]);
}

/** The blank cells that can be reached from these. @param {Pose} pose @param {Cell[]} starts */
export function area({ rows }, starts) {
  const cells = rows.map((row) => [...row]);
  const waiting = [...starts];
  /** @type {Cell[]} */
  const found = [];
  for (const [x, y] of waiting) {
    if (cells[y]?.[x] !== ".") continue;
    cells[y][x] = "";
    found.push([x, y]);
    waiting.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
  }
  return found;
}

/** The blank cells that no line encloses. @param {Pose} pose */
export function outside(pose) {
  const [right, bottom] = [pose.rows[0].length - 1, pose.rows.length - 1];
  return area(pose, [
    ...line([0, 0], [right, 0]),
    ...line([0, bottom], [right, bottom]),
    ...line([0, 0], [0, bottom]),
    ...line([right, 0], [right, bottom]),
  ]);
}

/**
 * Unless that would put a mark off the grid or on another. With `mirror`, both eyes move.
 * @param {Pose} pose @param {number} index @param {Cell} cell @param {boolean} mirror
 */
export function moveMark(pose, index, cell, mirror) {
  const marks = [...pose.marks];
  marks[index] = cell;
  if (mirror && index < 2) marks[1 - index] = mirrored(pose, cell);
  const apart = new Set(marks.map(String)).size === marks.length;
  if (apart && marks.every(([x, y]) => pose.rows[y]?.[x])) pose.marks = marks;
}
