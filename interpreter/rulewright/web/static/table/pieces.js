// Cards, tiles, tokens and dice as they lie on the table: what their faces say, in type that can be read.

/** @import { Fact, InnerZone, Marked, Piece, Pointer } from "./types.js" */
import { html, svg } from "../dom.js";
import { loose } from "./figures.js";
import { icon, inkOn, parts, seatBadge, sign, tinted } from "./signs.js";

/** What the server said of each element that can be clicked or looked at closely. @type {WeakMap<Element, any>} */
export const meanings = new WeakMap();

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {string} shape */
const isSmall = (shape) => shape === "token" || shape === "die";

/**
 * Lights an element that stands for options, and rings one that another seat has changed.
 * @param {HTMLElement} element @param {Marked} thing
 */
export function marked(element, thing) {
  meanings.set(element, thing);
  if (thing.options) element.classList.add("lit");
  else if (thing.ask) element.classList.add("askable");
  if (thing.news) {
    element.classList.add("news");
    element.style.setProperty("--news", `var(--seat-${thing.news.seat})`);
    element.setAttribute("title", thing.news.words);
  }
  return element;
}

/** @param {Fact[]} [list] */
export const facts = (list = []) =>
  list.filter((one) => !one.isFolded).map((one) => html("span", { class: "fact", title: one.words }, parts(one.parts)));

/** @param {InnerZone[] | undefined} list @returns {HTMLElement[]} */
export function zones(list = []) {
  return list.map((zone) => {
    const pieces = zone.pieces.map((one) => piece(one, one.shape === "card" ? "tile" : one.shape));
    const caption = !(zone.isFolded && pieces.length) && html("small", {}, zone.label);
    return marked(html("div", { class: "inner-zone", title: zone.label }, caption, pieces), zone);
  });
}

/** `shape` overrides the piece's own, where there is less room or more. @param {Piece} thing @returns {HTMLElement} */
export function piece(thing, shape = thing.shape) {
  if (thing.picture || !isSmall(shape)) {
    const attributes = { class: `piece ${isSmall(shape) ? "tile" : shape} ${thing.isHidden ? "back" : ""}` };
    return marked(html("div", { ...attributes, style: tinted(thing.band ?? thing.colour) }, face(thing, shape)), thing);
  }
  // A player's token takes its owner's colour before any other.
  const owner = shape === "token" && (thing.isVisiting || !thing.colour) ? thing.owner : undefined;
  const classes = `piece ${shape} ${owner && thing.icon ? "figure" : ""}`;
  const attributes = {
    class: classes,
    style: tinted(owner?.colour ?? thing.colour),
    "aria-label": thing.name,
    role: "img",
  };
  const element = marked(html("div", attributes, shape === "die" ? die(thing) : token(thing, owner)), thing);
  const beside = [shape === "die" && visitingOwner(thing), arrow(thing), count(thing), visitors(thing)];
  return beside.some(Boolean) ? html("div", { class: "heap" }, element, beside) : element;
}

/** @param {Piece} thing */
export const visitingOwner = (thing) => thing.isVisiting && thing.owner && seatBadge(thing.owner);

/** @param {Piece} thing */
const count = ({ count: copies = 1 }) => copies > 1 && html("span", { class: "count" }, `×${copies}`);

/** @param {Piece} thing */
const arrow = (thing) => thing.arrow && html("b", { class: "arrow", title: "How it is turned" }, thing.arrow);

/** @param {Piece} thing */
const visitors = (thing) =>
  thing.visitors &&
  html(
    "div",
    { class: "visitors" },
    thing.visitors.map((one) => piece(one)),
  );

/** @param {Piece} thing @param {Piece["owner"]} owner */
function token(thing, owner) {
  const shown = facts(thing.marks);
  const marks = shown.length > 0 && html("span", { class: "marks" }, shown);
  if (owner) return [thing.icon && icon(thing.icon, owner.colour), html("b", {}, owner.mark), marks];
  if (thing.pointers) return pointers(thing.pointers);
  const caption = thing.sort && html("small", { class: "sort" }, thing.sort);
  return [thing.icon ? icon(thing.icon) : html("b", {}, thing.name.slice(0, 2)), caption, marks];
}

/** @param {Piece} thing */
function die(thing) {
  const fill = inkOn(thing.colour);
  const dots = PIPS[thing.pips ?? 0]?.map((n) =>
    svg("circle", { cx: 6 + 6 * (n % 3), cy: 6 + 6 * Math.floor(n / 3), r: 2.3, fill }),
  );
  return [
    dots ? svg("svg", { viewBox: "0 0 24 24" }, dots) : html("b", {}, String(thing.pips)),
    thing.sort && html("small", { class: "sort" }, thing.sort),
  ];
}

/** @param {Piece} thing @param {string} shape */
function face(thing, shape) {
  const isChip = shape === "chip";
  const isSortUntold = isChip && thing.sort && !thing.icon && !thing.name.toLowerCase().includes(thing.sort);
  const name = html("span", { class: "name" }, thing.name, isSortUntold ? html("small", {}, ` ${thing.sort}`) : null);
  const said = isChip ? [] : (thing.facts ?? []);
  const [corner, rest] = [true, false].map((isCorner) =>
    facts(said.filter((one) => Boolean(one.isCorner) === isCorner)),
  );
  const marks = facts(thing.marks);
  const squares = thing.pattern?.cells.map((one) =>
    html("i", { style: tinted(one?.colour) }, one?.name[0].toUpperCase()),
  );
  return [
    html("header", {}, visitingOwner(thing), thing.icon && icon(thing.icon), name, arrow(thing), count(thing)),
    thing.picture && loose(thing.picture),
    !isChip && squares && html("span", { class: "pattern", style: { "--across": thing.pattern?.width } }, squares),
    corner.length + rest.length > 0 &&
      html("div", { class: "facts" }, corner.length > 0 && html("b", { class: "corner-value" }, corner), rest),
    !isChip && thing.rules?.map((rule) => html("p", { class: "rule" }, parts(rule))),
    marks.length > 0 && html("div", { class: "marks" }, marks),
    zones(thing.zones),
    pointers(thing.pointers),
    visitors(thing),
  ];
}

/** State that points at a cell, such as a pawn's position. @param {Pointer[]} [list] */
export const pointers = (list) => list && html("div", { class: "pointers" }, list.map(pointer));

/** @param {Pointer} thing */
function pointer({ sign: look, owner, piece: own }) {
  if (own) return html("span", { class: "pointer", title: look.name }, piece(own));
  const title = owner ? `${owner.name}: ${look.name}` : look.name;
  const content = owner
    ? [icon(look.icon === "disc" ? "pawn" : look.icon, owner.colour), html("b", {}, owner.mark)]
    : sign(look);
  return html("span", { class: "pointer", title, style: tinted(owner?.colour) }, content);
}
