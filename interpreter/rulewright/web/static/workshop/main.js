// The workshop tab: a list of pages on the left, the open page in the middle, and the editor on the right.

import { listen } from "../api.js";
import { fill, html } from "../dom.js";
import { findingsPage } from "./checks.js";
import { comparePage } from "./compare.js";
import { editor } from "./editor.js";
import { bar, editsPage } from "./edits.js";
import { sign } from "./findings.js";
import { grid } from "./grid.js";
import { scenariosPage } from "./scenarios.js";
import { findingsAt, load, rowAt, rowsOf, store, tableOf, watch } from "./store.js";

const TOOLS = {
  edits: ["Unsaved edits", editsPage],
  findings: ["Findings", findingsPage],
  scenarios: ["Scenarios", scenariosPage],
  compare: ["Compare", comparePage],
};

const nav = html("nav", { class: "ws-nav", "aria-label": "Workshop" });
const middle = html("div", { class: "ws-middle" });
const side = html("div", { class: "ws-side" });
const events = html("datalist", { id: "ws-events" });
const top = bar(show);
const frame = html("div", { class: "ws" }, top.element, nav, middle, side, events);
const pages = new Map();
let current = sessionStorage.getItem("workshop-page");
let editing = null;

const links = { open, opened: () => editing?.path };
const tableNamed = (path) => store.rules.tables.find((table) => table.path === path);

function show(name) {
  current = name;
  sessionStorage.setItem("workshop-page", name);
  if (!pages.has(name)) {
    pages.set(name, name in TOOLS ? TOOLS[name][1](links) : grid(() => tableNamed(name), links));
  }
  if (middle.firstChild !== pages.get(name).element) fill(middle, pages.get(name).element);
  if (editing && !["edits", "findings", tableOf(editing.path)?.path].includes(name)) setEditor(null);
  draw();
}

function setEditor(path) {
  editing = path && rowAt(path) ? editor(path, () => open(null)) : null;
  fill(side, editing?.element);
}

function open(path, field) {
  const closed = editing?.path;
  if (path !== closed) setEditor(path);
  draw();
  middle.querySelector("[aria-current] > th")?.scrollIntoView({ block: "nearest" });
  if (editing) editing.focus(field);
  else middle.querySelector(`[data-focus="${CSS.escape(closed)}"]`)?.focus();
}

function drawNav() {
  const entry = (name, title, count, findings) =>
    html(
      "button",
      { "aria-current": name === current && "page", "data-page": name, onclick: () => show(name) },
      html("span", {}, title),
      sign(findings),
      html("small", {}, count || ""),
    );
  const tables = (isWanted) =>
    store.rules.tables
      .filter(({ path }) => path.startsWith("components.") === isWanted)
      .map((table) => entry(table.path, table.title, rowsOf(table).length, findingsAt(table.path)));
  const counts = { edits: store.edits.changes.length, findings: store.findings.length };
  const tools = Object.entries(TOOLS).map(([name, [title]]) => entry(name, title, counts[name], name === "findings" ? store.findings : []));
  const focused = nav.contains(document.activeElement) && document.activeElement.dataset.page;
  const groups = Object.entries({ "Your changes": tools, Rules: tables(false), Components: tables(true) });
  fill(nav, groups.map(([title, entries]) => entries.length > 0 && [html("h3", {}, title), entries]));
  if (focused) nav.querySelector(`[data-page="${CSS.escape(focused)}"]`)?.focus();
}

function draw() {
  if (!store.rules?.title) return;
  drawNav();
  for (const part of [top, pages.get(current), editing]) part?.draw();
}

export async function mount(element) {
  let title;
  watch("forms", (path) => {
    if (store.rules.title === null) return fill(element, html("p", { class: "ws-empty" }, "Pick a game at the table first."));
    if (!frame.isConnected) fill(element, frame);
    if (title !== store.rules.title) for (const name of pages.keys()) if (!(name in TOOLS)) pages.delete(name);
    title = store.rules.title;
    // Another definition may have been opened, and typed in, while the server was answering.
    if (!path || `${path}.`.startsWith(`${editing?.path}.`)) {
      const focused = document.activeElement.closest(".ws-field")?.dataset.path;
      setEditor(editing?.path);
      if (focused) editing?.focus(focused);
    }
    fill(events, store.rules.events.map((name) => html("option", { value: name })));
    const fullest = store.rules.tables.find((table) => table.rows.length > 1) ?? tableNamed("actions");
    show(current in TOOLS || tableNamed(current) ? current : fullest.path);
  });
  watch("edits", draw);
  watch("findings", draw);
  listen("workshop", load);
  await load();
}
