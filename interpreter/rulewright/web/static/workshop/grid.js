// One table of definitions, to sort and to filter. A click on a cell opens its field in the editor.

import { dialog, fill, html } from "../dom.js";
import { sign } from "./findings.js";
import { findingsAt, replace, rowsOf, store } from "./store.js";
import { abilitiesOf, abilityInWords, capital, idFrom, nameOf, plural, standInMark, standIns, withCode, withFaces } from "./words.js";

const inOrder = new Intl.Collator("en", { numeric: true }).compare;
const STATES = { edited: "✎ edited", new: "+ new", removed: "− removed" };
const ABILITIES = { key: "abilities", title: "ability", input: "code", default: "" };
const NAME = { key: "label", title: "name" };

function textOf(form, column, table) {
  if (column.key === NAME.key) return form[column.key] ?? "";
  if (column !== ABILITIES) return withFaces(form, (face) => face[column.key] ?? "");
  return withFaces(form, (face) => abilitiesOf(face, table).map(({ ability }) => abilityInWords(ability)).join("\n"));
}

/** `latest` gives the table as it now is, so that the filter and the order outlast a reload. */
export function grid(latest, { open, opened }) {
  let table = latest();
  const filter = html("input", { type: "search", placeholder: "Filter…", "aria-label": "Filter", oninput: draw });
  const only = html(
    "select",
    { "aria-label": "Show", onchange: draw },
    Object.entries({ all: "Show all", standIns: "Only stand-ins", edited: "Only edited", findings: "Only with findings" })
      .map(([value, words]) => html("option", { value }, words)),
  );
  const count = html("span", { class: "faint" });
  const sheet = html("table", { "aria-label": table.title });
  const legend = html("p", { class: "ws-legend" });
  const add = html("button", { class: "ws-end", onclick: () => askName(table, open) }, `+ New ${table.noun}`);
  const shown = (row, column) => (column === NAME ? nameOf(row) : textOf(row.form, column, table) || column.default);
  let sorting = { key: null, direction: 1 };

  const hasStandIns = (row) => standIns(row.form) === true || standIns(row.form).length > 0;
  const passes = { all: () => true, standIns: hasStandIns, edited: (row) => row.state, findings: (row) => findingsAt(row.path).length };

  function draw() {
    table = latest();
    const all = rowsOf(table);
    const isUsed = (column) => all.some((row) => textOf(row.form, column, table));
    const others = table.columns.filter(({ key }) => key !== "label");
    const columns = [NAME, ...[...others, ABILITIES].filter((column) => column.required || isUsed(column))];
    const words = filter.value.toLowerCase().split(/\s+/);
    const rows = all.filter((row) => {
      const text = [row.id, ...columns.map((column) => shown(row, column))].join("\n").toLowerCase();
      return passes[only.value](row) && words.every((word) => text.includes(word));
    });
    const by = columns.find(({ key }) => key === sorting.key);
    if (by) rows.sort((a, b) => !shown(a, by) - !shown(b, by) || sorting.direction * inOrder(shown(a, by), shown(b, by)));
    sheet.style.setProperty("--effects", columns.filter(({ input }) => input === "code").length);
    const focused = sheet.contains(document.activeElement) && document.activeElement.dataset.focus;
    const nothing = html("tr", {}, html("td", { colspan: columns.length, class: "faint" }, all.length ? "Nothing matches." : "There are none yet."));
    fill(sheet, html("thead", {}, html("tr", {}, columns.map(heading))), html("tbody", {}, rows.length ? rows.map((row) => line(row, columns)) : nothing));
    if (focused) sheet.querySelector(`[data-focus="${CSS.escape(focused)}"]`)?.focus();
    fill(count, rows.length < all.length ? `${rows.length} of ${all.length}` : plural(all.length, "row"));
    fill(legend, "Click a value to change it. ", all.some(hasStandIns) && [standInMark(), " or ≈ marks a value that was invented, since the printed one is not known."]);
  }

  function heading({ key, title }) {
    const direction = sorting.key === key ? sorting.direction : 0;
    const sort = () => {
      sorting = { key, direction: -direction || 1 };
      draw();
    };
    return html(
      "th",
      { scope: "col", "aria-sort": direction ? (direction > 0 ? "ascending" : "descending") : null },
      html("button", { onclick: sort, "data-focus": key }, capital(title), html("span", { "aria-hidden": "true" }, ["▼", "↕", "▲"][direction + 1])),
    );
  }

  function line(row, [, ...columns]) {
    const name = html(
      "th",
      { scope: "row", onclick: () => open(row.path) },
      html("button", { "data-focus": row.path }, nameOf(row)),
      sign(findingsAt(row.path)),
      standIns(row.form) === true && standInMark(),
      row.state && html("span", { class: "ws-tag ws-edited" }, STATES[row.state]),
    );
    return html("tr", { class: row.state, "aria-current": opened() === row.path && "true" }, name, columns.map((column) => cell(row, column)));
  }

  function cell(row, column) {
    const text = textOf(row.form, column, table);
    const was = row.was ? textOf(row.was, column, table) : text;
    const keys = column === ABILITIES ? ["ability", "abilities"] : [column.key];
    const isStandIn = standIns(row.form) !== true && keys.some((key) => standIns(row.form).includes(key));
    const key = keys.find((one) => one in row.form) ?? keys[0];
    return html(
      "td",
      { class: `ws-${column.input} ${was === text ? "" : "changed"}`, title: was !== text && `Was: ${was || "empty"}`, onclick: () => open(row.path, `${row.path}.${key}`) },
      html(
        "div",
        { class: text ? null : "faint" },
        was !== text && (column.input === "line" && was ? [html("s", {}, was), " "] : "✎ "),
        isStandIn ? html("span", { class: "ws-invented", title: "A stand-in" }, "≈ ", shown(row, column)) : shown(row, column),
        sign(keys.flatMap((one) => findingsAt(`${row.path}.${one}`))),
      ),
    );
  }

  const element = html(
    "section",
    { class: "ws-grid" },
    html("header", {}, html("h2", {}, table.title), count, filter, only, add),
    table.about && html("p", { class: "faint" }, withCode(table.about)),
    html("div", { class: "ws-sheet" }, sheet),
    legend,
  );
  return { element, draw };
}

function askName(table, open) {
  const rows = rowsOf(table);
  const name = html("input", { required: true, autofocus: true, maxlength: 80 });
  const model = html("select", {}, html("option", { value: "" }, "An empty form"), rows.map((row, at) => html("option", { value: at }, `A copy of ${nameOf(row)}`)));
  const trouble = html("p", { class: "ws-trouble", role: "alert" });
  const rivals = table.path.startsWith("components.") ? store.rules.tables.filter((one) => one.path.startsWith("components.")) : [table];

  async function onsubmit(event) {
    event.preventDefault();
    const id = idFrom(name.value);
    if (!id) return fill(trouble, "The name needs a letter.");
    if (rivals.flatMap(rowsOf).some((row) => row.id === id)) return fill(trouble, "That name is taken.");
    const { stand_in: _, ...form } = rows[model.value]?.form ?? {};
    await replace(`${table.path}.${id}`, { ...form, label: name.value.trim() });
    box.close();
    open(`${table.path}.${id}`);
  }

  const box = dialog(
    `New ${table.noun}`,
    html("form", { class: "ws-ask", onsubmit }, html("label", {}, "Name", name), html("label", {}, "Start from", model), trouble, html("button", { class: "primary" }, "Add")),
  );
}
