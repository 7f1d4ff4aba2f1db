// The page that lists the unsaved edits.

import { fill, html } from "../dom.js";
import { confirm } from "./ask.js";
import { sign } from "./findings.js";
import { findingsAt, revert, rowAt, store, tableOf } from "./store.js";
import { formInWords, nameOf, plural, spoken, withCode } from "./words.js";

/** @import { Edits, Form, Input, Links, Part } from "./types.js" */

/**
 * The titles on the way from a definition to a path, and the input that is there.
 * @param {string} definition
 * @param {string} path
 */
function follow(definition, path) {
  const titles = [];
  let input = tableOf(definition)?.form;
  for (const key of path
    .slice(definition.length + 1)
    .split(".")
    .filter(Boolean)) {
    /** @type {Input | undefined} */
    const part = (input?.control === "ability" ? tableOf("rules")?.form : input)?.parts?.find((one) => one.key === key);
    titles.push(part?.title ?? spoken(key));
    input = part ?? input?.item;
  }
  return { titles, input };
}

/**
 * @param {string} definition
 * @param {string} path
 */
export function placeInWords(definition, path) {
  const [table, row] = [tableOf(definition), rowAt(definition)];
  const name = table?.isSingle ? table.title : row ? nameOf(row) : definition;
  return [name, ...follow(definition, path).titles].join(" › ");
}

/**
 * @param {Form} form
 * @param {Input | undefined} input
 * @param {string} otherwise
 */
function value(form, input, otherwise) {
  const words = form === null ? html("em", { class: "faint" }, otherwise) : html("div", {}, formInWords(form, input));
  return html("td", { class: "ws-code ws-whole" }, words);
}

/**
 * @param {Links} links
 * @returns {Part}
 */
export function editsPage({ open }) {
  const list = html("div", { class: "ws-sheet" });
  const revertAll = () =>
    confirm("Revert all edits?", `${plural(store.edits.changes.length, "edit")} will be lost.`, "Revert them", () =>
      revert(),
    );
  const all = html("button", { class: "ws-end", onclick: revertAll }, "Revert all");

  /** @param {Edits["changes"][number]} change */
  function line({ path, definition, before, after, isOvertaken }) {
    const name = html("button", { onclick: () => open(definition, path) }, placeInWords(definition, path));
    const overtaken = isOvertaken && html("span", { class: "ws-tag ws-stand-in" }, "changed in the files since");
    const [{ input }, table] = [follow(definition, path), tableOf(definition)];
    const noun = !table?.isSingle && html("span", { class: "ws-tag faint" }, table?.noun);
    const undo = html("button", { onclick: () => revert(path) }, "Revert");
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, name, noun, sign(findingsAt(path)), overtaken),
      value(before, input, "not there"),
      value(after, input, "removed"),
      html("td", {}, undo),
    );
  }

  function draw() {
    const { changes, waiting } = store.edits;
    const head = html(
      "tr",
      {},
      ["What", "Saved", "Edited", ""].map((words) => html("th", { scope: "col" }, words)),
    );
    all.disabled = !changes.length;
    const others = waiting.map((file) =>
      html(
        "p",
        { class: "ws-empty" },
        withCode(
          `Another studio gave other values to some of these. Its edits are in \`${file}\`, and come back at a start after these are saved or reverted.`,
        ),
      ),
    );
    const nothing = html(
      "p",
      { class: "ws-empty" },
      "Nothing is changed yet. Pick a table on the left, and click a value.",
    );
    fill(
      list,
      others,
      changes.length ? html("table", {}, html("thead", {}, head), html("tbody", {}, changes.map(line))) : nothing,
    );
  }
  return {
    element: html("section", { class: "ws-grid" }, html("header", {}, html("h2", {}, "Unsaved edits"), all), list),
    draw,
  };
}
