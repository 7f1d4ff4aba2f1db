// Cards, tiles, tokens and dice.

import { html, svg } from "../dom.js";
import { loose } from "./figures.js";
import { icon, inkOn, parts, seatBadge, sign, tinted } from "./icons.js";

/** What the server said of each element that can be clicked or looked at closely. */
export const meanings = new WeakMap();

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const isSmall = (shape) => shape === "token" || shape === "die";

/** Highlights an element that stands for options. A click on any other asks why it is not on offer. */
export function marked(element, thing) {
  meanings.set(element, thing);
  if (thing.options) {
    element.classList.add("lit");
    element.dataset.options = JSON.stringify(thing.options);
  } else if (thing.ask) element.classList.add("askable");
  return element;
}

const onShow = (list = []) => list.filter((fact) => !fact.isFolded);

export function facts(list) {
  return onShow(list).map((fact) => {
    if (fact.isProse) return html("p", { class: "prose" }, fact.words);
    const label = fact.label && html("small", {}, fact.label);
    if (fact.parts) return html("span", { class: `fact ${label ? "amount" : ""}`, title: fact.words }, label, parts(fact.parts));
    const squares = fact.pattern.map((one) => html("i", { style: tinted(one?.colour) }, one?.name[0].toUpperCase()));
    return html("span", { class: "pattern", title: fact.words, style: { "--across": fact.width } }, squares);
  });
}

export function zones(list = [], shape) {
  return list.map((zone) => {
    const pieces = zone.pieces.map((one) => piece(one, one.shape === "card" ? shape : undefined));
    const caption = !(zone.isFolded && pieces.length) && html("small", {}, zone.label);
    return marked(html("div", { class: "inner-zone", title: zone.label }, caption, pieces), zone);
  });
}

/** `shape` overrides the piece's own, where there is less room or more. */
export function piece(thing, shape = thing.shape) {
  if (thing.picture && isSmall(shape)) shape = "tile";
  // A player's token takes its owner's colour before any other.
  const isOwners = shape === "token" && thing.owner && (thing.isVisiting || !thing.colour);
  const colour = isOwners ? thing.owner.colour : thing.colour;
  const classes = `piece ${shape} ${thing.isHidden ? "back" : ""} ${isOwners && thing.icon ? "figure" : ""}`;
  const content = shape === "token" ? token(thing, isOwners) : shape === "die" ? die(thing, colour) : face(thing, shape);
  const label = isSmall(shape) ? { "aria-label": thing.name, role: "img" } : {};
  const element = marked(html("div", { class: classes, style: tinted(colour), ...label }, content), thing);
  const beside = isSmall(shape) ? [shape === "die" && thing.isVisiting && seatBadge(thing.owner), arrow(thing), count(thing), visitors(thing)] : [];
  return beside.some(Boolean) ? html("div", { class: "heap" }, element, beside) : element;
}

const count = (thing) => thing.count > 1 && html("span", { class: "count" }, `×${thing.count}`);

const arrow = (thing) => thing.arrow && html("b", { class: "arrow", title: "How it is turned" }, thing.arrow);

const visitors = (thing) => thing.visitors && html("div", { class: "visitors" }, thing.visitors.map((one) => piece(one)));

function token(thing, isOwners) {
  const marks = onShow(thing.marks).length > 0 && html("span", { class: "marks" }, facts(thing.marks));
  if (isOwners) return [thing.icon && icon(thing.icon, thing.owner.colour), html("b", {}, thing.owner.mark), marks];
  if (thing.pointers) return pointers(thing.pointers);
  const caption = thing.sort && html("small", { class: "sort" }, thing.sort);
  return [thing.icon ? icon(thing.icon) : html("b", {}, thing.name.slice(0, 2)), caption, marks];
}

function die(thing, colour) {
  const [pips, fill] = [PIPS[thing.pips ?? 0], inkOn(colour)];
  const dot = (n) => svg("circle", { cx: 6 + 6 * (n % 3), cy: 6 + 6 * Math.floor(n / 3), r: 2.3, fill });
  return [
    pips ? svg("svg", { viewBox: "0 0 24 24" }, pips.map(dot)) : html("b", {}, String(thing.pips)),
    html("small", { class: "sort" }, thing.sort ?? thing.name.split(" ")[0]),
  ];
}

function face(thing, shape) {
  const isSortUntold = shape === "chip" && thing.sort && !thing.icon && !thing.name.toLowerCase().includes(thing.sort);
  const name = html("span", { class: "name" }, thing.name, isSortUntold && html("small", {}, ` ${thing.sort}`));
  if (shape === "chip") thing = { ...thing, facts: [], rule: null };
  const [printed, marks] = [facts(thing.facts), facts(thing.marks)];
  return [
    html("header", {}, thing.isVisiting && seatBadge(thing.owner), thing.icon && icon(thing.icon), name, arrow(thing), count(thing)),
    thing.picture && loose(thing.picture),
    printed.length + marks.length > 0 && html("div", { class: "facts" }, printed, html("span", { class: "marks" }, marks)),
    thing.rule && html("p", { class: "rule" }, thing.rule),
    zones(thing.zones, "tile"),
    pointers(thing.pointers),
    visitors(thing),
  ];
}

/** A piece at reading size, with its icons in words. */
export function closeUp(thing) {
  const words = [...(thing.facts ?? []), ...(thing.marks ?? [])].filter((fact) => !fact.isProse).map((fact) => fact.words);
  const notes = [thing.isHidden && "Face down", thing.pips && `Shows ${thing.pips}`, thing.owner?.name, thing.picture?.isTile && thing.picture.words, ...words];
  const unfolded = (key) => ({ [key]: thing[key]?.map((one) => ({ ...one, isFolded: false })) });
  const card = piece({ ...thing, ...unfolded("facts"), ...unfolded("marks"), ...unfolded("zones"), options: undefined, ask: undefined, count: 1 }, "card");
  card.append(html("footer", {}, [...notes, thing.isStandIn && "Has stand-in values"].filter(Boolean).join(" · ")));
  return card;
}

/** State that points at a cell, such as a pawn's position. */
export const pointers = (list) => list && html("div", { class: "pointers" }, list.map(pointer));

function pointer({ sign: look, owner, piece: own }) {
  if (own) return html("span", { class: "pointer", title: look.name }, piece(own));
  const title = owner ? `${owner.name}: ${look.name}` : look.name;
  const content = owner ? [icon(look.icon ?? "pawn", owner.colour), html("b", {}, owner.mark)] : sign(look);
  return html("span", { class: "pointer", title, style: tinted(owner?.colour) }, content);
}
