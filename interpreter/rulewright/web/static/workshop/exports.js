// Writes the game as a print-and-play kit, a Tabletop Simulator save or a workbook.

import { address } from "../api.js";
import { html } from "../dom.js";
import { labelled, offer, runPage } from "./runs.js";
import { command, store } from "./store.js";
import { plural, withCode } from "./words.js";

/** @import { Status } from "./types.js" */
/** @typedef {Status & {sort: keyof typeof AFTERWARDS, file?: string | null, pages?: number | null}} Exported */

/** @type {Record<string, string>} */
const SORTS = { "Print-and-play kit": "kit", "Tabletop Simulator save": "tabletop", "Sheets to edit": "sheets" };
const AFTERWARDS = {
  kit: "Print it at 100%, so that the pieces have their true size.",
  tabletop:
    "Put it in Tabletop Simulator's folder `Saves`, and open it under Games, Save & Load. Leave its images where they are.",
  sheets: "Its first tab says how to edit it, and how to read it back.",
};

/** @param {Exported} status */
function outcome({ stage, sort, file, pages }) {
  if (stage === "stopped") return html("p", { role: "status" }, "Stopped.");
  if (stage !== "done") return null;
  if (!file) return html("p", { role: "status" }, "Nothing that is printed has changed.");
  const link = html("a", { href: address("workshop/download", { run: "export" }), download: "" }, "Download it");
  const written = withCode(`Wrote \`${file}\`${pages ? `, with ${plural(pages, "page")}` : ""}. `);
  return [html("p", { class: "ws-verdict", role: "status" }, written, link), html("p", {}, withCode(AFTERWARDS[sort]))];
}

export function exportPage() {
  const [players, paper, changed] = [html("select"), html("select"), html("input", { type: "checkbox" })];
  const onlyChanged = html("label", { class: "ws-tick" }, changed, "Print only what differs from the base game");
  offer(paper, [
    ["a4", "A4"],
    ["letter", "Letter"],
  ]);
  return runPage("export", {
    title: "Export",
    about: "The kit is a PDF to print and cut up. It and the save have your unsaved edits too.",
    verbs: Object.keys(SORTS),
    noun: "",
    fields: [labelled({ Players: players, Paper: paper }), onlyChanged, html("span", { class: "ws-lines-of" })],
    start: (verb) =>
      command("export", {
        sort: SORTS[verb],
        players: Number(players.value),
        paper: paper.value,
        changed: changed.checked,
      }),
    outcome,
    prepare() {
      offer(
        players,
        store.rules.players.toReversed().map((count) => [String(count), String(count)]),
      );
      onlyChanged.hidden = !store.edits.changes.length && !store.rules.expansions.on.length;
      return false;
    },
  });
}
