// Forms and names, put as a designer would say them.

import { html } from "../dom.js";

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

export const spoken = (id) => id.replaceAll("_", " ");
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const nameOf = (row) => row.form.label || capital(spoken(row.id));
export const timingOf = (ability) => Object.keys(TIMINGS).find((key) => key in ability);

/** A name that an effect can use, from any text. */
export const idFrom = (text) => (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("_").replace(/^[\d_]+/, "");

/** Messages mark names with backticks. */
export const withCode = (text) => text.split("`").map((part, at) => (at % 2 ? html("code", {}, part) : part));

/** Each ability of a form, with the keys that lead to it. A special rule is itself one. */
export function abilitiesOf(form, table) {
  if (table.path === "rules") return [{ keys: [], ability: form }];
  const named = Object.entries(form.abilities ?? {}).map(([name, ability]) => ({ keys: ["abilities", name], ability }));
  return [...(form.ability ? [{ keys: ["ability"], ability: form.ability }] : []), ...named];
}

/** What a component says for all its faces, and then for each face that says something. */
export function withFaces(form, wordsOf) {
  const faces = Object.entries(form.by_face ?? {}).filter(([, face]) => wordsOf(face));
  return [wordsOf(form), ...faces.map(([name, face]) => `${spoken(name)}: ${wordsOf(face)}`)].filter(Boolean).join("\n");
}

export function abilityInWords(ability) {
  const timing = timingOf(ability);
  const details = Object.entries(ability).filter(([key]) => ![timing, "label", "help"].includes(key));
  const parts = details.map(([key, value]) => (key === "do" ? value : `${spoken(key)} ${value}`));
  return `${TIMINGS[timing] ?? "…"} ${ability[timing] ?? ""}: ${parts.join("; ")}`;
}

/** True if all of a form is invented, or else the list of the fields that are. */
export function standIns(form) {
  const marked = form.stand_in ?? "false";
  return marked.toLowerCase() === "true" || marked.split(/[\s,[\]]+/).filter((key) => key && key.toLowerCase() !== "false");
}

export const standInMark = () => html("span", { class: "ws-tag ws-stand-in" }, "≈ stand-in");

export function formInWords(value) {
  if (typeof value === "string") return value;
  const line = ([key, inner]) => `${spoken(key)}: ${formInWords(inner).replaceAll("\n", "\n  ")}`;
  return Object.entries(value).map(line).join("\n");
}
