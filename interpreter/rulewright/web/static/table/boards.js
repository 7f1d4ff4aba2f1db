// Boards. The server gives each an arrangement, and each cell a position. Outlines and links are drawn in SVG.

/** @import { Board, Cell, Laid, Piece, Point, Spot } from "./types.js" */
import { html, svg } from "../dom.js";
import { laid, times } from "./figures.js";
import { facts, marked, piece, pointers, visitingOwner, zones } from "./pieces.js";
import { icon, seatBadge, tinted } from "./signs.js";

const LONGEST_UNBROKEN = 17;

/** @param {Point[]} points @param {number} axis @param {(a: number, b: number) => number} end */
const extent = (points, axis, end) => points.reduce((most, point) => end(most, point[axis]), points[0][axis]);

/** @param {Board} area */
function sized(area) {
  const [width, height] = area.size;
  return { "--width": `${width}px`, "--height": `${height}px` };
}

/** @param {Board} area */
export const board = (area) =>
  (area.arrangement === "sequence" ? sequence : area.arrangement === "matrix" ? matrix : plane)(area);

/** @param {Board} area */
function sequence(area) {
  const [width, height] = area.size;
  const spaces = area.cells.map((cell) => {
    const held = [cell.pieces?.map((one) => piece(one)), zones(cell.zones), pointers(cell.pointers)];
    const foot = html("div", { class: "printed" }, facts(cell.facts));
    const style = { ...tinted(cell.colour ?? area.colour), "min-width": `${width}px`, "min-height": `${height}px` };
    return marked(
      html("div", { class: "space", style }, html("div", { class: "held" }, html("small", {}, cell.name), held), foot),
      cell,
    );
  });
  return html("div", { class: `sequence ${spaces.length > LONGEST_UNBROKEN ? "" : "unbroken"}` }, spaces);
}

/** Rows grow to hold what is in them. @param {Board} area */
function matrix(area) {
  const [left, top] = [0, 1].map((axis) =>
    extent(
      area.cells.map((one) => one.at),
      axis,
      Math.min,
    ),
  );
  const bottom = extent(
    area.cells.map((one) => one.at),
    1,
    Math.max,
  );
  const rows = new Map(area.rows.filter(({ y }) => y >= top && y <= bottom).map((row) => [row.y, row]));
  /** @param {HTMLElement} element @param {number} column @param {number} y */
  const placed = (element, column, y) => {
    element.style.gridArea = `${y - top + 1} / ${column}`;
    return element;
  };
  const heads = [...rows.values()].map((row) => placed(rowHead(row), 1, row.y));
  const cells = area.cells.map((one) => placed(cell(one, area, rows.get(one.at[1])), one.at[0] - left + 2, one.at[1]));
  return html("div", { class: "plane matrix", style: sized(area) }, heads, cells);
}

/** @param {Piece} thing */
function rowHead(thing) {
  const content = [thing.icon && icon(thing.icon), thing.sort ?? thing.name];
  return marked(html("div", { class: "piece row-head", style: tinted(thing.colour) }, content), thing);
}

/** A mosaic or a network. Positions are measured in cells, so that the cells can grow after they are drawn. @param {Board} area */
function plane(area) {
  const points = area.cells.map((cell) => cell.at);
  const [left, top] = [0, 1].map((axis) => extent(points, axis, Math.min));
  /** @param {Point} point @returns {Point} */
  const within = ([x, y]) => [x - left, y - top];
  const corners = points.map(within);
  const [across, down] = [0, 1].map((axis) => extent(corners, axis, Math.max) + 1);
  /** @param {Point} point */
  const middle = ([x, y]) => [`${(100 * (x + 0.5)) / across}%`, `${(100 * (y + 0.5)) / down}%`];
  const roads = area.links.map((ends) => {
    const [[x1, y1], [x2, y2]] = ends.map((end) => middle(corners[end]));
    return svg("line", { x1, y1, x2, y2 });
  });
  const cells = area.cells.map((one, n) => {
    const element = cell(one, area);
    Object.assign(element.style, { left: times(corners[n][0], "width"), top: times(corners[n][1], "height") });
    element.dataset.at = JSON.stringify(corners[n]);
    return element;
  });
  const style = { ...sized(area), width: times(across, "width"), height: times(down, "height") };
  const [pieces, spots] = [area.laid ?? [], area.spots ?? []];
  return html(
    "div",
    {
      class: `plane ${area.arrangement} ${area.laid ? "ruled" : ""} ${area.grows ? "growing" : ""}`,
      style,
      "data-high": area.size[1],
    },
    svg("svg", { class: "roads" }, roads),
    cells,
    pieces.map((one) => marked(laid(one.picture, within(one.at), area.size[1], "piece"), one)),
    pieces.map((one) => caption(one, within(one.at))),
    spots.map((one) => spot(one, area, within(one.at))),
  );
}

