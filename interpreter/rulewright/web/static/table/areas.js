// The counters, zones and boards of the table or of a seat.

/** @import { Area, Counter, Pile } from "./types.js" */
import { html } from "../dom.js";
import { board } from "./boards.js";
import { marked, meanings, piece } from "./pieces.js";
import { seatBadge, sign, signed, tinted } from "./signs.js";

const LONGEST_UNBROKEN = 3;

/** What each element was drawn from, as text. @type {WeakMap<Element, string>} */
const sources = new WeakMap();

/**
 * Gives an element a child for each thing, and keeps those whose thing is as it was. Most of a table is, at any move.
 * @template T @param {Element} parent @param {T[]} things @param {(thing: T) => Element} draw
 */
export function redraw(parent, things, draw) {
  while (parent.children.length > things.length) parent.lastElementChild?.remove();
  for (const [n, thing] of things.entries()) {
    const [old, source] = [parent.children[n], JSON.stringify(thing)];
    if (old && sources.get(old) === source) continue;
    const fresh = draw(thing);
    sources.set(fresh, source);
    if (old) old.replaceWith(fresh);
    else parent.append(fresh);
  }
}

/** @param {Element} parent @param {Area[][]} list */
export function showColumns(parent, list) {
  const areAsWideAsABoard = list.map((areas) =>
    areas.some((one, n) => "cells" in one && (one.arrangement !== "sequence" || (n === 0 && list.length > 1))),
  );
  redraw(parent, areAsWideAsABoard, (isFixed) => html("div", { class: `column ${isFixed ? "fixed" : ""}` }));
  for (const [n, areas] of list.entries()) redraw(parent.children[n], areas, area);
}

/** @param {Area} thing */
function area(thing) {
  const isEmpty = "piles" in thing && thing.piles.every((one) => !one.size && !one.options);
  const content = "cells" in thing ? board(thing) : html("div", { class: "piles" }, thing.piles.map(pile));
  const attributes = { class: `area ${isEmpty ? "empty" : ""}`, "data-area": thing.id };
  return marked(html("section", attributes, html("h3", {}, thing.label), !isEmpty && content), thing);
}

/** @param {Pile} thing */
function pile(thing) {
  const content = thing.isStack && thing.size ? stack(thing) : thing.pieces.map((one) => piece(one));
  const row = html(
    "div",
    { class: `row ${thing.key && thing.pieces.length <= LONGEST_UNBROKEN ? "unbroken" : ""}` },
    content,
  );
  const key = thing.key && html("small", { class: "key" }, thing.key);
  return marked(html("div", { class: `pile ${thing.key ? "keyed" : ""}` }, key, row), thing);
}

/** A deck is drawn as its size, with its top card if that is face up. If its cards are known, a click opens it. @param {Pile} thing */
function stack(thing) {
  const [top, isKnown] = [thing.pieces[thing.pieces.length - 1], thing.pieces.some((one) => !one.isHidden)];
  const attributes = {
    class: `stack ${isKnown ? "known" : ""}`,
    style: tinted(thing.colour),
    title: isKnown && "Look through",
  };
  const element = html(isKnown ? "button" : "div", attributes, String(thing.size));
  meanings.set(element, thing);
  const sort = top.sort === thing.key ? undefined : top.sort;
  return [element, !top.isHidden && thing.pieces.some((one) => one.isHidden) && piece({ ...top, sort, count: 1 })];
}

/** @param {Counter} thing @param {boolean} isBrief */
function counter(thing, isBrief) {
  const label = !isBrief && !thing.family && html("small", {}, thing.label);
  const change = thing.change && html("ins", { title: "Since your last move" }, signed(thing.change));
  const value = [thing.sign && sign(thing.sign), html("b", {}, thing.value), thing.seats?.map(seatBadge), change];
  const attributes = { class: `counter ${thing.isPassing ? "passing" : ""}`, title: thing.label };
  const element = html(isBrief ? "span" : "button", attributes, value, label);
  meanings.set(element, thing);
  return element;
}

/** Only those that have a sign, and without their labels. @param {Counter[]} list */
export const briefCounters = (list) => list.filter((one) => one.sign).map((one) => counter(one, true));

/** The counters of one `by` variable share a label, and their signs tell them apart. @param {Counter[]} list */
export function counters(list) {
  return [...new Set(list.map((one) => one.why.name))].map((name) => {
    const all = list.filter((one) => one.why.name === name);
    const drawn = all.map((one) => counter(one, false));
    return all[0].family ? html("span", { class: "family" }, html("small", {}, all[0].family), drawn) : drawn;
  });
}
