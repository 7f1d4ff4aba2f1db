// The columns of a table of definitions, and what each says of a form.

import { partOf } from "./slots.js";
import { abilityInWords, formInWords, spoken } from "./words.js";

/** @import { Form, Input, Table } from "./types.js" */

/**
 * @typedef {object} Column
 * @property {string} title
 * @property {string[]} keys Those of the form that it shows. With none, it shows all of the form.
 * @property {string} style
 * @property {(form: Form) => string} textOf
 * @property {string} [usual] What holds if it is empty.
 * @property {boolean} [required]
 */

const NO_COLUMN = ["label", "stand_in", "by_face", "abilities", "drawing", "origin", "legend", "links", "cells"];

/**
 * What a component says for all its faces, and then for each face that says something.
 * @param {(form: Form) => string} textOf
 * @returns {(form: Form) => string}
 */
const withFaces = (textOf) => (form) => {
  const faces = Object.entries(form.by_face ?? {}).filter(([, face]) => textOf(face));
  return [textOf(form), ...faces.map(([name, face]) => `${spoken(name)}: ${textOf(face)}`)].filter(Boolean).join("\n");
};

/** @param {Form} form */
const abilitiesInWords = (form) =>
  [form.ability, ...Object.values(form.abilities ?? {})].filter(Boolean).map(abilityInWords).join("\n");

/**
 * @param {Input} part
 * @returns {Column}
 */
function columnFor(part) {
  const { key, title, control, required, default: usual } = part;
  if (control === "ability")
    return { title, keys: [key, "abilities"], style: "code", textOf: withFaces(abilitiesInWords) };
  const style = ["map", "group", "list"].includes(control) ? "lines" : control === "choice" ? "line" : control;
  return {
    title,
    keys: [key],
    style,
    required,
    usual,
    textOf: withFaces((form) => formInWords(partOf(form, key) ?? "", part)),
  };
}

/**
 * All but the name.
 * @param {Table} table
 * @returns {Column[]}
 */
export function columnsOf({ form: { control, title, parts = [] } }) {
  if (control === "group") return parts.filter(({ key }) => key && !NO_COLUMN.includes(key)).map(columnFor);
  if (control === "ability") return [{ title: "rule", keys: [], style: "code", textOf: abilityInWords }];
  return [{ title, keys: [], style: "lines", textOf: formInWords }];
}