/** @param {Point} point */
const centredAt = ([x, y]) => ({ left: times(x + 0.5, "width"), top: times(y + 0.5, "height") });

/** What a tile or a shape on a board shows beside its picture. Pointing at the picture gives the rest. @param {Laid} thing @param {Point} at */
function caption(thing, at) {
  const printed = thing.picture.isTile ? facts(thing.facts) : thing.icon && icon(thing.icon);
  const content = [visitingOwner(thing), printed, facts(thing.marks), zones(thing.zones)];
  return html("div", { class: "caption", style: centredAt(at) }, content);
}

/**
 * An edge is a bar between its two ends, and a corner is a dot. A wall or a road fills its bar; other pieces stand on it.
 * @param {Spot} thing @param {Board} area @param {Point} at
 */
function spot(thing, area, at) {
  const [[x1, y1], [x2, y2] = [x1, y1]] = thing.ends;
  const [across, down] = [(x2 - x1) * area.size[0], (y2 - y1) * area.size[1]];
  const { pieces = [], ends } = thing;
  const isRoad =
    ends.length > 1 &&
    pieces.length === 1 &&
    !pieces[0].icon &&
    (pieces[0].count ?? 1) === 1 &&
    !area.laid?.some((one) => one.picture.isTile);
  const wall = thing.isWall || isRoad ? pieces.at(-1) : undefined;
  const colour = wall ? (wall.owner?.colour ?? wall.colour ?? "#4a3524") : thing.colour;
  const style = {
    "--length": `${Math.hypot(across, down)}px`,
    rotate: `${Math.atan2(down, across)}rad`,
    ...tinted(colour),
  };
  const attributes = {
    class: `${ends.length > 1 ? "edge" : "corner"} ${wall ? "wall piece" : ""}`,
    style,
    title: thing.name,
  };
  const held = [
    facts(thing.facts),
    wall && !thing.isWall && wall.owner && seatBadge(wall.owner),
    !wall && pieces.map((one) => piece(one, one.shape === "die" ? "die" : "token")),
    zones(thing.zones),
    pointers(thing.pointers),
  ];
  const bar = marked(html("div", attributes), wall && !thing.options ? { ask: thing.ask, ...wall } : thing);
  return html(
    "div",
    { class: `spot ${ends.length > 1 ? "" : "point"}`, style: centredAt(at) },
    bar,
    html("div", { class: "standing" }, held),
  );
}

/**
 * Pawns go beside what is printed, never over it. In a `row`, the cell takes the row's colour, with its own as an inset.
 * @param {Cell} thing @param {Board} area @param {Piece} [row]
 */
function cell(thing, area, row) {
  const { pieces = [], outline: corners } = thing;
  // A polygon has no room for a tile beside its terrain, so a coloured tile fills it.
  const cover =
    corners &&
    !thing.isUnderPicture &&
    pieces.length === 1 &&
    pieces[0].colour &&
    !(area.laid && pieces[0].shape === "token")
      ? pieces[0]
      : null;
  const outline =
    corners &&
    svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, svg("polygon", { points: corners.join(" ") }));
  const printed = cover || thing.isUnderPicture ? [] : facts(thing.facts);
  const content = html(
    "div",
    { class: "content" },
    area.arrangement === "network" && html("strong", {}, thing.name),
    printed.length > 0 &&
      html("div", { class: `printed ${row ? "island" : ""}`, style: row && tinted(thing.colour) }, printed),
    cover ? covering(cover) : pieces.map((one) => piece(one, one.shape === "card" ? "tile" : one.shape)),
    zones(thing.zones),
    pointers(thing.pointers),
  );
  const style = tinted(cover?.colour ?? row?.colour ?? thing.colour ?? area.colour);
  const element = html(
    "div",
    {
      class: `cell ${cover ? "covered" : ""} ${thing.isUnderPicture ? "under" : ""} ${thing.isInMind ? "in-mind" : ""}`,
      style,
      "data-cell": thing.name,
    },
    outline,
    content,
  );
  if (!pieces.length) element.title = [...(thing.facts ?? []).map((fact) => fact.words), thing.name].join(" · ");
  return marked(element, thing);
}

/** @param {Piece} thing */
function covering(thing) {
  const name = html("small", {}, thing.sort ?? thing.name, thing.arrow);
  return marked(
    html("div", { class: "piece cover" }, name, html("span", { class: "marks" }, facts(thing.marks))),
    thing,
  );
}
