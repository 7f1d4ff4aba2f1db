// What the workshop knows, and the order in which it asks: the edit, then names and types, then the design.

import { get, post } from "../api.js";

/** @import { Edits, Form, PlacedFinding, Row, Rules, Table } from "./types.js" */

const TYPING_MS = 200;
const DESIGN_MS = 500;
const SHAPES_THE_TABLES = /^(game|kinds|enums|resources|zones|strategies)\b/;

export const store = {
  rules: /** @type {Rules} */ ({ title: null }),
  /** @type {Edits} */
  edits: { changes: [], forms: {}, onTable: "all", waiting: [], baselines: [] },
  /** @type {PlacedFinding[]} */
  findings: [],
  isBroken: false,
  /** @type {"names" | "design" | null} Null once the findings are those of the latest edit. */
  checking: "names",
  /** @type {Record<string, string>} For each sort of run, that of the rules as they now are. */
  fingerprints: {},
};

/** @type {Record<"forms" | "edits" | "findings", ((path?: string) => void)[]>} */
const watchers = { forms: [], edits: [], findings: [] };
/** @type {Map<string, {form: Form, was: Form}>} */
const unsent = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let typingTimer = 0;
let round = 0;

/**
 * `forms` is told when they have changed other than by typing, with a path if only what is there has.
 * @param {keyof typeof watchers} topic
 * @param {(path?: string) => void} callback
 */
export const watch = (topic, callback) => watchers[topic].push(callback);

/**
 * @param {keyof typeof watchers} topic
 * @param {string} [path]
 */
function tell(topic, path) {
  for (const callback of watchers[topic]) callback(path);
}

/**
 * Requests that change or read the edits go one after the other, so that no answer overtakes another.
 * @template T
 * @param {() => Promise<T>} work
 */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** Resolves when the server has all that was typed. */
export function sent() {
  clearTimeout(typingTimer);
  return inTurn(async () => {
    if (!unsent.size) return;
    for (const [path, { form, was }] of unsent) {
      unsent.delete(path);
      store.edits = await post("workshop/edit", form === null ? { path, remove: true } : { path, form, was });
      if (SHAPES_THE_TABLES.test(path)) store.rules = await get("workshop/rules");
    }
    tell("edits");
    check();
  });
}

/**
 * @param {string} path
 * @param {Form} form
 * @param {Form} [was] The form before this change. The server then takes up only what differs from it.
 */
export function typed(path, form, was) {
  unsent.set(path, { form, was: unsent.has(path) ? unsent.get(path)?.was : was });
  round += 1;
  store.checking = "names";
  tell("findings");
  clearTimeout(typingTimer);
  typingTimer = setTimeout(sent, TYPING_MS);
}

/**
 * @param {string} path
 * @param {Form} form Null removes the definition.
 */
export async function replace(path, form) {
  typed(path, form);
  await sent();
  tell("forms", path);
}

/**
 * Sends a command after all that was typed, and takes up what it did to the edits.
 * @param {string} name
 * @param {object} [body]
 */
export async function command(name, body) {
  await sent();
  return inTurn(async () => {
    const answer = await post(`workshop/${name}`, body);
    store.edits = await get("workshop/edits");
    tell("edits");
    return answer;
  });
}

/**
 * For a command that changes the forms at a path, or all of them.
 * @param {string} name
 * @param {object} body
 * @param {string} [path]
 */
export async function rework(name, body, path) {
  await command(name, body);
  if (!path || SHAPES_THE_TABLES.test(path)) store.rules = await get("workshop/rules");
  tell("forms", path);
  check();
}

/** @param {string} [path] */
export const revert = (path) => rework("revert", { path }, path);

export async function load() {
  await sent();
  await inTurn(async () => {
    const rules = await get("workshop/rules");
    if (rules.title !== null) store.edits = await get("workshop/edits");
    store.rules = rules;
  });
  tell("forms");
  tell("edits");
  if (store.rules.title !== null) check();
}

async function check() {
  const mine = ++round;
  const [errors, fingerprints] = await Promise.all([get("workshop/errors"), get("workshop/fingerprints")]);
  if (mine !== round) return;
  store.fingerprints = fingerprints;
  store.isBroken = errors.length > 0;
  store.findings = store.isBroken ? errors : store.findings.filter((one) => one.severity !== "error");
  store.checking = store.isBroken ? null : "design";
  tell("findings");
  if (store.isBroken) return;
  await new Promise((resolve) => setTimeout(resolve, DESIGN_MS));
  let findings = null;
  while (mine === round && !findings) ({ findings } = await get("workshop/findings"));
  if (mine !== round) return;
  Object.assign(store, { findings, checking: null });
  tell("findings");
}

/**
 * Whether a path is another, or leads into it.
 * @param {string} path
 * @param {string | undefined} outer
 */
export const isWithin = (path, outer) => `${path}.`.startsWith(`${outer}.`);

/**
 * A table's rows with the edits laid over them. A section that is one form always has its row.
 * @param {Table} table
 * @returns {Row[]}
 */
export function rowsOf(table) {
  const { forms } = store.edits;
  if (table.isSingle) {
    const { form: was = {}, source = undefined } = table.rows[0] ?? {};
    const isEdited = table.path in forms;
    const form = isEdited ? (forms[table.path] ?? {}) : was;
    return [{ id: table.path, path: table.path, was, source, state: isEdited ? "edited" : "", form }];
  }
  /** @type {Row[]} */
  const rows = table.rows.map(({ id, form: was, source }) => {
    const path = `${table.path}.${id}`;
    const state = path in forms ? (forms[path] === null ? "removed" : "edited") : "";
    return { id, path, was, source, state, form: forms[path] ?? was };
  });
  for (const [path, form] of Object.entries(forms)) {
    const id = path.slice(table.path.length + 1);
    const isNew = form !== null && isWithin(path, table.path) && !rows.some((row) => row.id === id);
    if (isNew) rows.push({ id, path, was: null, state: "new", form });
  }
  return rows;
}

/** @param {string} path */
export const tableOf = (path) => store.rules.tables.find((table) => isWithin(path, table.path));

/** @param {string} path */
export function rowsAt(path) {
  const table = tableOf(path);
  return table ? rowsOf(table) : [];
}

/** @param {string} path */
export const rowAt = (path) => rowsAt(path).find((row) => row.path === path);

/**
 * The findings at a path or below it.
 * @param {string} path
 */
export const findingsAt = (path) => store.findings.filter(({ paths }) => paths.some((one) => isWithin(one, path)));
