// Moving the focus with the arrow keys, in the list of options and over the table.

import { all } from "./fit.js";

const ON_THE_TABLE = ".lit, .piece, .stack.known, button.counter, .askable";

/** @param {HTMLElement} panel */
export const entriesOf = (panel) => all(panel, ".option, .missing, .primary");

/** @param {HTMLElement[]} list @param {number} step */
function next(list, step) {
  const at = list.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  return list.at((Math.max(at, step > 0 ? -1 : 0) + step) % list.length);
}

/** @param {HTMLElement} panel @param {number} step */
export const stepInList = (panel, step) => next(entriesOf(panel), step)?.focus();

/** @param {HTMLElement | undefined} element */
function focus(element) {
  element?.setAttribute("tabindex", element.getAttribute("tabindex") ?? (element.matches("button") ? "0" : "-1"));
  element?.focus();
}

/** From the list to the first option on the table, or back. @param {HTMLElement} felt @param {HTMLElement} panel */
export function crossOver(felt, panel) {
  if (felt.contains(document.activeElement)) entriesOf(panel)[0]?.focus();
  else focus(all(felt, ".lit")[0] ?? all(felt, `.pane :is(${ON_THE_TABLE})`)[0]);
}

/** Left and Right go from thing to thing, and Up and Down from area to area. @param {HTMLElement} felt @param {number} across @param {number} down */
export function stepOnTable(felt, across, down) {
  const things = all(felt, ON_THE_TABLE).filter((one) => one.checkVisibility());
  /** @param {Element | null} one */
  const areaOf = (one) => one?.closest(".area, .seat-bar, .head");
  const here = areaOf(document.activeElement);
  const firsts = things.filter((one, n) =>
    areaOf(one) === here ? one === document.activeElement : areaOf(one) !== areaOf(things[n - 1]),
  );
  focus(across ? next(things, across) : next(firsts, down));
}
