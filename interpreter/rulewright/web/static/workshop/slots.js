// A slot is a place in the form that is open. Setting one makes a new form, and leaves the old one as it was.

/** @import { Form } from "./types.js" */

/**
 * @typedef {object} Slot
 * @property {string} definition The path of the whole form.
 * @property {string[]} keys From there to this place.
 * @property {() => Form} get
 * @property {(value: Form) => void} set Undefined takes the key out.
 */

/** @param {Slot} slot */
export const pathOf = (slot) => [slot.definition, ...slot.keys].join(".");

/**
 * @param {Form} form
 * @param {string} key
 * @returns {Form}
 */
export const partOf = (form, key) => (form && Object.hasOwn(form, key) ? form[key] : undefined);

/**
 * @param {Form} form
 * @param {string} key
 * @param {Form} value
 * @returns {Form}
 */
export function withPart(form, key, value) {
  if (Array.isArray(form)) return form.with(Number(key), value).filter((item) => item !== undefined);
  return Object.fromEntries(Object.entries({ ...form, [key]: value }).filter(([, part]) => part !== undefined));
}

/**
 * @param {Slot} slot
 * @param {string} key
 * @returns {Slot}
 */
export const inner = (slot, key) => ({
  definition: slot.definition,
  keys: [...slot.keys, key],
  get: () => partOf(slot.get(), key),
  set: (value) => slot.set(withPart(slot.get(), key, value)),
});
