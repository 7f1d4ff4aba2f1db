// The picture of a board in the editor: its cells, what is printed on them, and the lines between them.

import { svg } from "../dom.js";

/**
 * @typedef {object} Sketch What the server says of a board.
 * @property {"sequence" | "matrix" | "mosaic" | "network" | "none"} arrangement
 * @property {number[]} size Of a cell.
 * @property {number[][]} outline A cell's corners, within a box from 0,0 to 1,1.
 * @property {number[]} across Where a step in `x` leads, in cells.
 * @property {number[]} down
 * @property {Cell[]} cells
 * @property {{key: string, title: string, choices: string[]}[]} fields
 */

/**
 * @typedef {object} Cell
 * @property {string} name
 * @property {number[]} at Where it stands, in cells.
 * @property {number[]} point
 * @property {string} symbol
 * @property {boolean} [isSpare] It is no part of the board yet.
 */

const MARGIN = 0.08;
const LARGEST_CELL = 64;
const MOST_LETTERS = 9;
const GOLDEN_ANGLE = 137.5;

/**
 * @param {Sketch} sketch
 * @param {object} drawn
 * @param {Cell[]} drawn.cells
 * @param {Cell[][]} drawn.links
 * @param {number[][]} drawn.room Further places that must be in view.
 * @param {(cell: Cell) => string[]} drawn.printedOn
 * @returns {SVGSVGElement}
 */
export function picture({ size: [width, height], outline }, { cells, links, room, printedOn }) {
  const places = [...cells.map(({ at }) => at), ...room];
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = places.map((at) => at[axis]);
    return [Math.min(...values) - MARGIN, Math.max(...values) + 1 + MARGIN];
  });
  const points = outline.map(([x, y]) => `${x * width},${y * height}`).join(" ");
  const sorts = [...new Set(cells.map((cell) => printedOn(cell).join()).filter(Boolean))].sort();

  /** @param {Cell} cell */
  function shape(cell, at = 0) {
    const printed = cell.isSpare ? [] : printedOn(cell);
    const names = cell.isSpare ? ["+"] : cell.name.split("_");
    const lines = [...names, ...printed].slice(0, 4);
    const label = cell.isSpare ? `Add cell ${cell.name}` : `Cell ${cell.name}`;
    const tint = printed.length ? `hsl(${110 + GOLDEN_ANGLE * sorts.indexOf(printed.join())} 60% 82%)` : undefined;
    return svg(
      "g",
      {
        class: cell.isSpare ? "ws-cell spare" : "ws-cell",
        transform: `translate(${cell.at[0] * width} ${cell.at[1] * height})`,
        role: "button",
        tabindex: 0,
        "aria-label": label,
        "data-cell": at,
        style: { "--tint": tint },
      },
      svg("title", {}, [label, ...printed].join("\n")),
      svg("polygon", { points }),
      lines.map((words, row) =>
        svg(
          "text",
          {
            x: width / 2,
            y: height / 2 + 21 * (row - (lines.length - 1) / 2),
            class: row >= names.length ? "printed" : "",
          },
          shortened(words),
        ),
      ),
    );
  }

  const lines = links.map((ends) => {
    const [[x1, y1], [x2, y2]] = ends.map(({ at }) => [(at[0] + 0.5) * width, (at[1] + 0.5) * height]);
    return svg("line", { x1, y1, x2, y2 });
  });
  const viewBox = [left * width, top * height, (right - left) * width, (bottom - top) * height].join(" ");
  return svg("svg", { viewBox, width: (right - left) * LARGEST_CELL }, lines, cells.map(shape));
}

/** @param {string} words */
const shortened = (words) => (words.length > MOST_LETTERS ? `${words.slice(0, MOST_LETTERS - 1)}…` : words);

/**
 * Where a pointer is in a picture, as the place of a cell that would have it in its middle.
 * @param {SVGSVGElement} drawn
 * @param {Sketch} sketch
 * @param {MouseEvent} event
 */
export function placeOf(drawn, { size }, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(drawn.getScreenCTM()?.inverse());
  return [x / size[0] - 0.5, y / size[1] - 0.5];
}
