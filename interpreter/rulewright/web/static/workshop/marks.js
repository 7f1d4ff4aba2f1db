// Puts each finding, and each old value, beside its field in a form that stays as it is.

import { fill } from "../dom.js";
import { mending } from "./fields.js";
import { finding, worst } from "./findings.js";
import { partOf } from "./slots.js";
import { isWithin, store } from "./store.js";

/** @import { Form, PlacedFinding, Row } from "./types.js" */

const LONGEST_WAS = 16;

/**
 * Gives the findings that have no place in this form.
 * @param {HTMLElement} body
 * @param {Row} row
 * @param {Form} form As it has been typed.
 */
export function mark(body, row, form) {
  const places = [.../** @type {NodeListOf<HTMLElement>} */ (body.querySelectorAll("[data-path]"))];
  const placeOf = new Map(
    store.findings.map((one) => [
      one,
      places.findLast(({ dataset }) => one.paths.some((at) => isWithin(at, dataset.path))),
    ]),
  );
  for (const place of places) {
    showFindings(
      place,
      store.findings.filter((one) => placeOf.get(one) === place),
    );
    showOldValue(place, row, form);
  }
  return store.findings.filter((one) => !placeOf.get(one));
}

/**
 * @param {HTMLElement} place
 * @param {PlacedFinding[]} findings
 */
function showFindings(place, findings) {
  const list = /** @type {HTMLElement | null} */ (place.querySelector(":scope > .ws-findings"));
  const input = /** @type {HTMLInputElement | null} */ (place.querySelector(":scope > :is(input, select, textarea)"));
  const shown = JSON.stringify(findings);
  // A screen reader says it again whenever it is filled.
  if (!list || list.dataset.shown === shown) return;
  list.dataset.shown = shown;
  fill(
    list,
    findings.map((one) => finding({ ...one, source: null }, mending(one, input))),
  );
  if (input) input.ariaInvalid = String(worst(findings) === "error");
  for (
    let fold = findings.length ? place.closest("details") : null;
    fold;
    fold = fold.parentElement?.closest("details") ?? null
  ) {
    fold.open = true;
  }
}

/**
 * @param {HTMLElement} place
 * @param {Row} row
 * @param {Form} form
 */
function showOldValue(place, row, form) {
  const note = /** @type {HTMLElement | null} */ (place.querySelector(":scope > .ws-label > .ws-was"));
  if (!note || row.was === null) return;
  const keys = (place.dataset.path ?? "")
    .slice(row.path.length + 1)
    .split(".")
    .filter(Boolean);
  const [was, now] = [row.was, form].map((from) => String(keys.reduce(partOf, from) ?? ""));
  const words = was.length > LONGEST_WAS || was.includes("\n") ? "✎ edited" : `✎ was ${was || "empty"}`;
  fill(note, was.trim() !== now.trim() && words);
  note.title = was;
}
