// The dialog that adds a definition to a table.

import { html } from "../dom.js";
import { ask } from "./ask.js";
import { emptyForm } from "./form.js";
import { replace, rowsAt, rowsOf, store } from "./store.js";
import { idFrom, nameOf, namesIn, spoken } from "./words.js";

/** @import { Form, Links, Table } from "./types.js" */

/** @param {string[]} options */
const picker = (options) =>
  html(
    "select",
    {},
    options.map((words) => html("option", {}, words)),
  );

/**
 * @param {Table} table
 * @param {Links["open"]} open
 */
export function askForNew(table, open) {
  const rows = rowsOf(table);
  /** @type {[string, Form][]} */
  const copies = rows.map((row) => [`A copy of ${nameOf(row)}`, row.form]);
  const starts = [...Object.entries(table.starts ?? { "An empty form": emptyForm(table.form) }), ...copies];
  const model = picker(starts.map(([words]) => words));
  // An action is never offered until a phase lists it.
  const phases =
    table.path === "actions" ? rowsAt("phases").filter(({ form, state }) => form.actions && state !== "removed") : [];
  const offeredIn = picker(["No phase yet", ...phases.map(nameOf)]);
  offeredIn.selectedIndex = phases.length === 1 ? 1 : 0;
  const isComponent = table.path.startsWith("components.");
  const rivals = isComponent ? store.rules.tables.filter(({ path }) => path.startsWith("components.")) : [table];
  let id = "";

  /** @param {string} name */
  async function submit(name) {
    id = idFrom(name);
    if (!id) return "The name needs a letter.";
    if (rivals.flatMap(rowsOf).some((row) => row.id === id)) return "That name is taken.";
    let [, form] = starts[model.selectedIndex];
    if (table.form.parts?.some(({ key }) => key === "label")) {
      const { stand_in: _, label: __, ...rest } = form;
      form = name === spoken(id) ? rest : { label: name, ...rest };
    }
    await replace(`${table.path}.${id}`, form);
    const phase = phases[offeredIn.selectedIndex - 1];
    if (phase) await replace(phase.path, { ...phase.form, actions: [...namesIn(phase.form.actions), id].join(", ") });
  }

  ask(
    { title: `New ${table.noun}`, verb: "Add", submit, afterwards: () => open(`${table.path}.${id}`) },
    starts.length > 1 && html("label", {}, "Start from", model),
    phases.length > 0 && html("label", {}, "Offer it in the phase", offeredIn),
  );
}
