// The list of what could be typed at the cursor. The server works it out as it does for an editor.

import { post } from "../api.js";
import { fill, html } from "../dom.js";
import { sent } from "./store.js";
import { withCode } from "./words.js";

/** @import { Slot } from "./slots.js" */
/** @typedef {{label: string, start: number, detail: string, help: string}} Suggestion */

const MOST_SHOWN = 40;
const WIDTH = 380;
const HEIGHT = 270;
const LAST_WORD = /[\p{L}\p{N}_]*$/u;
const FIRST_WORD = /^[\p{L}\p{N}_]*/u;
let made = 0;

/**
 * @param {Slot} slot
 * @param {{before?: string, after?: string}} [cursor] With none, it is a new key that is completed.
 * @returns {Promise<Suggestion[]>}
 */
export async function suggestionsAt(slot, cursor) {
  await sent();
  return post("workshop/complete", { path: slot.definition, keys: slot.keys, ...cursor });
}

/**
 * Gives the list, which belongs beside the input.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {Slot} slot
 * @param {boolean} isOfNames The field holds only names, so all of them are offered before a letter is typed.
 */
export function completing(input, slot, isOfNames) {
  const id = `ws-suggestions-${++made}`;
  const list = html("ul", { id, role: "listbox", "aria-label": "Suggestions" });
  const help = html("p");
  const box = html("div", { class: "ws-suggestions", hidden: true, onmousedown: keepFocus }, list, help);
  /** @type {{place: string, answer: Promise<Suggestion[]>} | null} One answer serves for all of a word. */
  let asked = null;
  /** @type {Suggestion[]} */
  let shown = [];
  let active = -1;
  let round = 0;

  const before = () => input.value.slice(0, input.selectionStart ?? 0);
  const after = () => input.value.slice(input.selectionStart ?? 0);
  /** @param {Suggestion} suggestion The server counts characters, where a string counts halves of some. */
  const typedOf = ({ start }) => [...before()].slice(start).join("");

  /** @param {boolean} showsAll Even if nothing of the word has been typed. */
  async function open(showsAll) {
    const lead = before().replace(LAST_WORD, "");
    const word = before().slice(lead.length);
    if (/^\d/.test(word) || !(word || showsAll || /[^\d.]\.$/.test(lead))) return close();
    const mine = ++round;
    const place = JSON.stringify([lead, after().replace(FIRST_WORD, "")]);
    if (asked?.place !== place) asked = { place, answer: suggestionsAt(slot, { before: lead, after: after() }) };
    const all = await asked.answer;
    if (mine !== round) return;
    const fitting = all.filter((one) => one.label.startsWith(typedOf(one).toLowerCase()));
    const isWhole = fitting.some((one) => one.label === typedOf(one));
    shown = (isWhole && showsAll && isOfNames ? all : fitting).slice(0, MOST_SHOWN);
    if (isWhole && shown.length === 1) return close();
    activate(word && !isWhole ? 0 : -1);
    placeAtCursor(box, input, lead);
  }

  function close() {
    round += 1;
    shown = [];
    activate(-1);
  }

  /** @param {number} at */
  function activate(at) {
    active = shown[at] ? at : -1;
    box.hidden = !shown.length;
    const entries = shown.map((one, number) =>
      html(
        "li",
        { id: `${id}-${number}`, role: "option", "aria-selected": String(number === at), onclick: () => accept(one) },
        html("code", {}, one.label),
        html("span", { class: "faint" }, isOfNames && one.detail.startsWith("keyword") ? one.help : one.detail),
      ),
    );
    fill(list, entries);
    fill(help, withCode(shown[at]?.help.split("\n")[0] ?? ""));
    input.setAttribute("aria-activedescendant", entries[at]?.id ?? "");
    if (entries[at]) list.scrollTop = entries[at].offsetTop - list.clientHeight / 2;
  }

  /** @param {Suggestion} suggestion */
  function accept(suggestion) {
    const rest = after().match(FIRST_WORD)?.[0] ?? "";
    input.setSelectionRange(before().length - typedOf(suggestion).length, before().length + rest.length);
    // Unlike setting the value, this keeps the browser's undo.
    document.execCommand("insertText", false, suggestion.label);
    close();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.ctrlKey && event.key === " ") open(true);
    else if (box.hidden || event.isComposing) return;
    else if (step) activate((Math.max(active, -step) + step + shown.length) % shown.length);
    else if (event.key === "Escape") close();
    else if (["Enter", "Tab"].includes(event.key) && active >= 0) accept(shown[active]);
    else return /^(Arrow|Home|End)/.test(event.key) ? close() : undefined;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  const element = /** @type {HTMLElement} */ (input);
  element.setAttribute("aria-autocomplete", "list");
  element.setAttribute("aria-controls", id);
  element.addEventListener("keydown", onKey, { capture: true });
  element.addEventListener("input", () => open(isOfNames));
  element.addEventListener("click", () => (isOfNames ? open(true) : close()));
  element.addEventListener("blur", () => {
    asked = null;
    close();
  });
  return box;
}

/** @param {Event} event */
const keepFocus = (event) => event.preventDefault();

/**
 * Under the line of the cursor, or above it if there is no room. A text of several lines has a fixed-width font.
 * @param {HTMLElement} box
 * @param {HTMLElement} input
 * @param {string} lead The text before the word.
 */
function placeAtCursor(box, input, lead) {
  const [{ left, top, height }, style, lines] = [
    input.getBoundingClientRect(),
    getComputedStyle(input),
    lead.split("\n"),
  ];
  const isLong = input instanceof HTMLTextAreaElement;
  const line = isLong ? Number.parseFloat(style.lineHeight) : height;
  const lineTop =
    top + (isLong ? Number.parseFloat(style.paddingTop) + line * (lines.length - 1) - input.scrollTop : 0);
  const across = isLong ? 0.6 * Number.parseFloat(style.fontSize) * (lines.at(-1) ?? "").length - input.scrollLeft : 0;
  const hasRoom = lineTop + line + HEIGHT < innerHeight;
  Object.assign(box.style, {
    left: `${Math.min(left + across, innerWidth - WIDTH - 8)}px`,
    width: `${WIDTH}px`,
    top: hasRoom ? `${lineTop + line + 2}px` : "",
    bottom: hasRoom ? "" : `${innerHeight - lineTop + 2}px`,
  });
}
