// One table of definitions, to sort and to filter. A click on a cell opens its field in the editor.

import { fill, html } from "../dom.js";
import { askForNew } from "./adding.js";
import { columnsOf } from "./columns.js";
import { sign } from "./findings.js";
import { findingsAt, rowsOf, tableOf } from "./store.js";
import { capital, nameOf, plural, standInMark, standIns, withCode } from "./words.js";

/** @import { Column } from "./columns.js" */
/** @import { Links, Part, Row, Table } from "./types.js" */

const inOrder = new Intl.Collator("en", { numeric: true }).compare;
const STATES = { edited: "✎ edited", new: "+ new", removed: "− removed" };
const SHOWN = { all: "Show all", standIns: "Only stand-ins", edited: "Only edited", findings: "Only with findings" };
/** @type {Column} */
const NAME = { title: "name", keys: ["label"], style: "name", textOf: () => "" };

/** @param {Row} row */
const hasStandIns = (row) => String(standIns(row.form)) !== "";
/** @type {Record<string, (row: Row) => unknown>} */
const PASSES = {
  all: () => true,
  standIns: hasStandIns,
  edited: (row) => row.state,
  findings: (row) => findingsAt(row.path).length,
};

/**
 * @param {Row} row
 * @param {Column} column
 */
const shown = (row, column) => (column === NAME ? nameOf(row) : column.textOf(row.form) || column.usual || "");

/**
 * The filter and the order outlast a reload.
 * @param {Table} table
 * @param {Links} links
 * @returns {Part}
 */
export function grid(table, { open, opened }) {
  const latest = () => tableOf(table.path) ?? table;
  const filter = html("input", { type: "search", placeholder: "Filter…", "aria-label": "Filter", oninput: draw });
  const only = html(
    "select",
    { "aria-label": "Show", onchange: draw },
    Object.entries(SHOWN).map(([value, words]) => html("option", { value }, words)),
  );
  const [title, about, count] = [html("h2"), html("p", { class: "faint" }), html("span", { class: "faint" })];
  const sheet = html("table", { "aria-label": table.title });
  const legend = html("p", { class: "ws-legend" });
  const add = html("button", { class: "ws-end", onclick: () => askForNew(latest(), open) });
  let sorting = { title: "", direction: 1 };

  function draw() {
    const all = rowsOf(latest());
    const columns = [
      NAME,
      ...columnsOf(latest()).filter((column) => column.required || all.some((row) => column.textOf(row.form))),
    ];
    const words = filter.value.toLowerCase().split(/\s+/);
    const rows = all.filter((row) => {
      const text = [row.id, ...columns.map((column) => shown(row, column))].join("\n").toLowerCase();
      return PASSES[only.value](row) && words.every((/** @type {string} */ word) => text.includes(word));
    });
    const by = columns.find((column) => column.title === sorting.title);
    if (by)
      rows.sort(
        (a, b) =>
          Number(!shown(a, by)) - Number(!shown(b, by)) || sorting.direction * inOrder(shown(a, by), shown(b, by)),
      );
    sheet.style.setProperty("--effects", String(columns.filter(({ style }) => style === "code").length));
    const focused = sheet.contains(document.activeElement) && document.activeElement?.getAttribute("data-focus");
    const nothing = html(
      "tr",
      {},
      html("td", { colspan: columns.length, class: "faint" }, all.length ? "Nothing matches." : "There are none yet."),
    );
    fill(
      sheet,
      html("thead", {}, html("tr", {}, columns.map(heading))),
      html("tbody", {}, rows.length ? rows.map((row) => line(row, columns)) : nothing),
    );
    if (focused)
      /** @type {HTMLElement | null} */ (sheet.querySelector(`[data-focus="${CSS.escape(focused)}"]`))?.focus();
    fill(title, latest().title);
    fill(about, withCode(latest().about));
    fill(add, `+ New ${latest().noun}`);
    fill(count, rows.length < all.length ? `${rows.length} of ${all.length}` : plural(all.length, "row"));
    const invented = all.some(hasStandIns) && [
      standInMark(),
      " or ≈ marks a value that was invented, since the printed one is not known.",
    ];
    fill(legend, all.length > 0 && "Click a value to change it. ", invented);
  }

  /** @param {Column} column */
  function heading({ title }) {
    const direction = sorting.title === title ? sorting.direction : 0;
    const sort = () => {
      sorting = { title, direction: -direction || 1 };
      draw();
    };
    return html(
      "th",
      { scope: "col", "aria-sort": direction ? (direction > 0 ? "ascending" : "descending") : null },
      html(
        "button",
        { onclick: sort, "data-focus": title },
        capital(title),
        html("span", { "aria-hidden": "true" }, ["▼", "↕", "▲"][direction + 1]),
      ),
    );
  }

  /**
   * @param {Row} row
   * @param {Column[]} columns
   */
  function line(row, [, ...columns]) {
    const name = html(
      "th",
      { scope: "row", onclick: () => open(row.path) },
      html("button", { "data-focus": row.path }, nameOf(row)),
      sign(findingsAt(row.path)),
      standIns(row.form) === true && standInMark(),
      row.state && html("span", { class: "ws-tag ws-edited" }, STATES[row.state]),
    );
    return html(
      "tr",
      { class: row.state, "aria-current": opened() === row.path && "true" },
      name,
      columns.map((column) => cell(row, column)),
    );
  }

  /**
   * @param {Row} row
   * @param {Column} column
   */
  function cell(row, column) {
    const [{ keys, style }, text, marked] = [column, column.textOf(row.form), standIns(row.form)];
    const was = row.was === null ? text : column.textOf(row.was);
    const isStandIn = marked !== true && keys.some((key) => marked.includes(key));
    const key = keys.find((one) => one in row.form) ?? keys[0];
    return html(
      "td",
      {
        class: `ws-${style} ${was === text ? "" : "changed"}`,
        title: was !== text && `Was: ${was || "empty"}`,
        onclick: () => open(row.path, key && `${row.path}.${key}`),
      },
      html(
        "div",
        { class: text ? null : "faint" },
        was !== text && (style === "line" && was ? [html("s", {}, was), " "] : "✎ "),
        isStandIn
          ? html("span", { class: "ws-invented", title: "A stand-in" }, "≈ ", shown(row, column))
          : shown(row, column),
        sign(keys.flatMap((one) => findingsAt(`${row.path}.${one}`))),
      ),
    );
  }

  const header = html("header", {}, title, count, filter, only, add);
  return {
    element: html("section", { class: "ws-grid" }, header, about, html("div", { class: "ws-sheet" }, sheet), legend),
    draw,
  };
}
