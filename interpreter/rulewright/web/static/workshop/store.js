// What the workshop knows, and the order in which it asks: the edit, then names and types, then the design.

import { get, post } from "../api.js";

const TYPING_MS = 200;
const DESIGN_MS = 500;

export const store = {
  rules: null,
  edits: { changes: [], forms: {}, onTable: "all", waiting: [], baselines: [] },
  findings: [],
  isBroken: false,
  /** "names", "design", or null once the findings are those of the latest edit. */
  checking: "names",
};

const watchers = { forms: [], edits: [], findings: [] };
const unsent = new Map();
let queue = Promise.resolve();
let typingTimer;
let round = 0;

/** `forms` is told when they have changed other than by typing, with a path if only what is there has. */
export const watch = (topic, callback) => watchers[topic].push(callback);

function tell(...topics) {
  for (const topic of topics) for (const callback of watchers[topic]) callback();
}

function tellForm(path) {
  for (const callback of watchers.forms) callback(path);
}

/** Requests that change or read the edits go one after the other, so that no answer overtakes another. */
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
    for (const [path, form] of unsent) {
      unsent.delete(path);
      store.edits = await post("workshop/edit", form ? { path, form } : { path, remove: true });
    }
    tell("edits");
    check();
  });
}

export function typed(path, form) {
  unsent.set(path, form);
  round += 1;
  store.checking = "names";
  tell("findings");
  clearTimeout(typingTimer);
  typingTimer = setTimeout(sent, TYPING_MS);
}

/** A null form removes the definition. */
export async function replace(path, form) {
  typed(path, form);
  await sent();
  tellForm(path);
}

/** Sends a command after all that was typed, and takes up what it did to the edits. */
export async function command(name, body) {
  await sent();
  return inTurn(async () => {
    const answer = await post(`workshop/${name}`, body);
    store.edits = await get("workshop/edits");
    tell("edits");
    return answer;
  });
}

export async function revert(path) {
  await command("revert", { path });
  tellForm(path);
  check();
}

export async function load() {
  await sent();
  await inTurn(async () => {
    const rules = await get("workshop/rules");
    if (rules.title !== null) store.edits = await get("workshop/edits");
    store.rules = rules;
  });
  tell("forms", "edits");
  if (store.rules.title !== null) check();
}

async function check() {
  const mine = ++round;
  const errors = await get("workshop/errors");
  if (mine !== round) return;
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

/** A table's rows with the edits laid over them. `was` is the form in the files, and `state` says how it differs. */
export function rowsOf(table) {
  const { forms } = store.edits;
  const rows = table.rows.map(({ id, form: was, source }) => {
    const path = `${table.path}.${id}`;
    const state = path in forms ? (forms[path] ? "edited" : "removed") : "";
    return { id, path, was, source, state, form: forms[path] ?? was };
  });
  for (const [path, form] of Object.entries(forms)) {
    const id = path.slice(table.path.length + 1);
    const isNew = form && path.startsWith(`${table.path}.`) && !rows.some((row) => row.id === id);
    if (isNew) rows.push({ id, path, was: null, state: "new", form });
  }
  return rows;
}

export const tableOf = (path) => store.rules.tables.find((table) => `${path}.`.startsWith(`${table.path}.`));

export const rowAt = (path) => rowsOf(tableOf(path) ?? { rows: [] }).find((row) => row.path === path);

/** The findings at a path or below it. */
export const findingsAt = (path) =>
  store.findings.filter((finding) => finding.paths.some((one) => `${one}.`.startsWith(`${path}.`)));
