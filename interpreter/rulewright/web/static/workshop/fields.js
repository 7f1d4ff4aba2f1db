// The controls of a form. Each writes into the form as it is typed in, and has a place for its findings.

import { html } from "../dom.js";
import { showPhrases } from "./phrases.js";
import { TIMINGS, capital, timingOf, withCode } from "./words.js";

const ASKED_WITH = { modify: ["add", "subtract", "set"], extend: ["with"], restrict: ["to"], prefer: ["highest"], action: ["do", "group"] };
const ALSO_WITH = { modify: ["times", "at_least", "at_most"], action: ["any_time", "fallback"], after: ["optional"], before: ["optional"], instead: ["optional"] };
const INDENT = "  ";
let made = 0;

function area(column, text) {
  const element = html("textarea", { class: `ws-${column.input}`, spellcheck: String(column.input === "words") }, text);
  const fit = () => (element.rows = Math.max(element.value.split("\n").length, 2));
  element.addEventListener("input", fit);
  fit();
  if (column.input === "code") element.addEventListener("keydown", keepIndent);
  return element;
}

/** A new line starts under the one above it, or further in after a colon. */
function keepIndent(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const line = event.target.value.slice(0, event.target.selectionStart).split("\n").pop();
  // Unlike setting the value, this keeps the browser's undo.
  document.execCommand("insertText", false, `\n${line.match(/^ */)[0]}${line.trimEnd().endsWith(":") ? INDENT : ""}`);
}

function control(column, text) {
  if (["code", "words", "drawing"].includes(column.input)) return area(column, text);
  if (text.includes("\n")) return area({ input: "code" }, text);
  if (!column.choices?.length || (text && !column.choices.includes(text))) {
    return html("input", { value: text, list: column.list, spellcheck: "false", autocomplete: "off" });
  }
  const blank = html("option", { value: "" }, column.default ? `(${column.default})` : "—");
  return html("select", {}, blank, column.choices.map((choice) => html("option", { selected: choice === text }, choice)));
}

/** `holder` is the part of the form that has the column's key, and `path` leads to it. */
export function field(column, holder, path, changed, ...beside) {
  const input = control(column, holder[column.key] ?? "");
  const id = `ws-field-${++made}`;
  Object.assign(input, { id, placeholder: column.default ?? "" });
  input.setAttribute("aria-describedby", `${id}-findings ${id}-help`);
  input.addEventListener("input", () => {
    holder[column.key] = input.value;
    changed();
  });
  const lookUp = html("button", { class: "ws-link", onclick: showPhrases }, "Words you can use");
  return html(
    "div",
    { class: "ws-field", "data-path": `${path}.${column.key}` },
    html("div", { class: "ws-label" }, html("label", { for: id }, capital(column.title)), column.required && html("span", { class: "faint" }, "needed"), beside, html("span", { class: "ws-was" })),
    input,
    html("div", { class: "ws-help", id: `${id}-help` }, withCode(column.help ?? ""), column.input === "code" && [" ", lookUp]),
    html("div", { class: "ws-findings", id: `${id}-findings`, "aria-live": "polite" }),
  );
}

/** Offers to put in the name that a finding suggests, if it is clear where. */
export function mending({ hint, excerpt }, input) {
  const [, name] = hint?.match(/^Did you mean `([^`]+)`\?/) ?? [];
  const [before, fault, after] = excerpt ?? [];
  const parts = name && fault ? input?.value.split(before + fault + after) : null;
  if (parts?.length !== 2) return null;

  function onclick() {
    input.value = input.value.replace(before + fault + after, () => before + name + after);
    input.dispatchEvent(new Event("input"));
    input.focus();
  }
  return html("button", { onclick }, `Change it to ${name}`);
}

/** It asks first for what the chosen sort of ability needs. `redraw` is called when that sort changes. */
export function abilityFields(ability, path, columns, changed, redraw) {
  const timing = timingOf(ability) ?? "after";
  const usual = [...(ASKED_WITH[timing] ?? ["do"]), "when"];
  const rare = [...(ALSO_WITH[timing] ?? []), "limit", "by", ...(path.startsWith("rules.") ? [] : ["active_in"]), ...(timing === "action" ? [] : ["for"]), "priority", "label", "help"];
  const given = Object.keys(ability).filter((key) => key !== timing && ability[key]);
  const asked = [...new Set([...usual, ...given])];
  const one = (key) => field(columns[key] ?? { key, title: key }, ability, path, changed);

  function onchange({ target: { value } }) {
    const event = ability[timing] ?? "";
    for (const key of [timing, ...usual, ...rare].filter((key) => key === timing || !ability[key])) delete ability[key];
    ability[value] = event;
    changed();
    redraw();
  }

  const id = `ws-field-${++made}`;
  const sorts = Object.entries(TIMINGS).map(([value, words]) => html("option", { value, selected: value === timing }, words));
  const event = timing === "action" ? { title: "name of the action" } : { title: "event", list: "ws-events" };
  return [
    html("div", { class: "ws-field", "data-path": `${path}.(sort)` }, html("label", { for: id, class: "ws-label" }, "How it works"), html("select", { id, onchange }, sorts)),
    field({ ...columns[timing], ...event }, ability, path, changed),
    asked.map(one),
    html("details", {}, html("summary", {}, "More options"), rare.filter((key) => !asked.includes(key)).map(one)),
  ];
}
