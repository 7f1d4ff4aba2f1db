// One field of a form. It writes into its slot as it is typed in, and has a place for its findings.

import { html } from "../dom.js";
import { completing } from "./completion.js";
import { showPhrases } from "./phrases.js";
import { pathOf } from "./slots.js";
import { capital, spoken, withCode } from "./words.js";

/** @import { Slot } from "./slots.js" */
/** @import { Finding, Input } from "./types.js" */

const INDENT = "  ";
const IS_PLAIN = /^(text|drawing|literal|id of .*|)$/;
const IS_OF_NAMES = /^(name of .*|type|field type|contents)$/;
/** @type {Record<string, string>} */
const ANSWERS = { true: "yes", false: "no" };
const LISTS = {
  text: "",
  names: " Put commas between several.",
  rows: " One on each line, with commas between its names.",
  lines: " One on each line.",
};
let made = 0;

export const freshId = () => `ws-field-${++made}`;

/**
 * @param {string} control
 * @param {string} text
 */
function area(control, text) {
  const element = html("textarea", { class: `ws-${control}`, spellcheck: String(control === "words") }, text);
  const fit = () => element.setAttribute("rows", String(Math.max(element.value.split("\n").length, 2)));
  element.addEventListener("input", fit);
  fit();
  if (control === "code") element.addEventListener("keydown", keepIndent);
  return element;
}

/**
 * A new line starts under the one above it, or further in after a colon.
 * @param {KeyboardEvent} event
 */
function keepIndent(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const { value, selectionStart } = /** @type {HTMLTextAreaElement} */ (event.target);
  const line = value.slice(0, selectionStart).split("\n").pop() ?? "";
  // Unlike setting the value, this keeps the browser's undo.
  document.execCommand("insertText", false, `\n${line.match(/^ */)?.[0]}${line.trimEnd().endsWith(":") ? INDENT : ""}`);
}

/**
 * @param {Input} input
 * @param {string} text
 */
function controlFor({ control, choices = [], default: usual, isFixed }, text) {
  if (["code", "words", "drawing"].includes(control)) return area(control, text);
  if (text.includes("\n")) return area("code", text);
  if (!choices.length || (text && !choices.includes(text))) {
    return html("input", { value: text, readonly: isFixed, spellcheck: "false", autocomplete: "off" });
  }
  /** @param {string} value */
  const wordsFor = (value) => (Object.hasOwn(ANSWERS, value) ? ANSWERS[value] : spoken(value));
  const options = choices.map((value) => html("option", { value, selected: value === text }, wordsFor(value)));
  return html("select", {}, html("option", { value: "" }, usual ? `(${wordsFor(usual)})` : "—"), options);
}

/**
 * @param {Input} input
 * @param {Slot} slot
 * @param {unknown[]} beside What stands after its label.
 */
export function field(input, slot, ...beside) {
  const control = controlFor(input, slot.get() ?? "");
  const { holds = "", layout = "text" } = input;
  const id = freshId();
  Object.assign(control, { id, placeholder: input.default ?? "" });
  control.setAttribute("aria-describedby", `${id}-findings ${id}-help`);
  const needed = html("span", { class: "faint", hidden: !input.required || Boolean(control.value) }, "needed");
  control.addEventListener("input", () => {
    needed.hidden = !input.required || Boolean(control.value);
    slot.set(control.value);
  });
  const completes = !(control instanceof HTMLSelectElement || IS_PLAIN.test(holds));
  const lookUp = html("button", { class: "ws-link", onclick: showPhrases }, "Words you can use");
  return html(
    "div",
    { class: `ws-field ws-for-${holds === "condition" ? "code" : input.control}`, "data-path": pathOf(slot) },
    html(
      "div",
      { class: "ws-label" },
      html("label", { for: id }, capital(input.title)),
      needed,
      html("span", { class: "ws-was" }),
      beside,
    ),
    control,
    completes && completing(control, slot, IS_OF_NAMES.test(holds)),
    html("div", { class: "ws-findings", id: `${id}-findings`, "aria-live": "polite" }),
    html(
      "div",
      { class: "ws-help", id: `${id}-help` },
      withCode((input.help ?? "") + LISTS[layout]),
      input.control === "code" && completes && layout === "text" && [" ", lookUp],
    ),
  );
}

/**
 * Offers to put in the name that a finding suggests, if it is clear where.
 * @param {Finding} finding
 * @param {HTMLInputElement | null} input
 */
export function mending({ hint, excerpt }, input) {
  const name = hint?.match(/^Did you mean `([^`]+)`\?/)?.[1];
  const [before, fault, after] = excerpt ?? [];
  const wrong = before + fault + after;
  if (!name || !fault || input?.value.split(wrong).length !== 2) return null;

  const onclick = () => {
    input.value = input.value.replace(wrong, () => before + name + after);
    input.focus();
    input.dispatchEvent(new Event("input"));
  };
  return html("button", { onclick }, `Change it to ${name}`);
}
