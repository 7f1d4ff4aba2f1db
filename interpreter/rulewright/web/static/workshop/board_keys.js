// Which keys a board's form has, given its shape.

import { store, tableOf } from "./store.js";

/** @import { Form, Input } from "./types.js" */

/** These are set by clicking the drawing. */
const DRAWN = ["drawing", "origin", "legend", "links", "cells"];

/** @param {string} shape */
const startOf = (shape) => Object.values(tableOf("boards")?.starts ?? {}).find((form) => form.shape === shape);

/** @param {string} shape */
function keysOf(shape) {
  const { sizes = [], options = [] } = store.rules.shapes[shape] ?? {};
  return [...sizes.flat(), ...options, ...(sizes.flat().includes("drawing") ? ["origin", "legend"] : [])];
}

/** @param {string} shape */
const foreignTo = (shape) =>
  Object.keys(store.rules.shapes)
    .flatMap(keysOf)
    .filter((key) => !keysOf(shape).includes(key));

/**
 * @param {Form} form
 * @param {string[]} keys
 */
const without = (form, keys) => Object.fromEntries(Object.entries(form).filter(([key]) => !keys.includes(key)));

/**
 * @param {Input[]} parts
 * @param {Form} form
 */
export function boardParts(parts, form) {
  const own = parts.filter(({ key }) => form[key] || !foreignTo(form.shape).includes(key));
  const unused = form.drawing ? (store.rules.shapes[form.shape]?.sizes.flat() ?? []) : [];
  return own.map((part) => ([...DRAWN, ...unused].includes(part.key) ? { ...part, isRare: true } : part));
}

/**
 * A new shape starts with a size of its own, and one way to give the size takes the place of the others.
 * @param {Form} was
 * @param {Form} form
 * @returns {Form}
 */
export function withOneShape(was, form) {
  if (form.shape !== was.shape) return { ...without(form, [...foreignTo(""), "cells"]), ...startOf(form.shape) };
  const sizes = store.rules.shapes[form.shape]?.sizes ?? [];
  const given = sizes.find((keys) => keys.some((key) => form[key] && form[key] !== was[key]));
  const rivals = sizes.flatMap((keys) => (given && keys !== given ? keys : [])).filter((key) => key in form);
  return rivals.length ? without(form, [...rivals, ...(rivals.includes("drawing") ? ["origin", "legend"] : [])]) : form;
}
