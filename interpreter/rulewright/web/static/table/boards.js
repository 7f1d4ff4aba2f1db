// Boards. Cells are boxes at their positions; the hexes and a map's roads are drawn in SVG beneath them.

import { html, svg } from "../dom.js";
import { tinted } from "./icons.js";
import { facts, marked, piece, pointer, zones } from "./pieces.js";

const SIZES = { square: [64, 64], flat: [56, 48], hex: [44, 51], graph: [130, 100] };
const LONGEST_UNBROKEN = 17;
const CORNERS = { flat: "25,0 75,0 100,50 75,100 25,100 0,50", hex: "50,0 100,25 100,75 50,100 0,75 0,25" };

/** From a cell's coordinates to where it stands, in cells. */
const PLACING = { flat: ([x, y]) => [0.75 * x, y + x / 2], hex: ([x, y]) => [x + y / 2, 0.75 * y] };

export function board(area) {
  return area.shape === "track" ? track(area) : plane(area);
}

function track(area) {
  const [width, height] = area.size ?? [44, 40];
  const spaces = area.cells.map((cell) => {
    const held = [cell.pieces?.map((one) => piece(one)), zones(cell.zones), cell.pointers?.map(pointer)];
    const foot = html("div", { class: "printed" }, facts(cell.facts));
    const style = { ...tinted(cell.colour ?? area.colour), "min-width": `${width}px`, "min-height": `${height}px` };
    return marked(html("div", { class: "space", style }, html("small", {}, cell.name), html("div", { class: "held" }, held), foot), cell);
  });
  return html("div", { class: `track ${spaces.length > LONGEST_UNBROKEN ? "" : "unbroken"}` }, spaces);
}

function plane(area) {
  const [width, height] = area.size ?? SIZES[area.shape];
  const points = area.cells.map((cell) => PLACING[area.shape]?.(cell.at) ?? cell.at);
  const extent = (axis, end) => points.reduce((most, point) => end(most, point[axis]), points[0][axis]);
  const [left, top] = [extent(0, Math.min), extent(1, Math.min)];
  const corners = points.map(([x, y]) => [(x - left) * width, (y - top) * height]);
  const size = [(extent(0, Math.max) - left + 1) * width, (extent(1, Math.max) - top + 1) * height];
  const roads = area.links.map((ends) => {
    const [[x1, y1], [x2, y2]] = ends.map((end) => [corners[end][0] + width / 2, corners[end][1] + height / 2]);
    return svg("line", { x1, y1, x2, y2 });
  });
  const cells = area.cells.map((one, n) => {
    const element = cell(one, area);
    Object.assign(element.style, { left: `${corners[n][0]}px`, top: `${corners[n][1]}px` });
    return element;
  });
  const style = { width: `${size[0]}px`, height: `${size[1]}px`, "--width": `${width}px`, "--height": `${height}px` };
  return html("div", { class: `plane ${area.shape}`, style }, svg("svg", { class: "roads" }, roads), cells);
}

function cell(thing, area) {
  const [pieces = [], isHex] = [thing.pieces, area.shape in CORNERS];
  // A hex has no room for a tile beside its terrain, so a coloured one becomes the hex.
  const cover = isHex && pieces.length === 1 && pieces[0].colour ? pieces[0] : null;
  const outline = isHex && svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, svg("polygon", { points: CORNERS[area.shape] }));
  const content = html(
    "div",
    { class: "content" },
    area.shape === "graph" && html("strong", {}, thing.name),
    !cover && thing.facts && html("div", { class: "printed" }, facts(thing.facts)),
    cover ? covering(cover) : pieces.map((one) => piece(one, one.shape === "card" ? "tile" : one.shape)),
    zones(thing.zones, "tile"),
  );
  const pointers = thing.pointers && html("div", { class: "pointers" }, thing.pointers.map(pointer));
  const style = tinted(cover?.colour ?? thing.colour ?? area.colour);
  const element = html("div", { class: `cell ${cover ? "covered" : ""}`, style, "data-cell": thing.name }, outline, content, pointers);
  if (!pieces.length) element.title = [thing.name, ...(thing.facts ?? []).map((fact) => fact.words)].join(" · ");
  return marked(element, thing);
}

function covering(thing) {
  const name = html("small", {}, thing.sort ?? thing.name);
  return marked(html("div", { class: "piece cover" }, name, html("span", { class: "marks" }, facts(thing.marks))), thing);
}
