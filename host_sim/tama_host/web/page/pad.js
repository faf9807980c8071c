// The editor's grid, with its marks and tools, for a finger, a mouse and the keyboard.

import { byId } from "./dom.js";
import { WIDTH } from "./drafts.js";
import { area, line, mirrored, moveMark, outside, put } from "./strokes.js";
import { say } from "./words.js";

/** @typedef {import("./drafts.js").Cell} Cell */
/** @typedef {import("./drafts.js").Pose} Pose */

const TOOLS = ["pencil", "eraser", "fill"];
const PITCH = 24; // the canvas's pixels for each cell
const COLOURS = { lines: "#a3b68c", inside: "#e6efd6", outside: "#becfa8", ink: "#212b23" };
const WRONG = "#e5372b";
const MIRROR = "#1b5fd0";
/** @type {Record<string, Cell>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const canvas = byId("cells", HTMLCanvasElement);
const handles = ["left-eye", "right-eye", "mouth", "crown"].map((id) => byId(id));

export class Pad {
  #edit;
  #tool = "pencil";
  #mirror = false;
  /** @type {Cell} Where the keyboard draws. */
  #cursor = [15, 4];
  /** @type {Pose} */
  #pose = { rows: [], marks: [] };

  /**
   * @param {(change: (pose: Pose) => void, begins: boolean) => void} edit
   *   Makes a change and shows it. What one Undo takes back `begins` with this one, or goes on.
   */
  constructor(edit) {
    this.#edit = edit;
    for (const tool of TOOLS) byId(tool).addEventListener("click", () => this.pick(tool));
    byId("mirror").addEventListener("click", () => {
      this.#mirror = !this.#mirror;
      byId("mirror").ariaPressed = String(this.#mirror);
      edit(() => {}, false);
    });
    onDrag(canvas, (from, to, event) => {
      const rightButton = event.buttons === 2;
      this.#stroke(from, to, event.type === "pointerdown", rightButton ? "eraser" : this.#tool);
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("keydown", (event) => this.#onKey(event));
    for (const [index, handle] of handles.entries()) this.#listenToMark(handle, index);
  }

  /** @param {string} tool */
  pick(tool) {
    this.#tool = tool;
    for (const each of TOOLS) byId(each).ariaPressed = String(each === tool);
  }

  /** @param {Pose} pose @param {boolean} ownFace @param {Cell[]} wrong The cells of a mistake. */
  show(pose, ownFace, wrong) {
    this.#pose = pose;
    Object.assign(canvas, { width: WIDTH * PITCH, height: pose.rows.length * PITCH });
    byId("pad").style.setProperty("--rows", String(pose.rows.length));
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** @type {(cells: Cell[], colour: string) => void} */
    const colourIn = (cells, colour) => {
      pen.fillStyle = colour;
      for (const [x, y] of cells) pen.fillRect(x * PITCH + 1, y * PITCH + 1, PITCH - 2, PITCH - 2);
    };
    const cells = pose.rows.flatMap((_, y) => line([0, y], [WIDTH - 1, y]));
    const inked = cells.filter(([x, y]) => pose.rows[y][x] === "#");
    pen.fillStyle = COLOURS.lines;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    colourIn(cells, COLOURS.inside);
    colourIn(outside(pose), COLOURS.outside);
    colourIn(inked, COLOURS.ink);
    colourIn(wrong, WRONG);
    if (this.#mirror) {
      pen.fillStyle = MIRROR;
      pen.fillRect(((mirrored(pose, [0, 0])[0] + 1) * PITCH) / 2 - 1, 0, 2, canvas.height);
    }
    for (const [index, handle] of handles.entries()) {
      const mark = pose.marks[index];
      handle.hidden = !mark || (ownFace && index < 3);
      if (!mark) continue;
      handle.classList.toggle("wrong", wrong.map(String).includes(String(mark)));
      place(handle, mark);
    }
    place(byId("cursor"), this.#cursor);
  }

  /** @param {Cell} from @param {Cell} to @param {boolean} begins @param {string} tool */
  #stroke(from, to, begins, tool) {
    if (tool === "fill" && !begins) return;
    this.#edit((pose) => {
      const cells = line(from, to);
      if (this.#mirror) cells.push(...cells.map((cell) => mirrored(pose, cell)));
      put(pose, tool === "fill" ? area(pose, cells) : cells, tool === "eraser" ? "." : "#");
    }, begins);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = ARROWS[event.key];
    if (!step && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    const from = this.#cursor;
    const [x, y] = step ? [from[0] + step[0], from[1] + step[1]] : from;
    if (!this.#pose.rows[y]?.[x]) return;
    this.#cursor = [x, y];
    if (!step || event.shiftKey) this.#stroke(from, [x, y], !event.repeat, this.#tool);
    place(byId("cursor"), this.#cursor);
    const key = this.#pose.rows[y][x] === "#" ? "darkCell" : "lightCell";
    byId("cell-spoken").textContent = say(key, x + 1, y + 1);
  }

  /** @param {HTMLElement} handle @param {number} index */
  #listenToMark(handle, index) {
    /** @type {(from: Cell, to: Cell, begins: boolean) => void} */
    const move = (from, to, begins) =>
      this.#edit((pose) => {
        const [x, y] = pose.marks[index];
        moveMark(pose, index, [x + to[0] - from[0], y + to[1] - from[1]], this.#mirror);
      }, begins);
    /** @type {Cell} From the mark to where the finger took hold of it. */
    let grip = [0, 0];
    onDrag(handle, (_, [x, y], { type }) => {
      const mark = this.#pose.marks[index];
      if (type === "pointerdown") grip = [x - mark[0], y - mark[1]];
      move(mark, [x - grip[0], y - grip[1]], type === "pointerdown");
    });
    handle.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      move([0, 0], ARROWS[event.key], !event.repeat);
    });
  }
}

/** @param {HTMLElement} element @param {Cell} cell */
function place(element, [x, y]) {
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
}

/**
 * Follows the first finger from cell to cell. Off the grid, it runs along the edge.
 * @param {HTMLElement} element
 * @param {(from: Cell, to: Cell, event: PointerEvent) => void} step
 */
function onDrag(element, step) {
  /** @type {Cell} */
  let last = [0, 0];
  /** @type {(event: PointerEvent) => Cell} */
  const cellAt = ({ clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    /** @type {(at: number, size: number) => number} */
    const along = (at, size) => Math.floor((Math.max(0, Math.min(at, size - 1)) * WIDTH) / width);
    return [along(clientX - left, width), along(clientY - top, height)];
  };
  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    element.setPointerCapture(event.pointerId);
    last = cellAt(event);
    step(last, last, event);
  });
  element.addEventListener("pointermove", (event) => {
    if (!event.isPrimary || !element.hasPointerCapture(event.pointerId)) return;
    // A busy page gets several moves as one, which would cut a curve's corners.
    for (const move of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const from = last;
      last = cellAt(move);
      if (`${from}` !== `${last}`) step(from, last, event);
    }
  });
}
