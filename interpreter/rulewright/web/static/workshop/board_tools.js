// What a click does on each sort of board.

import { toast } from "../dom.js";
import { ask } from "./ask.js";
import { inner, withPart } from "./slots.js";
import { rework, rowAt, typed } from "./store.js";
import { idFrom, namesIn } from "./words.js";

/** @import { Cell, Sketch } from "./board_picture.js" */
/** @import { Slot } from "./slots.js" */

/**
 * @typedef {object} Tool
 * @property {string} title
 * @property {string} about
 * @property {(touched: Cell[], place: number[]) => void | Promise<void>} use The cells that the pointer went over, and where it let go.
 * @property {number} [takes] How many cells it waits for, if they are clicked one by one.
 * @property {boolean} [adds] Whether the cells that could be added are shown.
 */

/**
 * @typedef {object} Layout
 * @property {Cell[]} cells
 * @property {Cell[][]} links
 * @property {number[][]} room
 * @property {Tool[]} tools
 */

/** A map's `display.positions` count a cell as this wide. */
const UNITS = 100;
const MAP_ROOM = [8, 4];

/**
 * @param {Sketch} sketch
 * @param {string} board
 * @returns {Layout}
 */
export function gridLayout({ cells, across, down }, board) {
  /** @type {Map<string, Cell>} */
  const all = new Map(cells.map((cell) => [cell.name, cell]));
  const steps = [[1, 0], [0, 1], ...(across[1] || down[0] ? [[1, -1]] : [])].flatMap(([x, y]) => [
    [x, y],
    [-x, -y],
  ]);
  for (const { point } of cells) {
    for (const [x, y] of steps.map(([dx, dy]) => [point[0] + dx, point[1] + dy])) {
      const [name, at] = [`${x},${y}`, [0, 1].map((axis) => x * across[axis] + y * down[axis])];
      if (!all.has(name)) all.set(name, { name, at, point: [x, y], symbol: "", isSpare: true });
    }
  }

  /** @param {Cell[]} touched The first says whether they are added or removed. */
  function use(touched) {
    const points = touched.filter(({ isSpare }) => isSpare === touched[0].isSpare).map(({ point }) => point);
    if (points.length)
      return rework("draw", { board, [touched[0].isSpare ? "add" : "remove"]: points }, `boards.${board}`);
  }
  const about = "Click a + to add a cell, or a cell to take it away. Drag to do several.";
  return {
    cells: [...all.values()],
    links: [],
    room: [],
    tools: [{ title: "Add or remove cells", about, use, adds: true }],
  };
}

/**
 * @param {Sketch} sketch
 * @param {Slot} root
 * @returns {Layout}
 */
export function trackLayout({ cells }, root) {
  const last = cells[cells.length - 1];
  const spare = { ...last, name: String(Number(last.name) + 1), at: [last.at[0] + 1, last.at[1]], isSpare: true };

  /** @param {Cell[]} touched */
  function use([cell]) {
    if (!cell) return;
    const length = cell.isSpare ? cells.length + 1 : cells.indexOf(cell) + (cell === last ? 0 : 1);
    const gone = cells.slice(length).map(({ name }) => name);
    const printed = Object.entries(root.get().cells ?? {}).filter(([name]) => !gone.includes(name));
    if (length) root.set({ ...root.get(), length: String(length), cells: Object.fromEntries(printed) });
  }
  const about = "Click the + to add a space, or a space to end the track there.";
  return { cells: [...cells, spare], links: [], room: [], tools: [{ title: "Length", about, use, adds: true }] };
}

/**
 * @param {Sketch} sketch
 * @param {string} board
 * @param {Slot} root
 * @param {() => void} changed For a change that is made later, in a dialog.
 * @returns {Layout}
 */
