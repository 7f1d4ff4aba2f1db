// The form of an ability. It asks first for what the chosen sort of ability needs.

import { html } from "../dom.js";
import { freshId } from "./fields.js";
import { pathOf } from "./slots.js";
import { tableOf } from "./store.js";
import { TIMINGS, timingOf } from "./words.js";

/** @import { Slot } from "./slots.js" */
/** @import { Input } from "./types.js" */

/** @type {Record<string, string[]>} */
const ASKED_WITH = {
  modify: ["add", "subtract", "set"],
  extend: ["with"],
  restrict: ["to"],
  prefer: ["highest"],
  action: ["do", "group"],
};
/** @type {Record<string, string[]>} */
const ALSO_WITH = {
  modify: ["times", "at_least", "at_most"],
  action: ["any_time", "fallback"],
  after: ["optional"],
  before: ["optional"],
  instead: ["optional"],
};
const ONLY_FOR_SOME = [
  "do",
  ...Object.keys(TIMINGS),
  ...Object.values(ASKED_WITH).flat(),
  ...Object.values(ALSO_WITH).flat(),
];

/** @param {Slot} slot */
const timingAt = (slot) => timingOf(slot.get() ?? {}) ?? "after";

/**
 * @param {Slot} slot
 * @returns {Input[]}
 */
export function abilityParts(slot) {
  const [all, timing] = [tableOf("rules")?.form.parts ?? [], timingAt(slot)];
  const usual = [timing, ...(ASKED_WITH[timing] ?? ["do"]), "when"];
  /** @param {Input} part */
  const applies = ({ key }) => !ONLY_FOR_SOME.includes(key) || ALSO_WITH[timing]?.includes(key) || slot.get()?.[key];
  const title = timing === "action" ? "name of the action" : "event";
  const first = usual.flatMap((key) => all.filter((part) => part.key === key));
  const rest = all.filter((part) => !usual.includes(part.key) && applies(part));
  return [{ ...first[0], title }, ...first.slice(1), ...rest.map((part) => ({ ...part, isRare: true }))];
}

/**
 * @param {Slot} slot
 * @param {(focused: string) => void} rebuild
 */
export function sortOfAbility(slot, rebuild) {
  const [id, timing, path] = [freshId(), timingAt(slot), `${pathOf(slot)}.(sort)`];
  const sorts = Object.entries(TIMINGS).map(([value, words]) =>
    html("option", { value, selected: value === timing }, words),
  );
  const select = html("select", { id, onchange }, sorts);

  function onchange() {
    const { [timing]: event = "", ...rest } = slot.get() ?? {};
    slot.set({ [select.value]: event, ...Object.fromEntries(Object.entries(rest).filter(([, text]) => text)) });
    rebuild(path);
  }
  return html(
    "div",
    { class: "ws-field", "data-path": path },
    html("label", { for: id, class: "ws-label" }, "How it works"),
    select,
  );
}
