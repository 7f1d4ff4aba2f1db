// Forms and names, put as a designer would say them.

import { html } from "../dom.js";

/** @import { Form, Input, Row } from "./types.js" */

/** @type {Record<string, string>} */
export const TIMINGS = {
  after: "After",
  before: "Before",
  instead: "Instead of",
  modify: "Changes",
  extend: "Adds options to",
  restrict: "Limits the options of",
  prefer: "Sorts the options of",
  action: "Grants the action",
};

/** @param {string} id */
export const spoken = (id) => id.replaceAll("_", " ");

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} noun */
export const withArticle = (noun) => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;

/**
 * @param {number} count
 * @param {string} noun
 */
export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {Row} row
 * @returns {string}
 */
export const nameOf = (row) => row.form.label || capital(spoken(row.id));

/** @param {Form} ability */
export const timingOf = (ability) => Object.keys(TIMINGS).find((key) => key in ability);

/**
 * A name that an effect can use, from any text.
 * @param {string} text
 */
export const idFrom = (text) => (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("_").replace(/^[\d_]+/, "");

/**
 * The items of a list that a form holds as a text.
 * @param {string} [text]
 */
export const namesIn = (text = "") =>
  text
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);

/**
 * Messages mark names with backticks.
 * @param {string} text
 */
export const withCode = (text) => text.split("`").map((part, at) => (at % 2 ? html("code", {}, part) : part));

/** @param {Form} ability */
export function abilityInWords(ability) {
  const timing = timingOf(ability) ?? "";
  const details = Object.entries(ability).filter(([key]) => ![timing, "label", "help"].includes(key));
  const parts = details.map(([key, value]) => (key === "do" ? value : `${spoken(key)} ${value}`));
  return `${TIMINGS[timing] ?? "…"} ${ability[timing] ?? ""}: ${parts.join("; ")}`;
}

/**
 * True if all of a form is invented, or else the list of the fields that are.
 * @param {Form} form
 */
export function standIns(form) {
  const marked = namesIn(form.stand_in).filter((key) => key.toLowerCase() !== "false");
  return marked[0]?.toLowerCase() === "true" || marked;
}

export const standInMark = () => html("span", { class: "ws-tag ws-stand-in" }, "≈ stand-in");

/**
 * An entry with one value is given as just that.
 * @param {Form} form
 * @param {Input} [input] For the titles of its keys.
 * @returns {string}
 */
export function formInWords(form, input) {
  if (typeof form === "string") return form;
  /** @param {[string, Form]} entry */
  function line([key, inner]) {
    const part = input?.parts?.find((one) => one.key === key);
    const values = typeof inner === "string" ? [] : Object.values(inner);
    const isShort = values.length === 1 && ["type", "is", "start"].some((one) => one in inner);
    const [name, words] = [part?.title ?? spoken(key), formInWords(isShort ? values[0] : inner, part ?? input?.item)];
    if (values.length > 1 && input?.control === "map") return `${name} (${words.replaceAll("\n", ", ")})`;
    return words.includes("\n") ? `${name}:\n${words}`.replaceAll("\n", "\n  ") : words ? `${name}: ${words}` : name;
  }
  return Object.entries(form).map(line).join("\n");
}