export function mapLayout(sketch, board, root, changed) {
  const [links, display] = [inner(root, "links"), rowAt("display")?.form ?? {}];
  const given = sketch.cells.map(({ name }) =>
    namesIn(display.positions?.[board]?.[name]).map((one) => Number(one) / UNITS),
  );
  const inRing = sketch.cells.map(({ at }) =>
    at.map((one, axis) => one - Math.min(...sketch.cells.map((cell) => cell.at[axis])) + 1),
  );
  const cells = sketch.cells.map((cell, at) => ({
    ...cell,
    at: (given.every((one) => one.length === 2) ? given : inRing)[at],
  }));
  /** @param {Cell} cell */
  const linked = ({ name }) => namesIn(links.get()?.[name]);

  /** @param {{name: string, at: number[]}[]} placed */
  function keepPlaces(placed) {
    const places = placed.map(({ name, at }) => [
      name,
      at.map((one) => Math.max(10 * Math.round((one * UNITS) / 10), 0)).join(", "),
    ]);
    typed(
      "display",
      withPart(display, "positions", { ...display.positions, [board]: Object.fromEntries(places) }),
      display,
    );
  }

  /** @type {Tool["use"]} */
  function place([cell], at) {
    if (cell) return keepPlaces(cells.map((one) => (one === cell ? { ...one, at } : one)));
    /** @param {string} words */
    async function submit(words) {
      const name = idFrom(words);
      if (!name || cells.some((one) => one.name === name))
        return name ? "That name is taken." : "The name needs a letter.";
      inner(links, name).set("");
      keepPlaces([...cells, { name, at }]);
    }
    ask({ title: "New place", verb: "Add", submit, afterwards: changed });
  }

  /** @type {Tool["use"]} */
  function join([from, to]) {
    const wasLinked = linked(from).includes(to.name) || linked(to).includes(from.name);
    inner(links, to.name).set(
      linked(to)
        .filter((name) => name !== from.name)
        .join(", "),
    );
    inner(links, from.name).set(
      [...linked(from).filter((name) => name !== to.name), ...(wasLinked ? [] : [to.name])].join(", "),
    );
  }

  /** @type {Tool["use"]} */
  function remove([cell]) {
    const others = cells.filter((one) => one !== cell);
    if (!cell || !others.length) return cell ? toast("A map needs one place at least.") : undefined;
    const kept = others.map((one) => [
      one.name,
      linked(one)
        .filter((name) => name !== cell.name)
        .join(", "),
    ]);
    root.set({
      ...root.get(),
      links: Object.fromEntries(kept),
      cells: withPart(root.get().cells, cell.name, undefined),
    });
    keepPlaces(others);
  }

  return {
    cells,
    links: cells.flatMap((cell) =>
      cells.filter(({ name }) => linked(cell).includes(name)).map((other) => [cell, other]),
    ),
    room: [[0, 0], MAP_ROOM, ...cells.map(({ at }) => at.map((one) => one + 1))],
    tools: [
      { title: "Places", about: "Click an empty spot to add a place. Drag a place to move it.", use: place },
      { title: "Links", about: "Click two places to join them, or to part them.", use: join, takes: 2 },
      { title: "Remove", about: "Click a place to take it away.", use: remove },
    ],
  };
}

/**
 * Prints the value of a field on cells.
 * @param {{key: string, title: string}} field
 * @param {() => string} value
 * @param {Slot} root
 * @returns {Tool}
 */
export function printer({ key, title }, value, root) {
  /** @param {Cell[]} touched */
  function use(touched) {
    let cells = root.get().cells;
    const text = cells?.[touched[0]?.name]?.[key] === value() ? undefined : value() || undefined;
    for (const { name } of touched) {
      const own = withPart(cells?.[name], key, text);
      cells = withPart(cells, name, Object.keys(own).length ? own : undefined);
    }
    inner(root, "cells").set(cells);
  }
  return { title: `Print ${title}`, about: "Click or drag over cells to print it. A second click takes it off.", use };
}
