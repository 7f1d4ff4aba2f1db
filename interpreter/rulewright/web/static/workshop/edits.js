// The unsaved edits: the bar that offers to try and save them, and the page that lists them.

import { dialog, fill, html, toast } from "../dom.js";
import { ask } from "./ask.js";
import { sign } from "./findings.js";
import { command, findingsAt, revert, rowAt, store, tableOf } from "./store.js";
import { formInWords, nameOf, plural, spoken, withCode } from "./words.js";

const ON_TABLE = { all: "The table plays with them.", older: "The table has an earlier version.", none: "The table does not have them yet." };

export function placeInWords(definition, path) {
  const row = rowAt(definition);
  const columns = [...(tableOf(definition)?.columns ?? []), ...Object.values(store.rules.ability)];
  const titleOf = (key) => columns.find((column) => column.key === key)?.title ?? spoken(key);
  const inside = path.slice(definition.length + 1).split(".").filter(Boolean).map(titleOf);
  return [row ? nameOf(row) : definition, ...inside].join(" › ");
}

async function tryOut() {
  const { replay } = await command("try_out");
  toast(`The table now plays with your edits. ${replay}`);
  location.hash = "table";
}

function save() {
  const { extendable, title } = store.rules;
  ask({
    title: "Save as an expansion",
    about: [`Your edits go into a file of their own, and ${title} stays as it is.`, extendable && ` Keep the name to add them to \`${extendable}\`.`],
    label: "Name of the expansion",
    value: extendable,
    async submit(name) {
      const { file, replay } = await command("save", { name });
      const play = html("button", { class: "primary", onclick: () => (box.close(), (location.hash = "table")) }, "Go to the table");
      const box = dialog("Saved", html("div", { class: "ws-ask" }, html("p", {}, withCode(`The expansion is in \`${file}\`, and is now part of the rules. ${replay}`)), play));
    },
  });
}

export function bar(show) {
  const rules = html("span", { class: "ws-rules" });
  const status = html("span", { class: "ws-end", role: "status" });
  const buttons = [html("button", { onclick: tryOut }, "Try at the table"), html("button", { class: "primary", onclick: save }, "Save as an expansion")];
  const link = (page, words, tone = "") => html("button", { class: `ws-link ${tone}`, onclick: () => show(page) }, words);

  function draw() {
    const { changes, onTable } = store.edits;
    const { title, expansions } = store.rules;
    fill(rules, html("strong", {}, title), expansions.length > 0 && ` with ${expansions.join(", ")}`);
    const mistakes = store.isBroken && link("findings", `✖ ${plural(store.findings.length, "mistake")} to mend first`, "error");
    fill(status, changes.length ? [link("edits", `✎ ${plural(changes.length, "unsaved edit")}`), mistakes || html("span", { class: "faint" }, ON_TABLE[onTable])] : html("span", { class: "faint" }, "No unsaved edits"));
    for (const button of buttons) button.disabled = !changes.length || store.isBroken;
  }
  return { element: html("header", { class: "ws-bar" }, rules, status, buttons), draw };
}

export function editsPage({ open }) {
  const list = html("div", { class: "ws-sheet" });
  const all = html("button", { class: "ws-end", onclick: confirmRevert }, "Revert all");
  const value = (form, otherwise) => html("td", { class: "ws-code ws-whole" }, form === null ? html("em", { class: "faint" }, otherwise) : html("div", {}, formInWords(form)));

  function confirmRevert() {
    const yes = html("button", { class: "primary", onclick: () => (box.close(), revert()) }, "Revert them");
    const box = dialog("Revert all edits?", html("div", { class: "ws-ask" }, html("p", {}, `${plural(store.edits.changes.length, "edit")} will be lost.`), yes));
  }

  function line({ path, definition, before, after }) {
    const name = html("button", { onclick: () => open(definition, path) }, placeInWords(definition, path));
    const undo = html("button", { onclick: () => revert(path) }, "Revert");
    return html("tr", {}, html("th", { scope: "row" }, name, sign(findingsAt(path))), value(before, "not there"), value(after, "removed"), html("td", {}, undo));
  }

  function draw() {
    const { changes, waiting } = store.edits;
    const head = html("tr", {}, ["What", "Was", "Is now", ""].map((words) => html("th", { scope: "col" }, words)));
    all.disabled = !changes.length;
    const others = waiting.map((file) =>
      html("p", { class: "ws-empty" }, withCode(`Another studio gave other values to some of these. Its edits are in \`${file}\`, and come back at a start after these are saved or reverted.`)),
    );
    fill(list, others, changes.length ? html("table", {}, html("thead", {}, head), html("tbody", {}, changes.map(line))) : html("p", { class: "ws-empty" }, "Nothing is changed yet. Pick a table on the left, and click a value."));
  }
  return { element: html("section", { class: "ws-grid" }, html("header", {}, html("h2", {}, "Unsaved edits"), all), list), draw };
}
