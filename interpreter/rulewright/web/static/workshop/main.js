// The workshop tab: the tools above, the parts of the game on the left, the open page, and the editor on the right.

import { listen } from "../api.js";
import { fill, html } from "../dom.js";
import { bar } from "./bar.js";
import { findingsPage } from "./checks.js";
import { editor } from "./editor.js";
import { editsPage } from "./edits.js";
import { exportPage } from "./exports.js";
import { sign } from "./findings.js";
import { grid } from "./grid.js";
import { comparePage, simulationPage } from "./lab.js";
import { scenariosPage } from "./scenarios.js";
import { startForms } from "./start.js";
import { findingsAt, isWithin, load, rowAt, rowsOf, store, tableOf, watch } from "./store.js";
import { trainPage } from "./train.js";
import { tunePage } from "./tune.js";

/** @import { Finding, Links, Part } from "./types.js" */

/** @type {Record<string, [string, (links: Links) => Part]>} */
const TOOLS = {
  edits: ["Unsaved edits", editsPage],
  findings: ["Findings", findingsPage],
  scenarios: ["Scenarios", scenariosPage],
  simulation: ["Balance report", simulationPage],
  compare: ["Compare", comparePage],
  tune: ["Tune", tunePage],
  train: ["Train a bot", trainPage],
  export: ["Export", exportPage],
};
/** The editor stays open beside these. */
const LISTS = ["edits", "findings"];

/** @type {Links} */
const links = { open, show, opened: () => editing?.path };
const tools = html("nav", { class: "ws-toolbar", "aria-label": "Tools" });
const nav = html("nav", { class: "ws-nav", "aria-label": "Parts of the game" });
const middle = html("div", { class: "ws-middle" });
const side = html("div", { class: "ws-side" });
const top = bar(links);
const frame = html("div", { class: "ws" }, top.element, nav, tools, middle, side);
/** @type {Map<string, Part>} */
const pages = new Map();
let current = sessionStorage.getItem("workshop-page") ?? "";
/** @type {ReturnType<typeof editor> | null} */
let editing = null;

/** @param {string} name */
function show(name) {
  const table = tableOf(name);
  current = name;
  sessionStorage.setItem("workshop-page", name);
  if (table?.isSingle) {
    if (editing?.path !== name || !middle.contains(editing.element)) setEditor(name);
  } else {
    const page = pages.get(name) ?? (table ? grid(table, links) : TOOLS[name][1](links));
    pages.set(name, page);
    if (editing && (middle.contains(editing.element) || !(LISTS.includes(name) || isWithin(editing.path, name))))
      setEditor(null);
    if (middle.firstChild !== page.element) fill(middle, page.element);
  }
  draw();
}

/** @param {string | null | undefined} path */
function setEditor(path) {
  const [table, row] = [tableOf(path ?? ""), rowAt(path ?? "")];
  const isThePage = path === current;
  editing = table && row ? editor(table, row, isThePage ? undefined : () => open(null)) : null;
  fill(side);
  if (editing) fill(isThePage ? middle : side, editing.element);
}

/** @type {Links["open"]} */
function open(path, field) {
  const closed = editing?.path;
  if (path !== closed) setEditor(path);
  draw();
  middle.querySelector("[aria-current] > th")?.scrollIntoView({ block: "nearest" });
  if (editing) editing.focus(field);
  else focusOn(middle, `[data-focus="${CSS.escape(closed ?? "")}"]`);
}

/**
 * @param {HTMLElement} within
 * @param {string} selector
 */
const focusOn = (within, selector) => /** @type {HTMLElement | null} */ (within.querySelector(selector))?.focus();

/**
 * @param {string} name
 * @param {string} title
 * @param {number} count
 * @param {Finding[]} findings
 */
const entry = (name, title, count, findings) =>
  html(
    "button",
    { "aria-current": name === current && "page", "data-page": name, onclick: () => show(name) },
    html("span", {}, title),
    sign(findings),
    html("small", {}, count || ""),
  );

function drawNav() {
  const focused = frame.contains(document.activeElement) && document.activeElement?.getAttribute("data-page");
  /** @type {Record<string, number>} */
  const counts = { edits: store.edits.changes.length, findings: store.findings.length };
  fill(
    tools,
    Object.entries(TOOLS).map(([name, [title]]) =>
      entry(name, title, counts[name], name === "findings" ? store.findings : []),
    ),
  );
  const entries = store.rules.tables.map((table, at, all) => [
    table.group !== all[at - 1]?.group && html("h3", {}, table.group),
    entry(table.path, table.title, table.isSingle ? 0 : rowsOf(table).length, findingsAt(table.path)),
  ]);
  fill(nav, entries);
  if (focused) focusOn(frame, `[data-page="${CSS.escape(focused)}"]`);
}

function draw() {
  if (store.rules.title === null) return;
  drawNav();
  for (const part of [top, pages.get(current), editing]) part?.draw();
}

/** @param {HTMLElement} element */
export async function mount(element) {
  let game = "";
  watch("forms", async (path) => {
    const { id, title, tables } = store.rules;
    if (title === null) return fill(element, html("h2", { class: "ws-welcome" }, "Make a game"), await startForms());
    if (!frame.isConnected) fill(element, frame);
    if (game !== id) {
      for (const name of pages.keys()) if (!(name in TOOLS)) pages.delete(name);
      [current, game, editing] = [game ? "" : current, id, null];
    }
    // Another definition may have been opened, and typed in, while the server was answering.
    if (!path || isWithin(path, editing?.path)) {
      const focused = document.activeElement?.closest(".ws-field")?.getAttribute("data-path");
      const scrolled = editing?.element.querySelector(".ws-form")?.scrollTop ?? 0;
      setEditor(editing?.path);
      editing?.element.querySelector(".ws-form")?.scrollTo(0, scrolled);
      if (focused) editing?.focus(focused);
    }
    const first =
      tables.find((table) => table.path.startsWith("components.") && table.rows.length > 1)?.path ?? "actions";
    show(current in TOOLS || tableOf(current) ? current : first);
  });
  watch("edits", draw);
  watch("findings", draw);
  listen("workshop", load);
  await load();
}
