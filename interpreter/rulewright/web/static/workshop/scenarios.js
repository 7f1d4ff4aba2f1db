// Runs the scenarios under the edits, and saves the table's position as one more.

import { dialog, html } from "../dom.js";
import { ask } from "./ask.js";
import { finding } from "./findings.js";
import { hasEnded, labelled, runPage } from "./runs.js";
import { command } from "./store.js";
import { capital, plural, withCode } from "./words.js";

/** @import { Finding, Status } from "./types.js" */
/** @typedef {{name: string, clauses: string[], findings: Finding[], command: string | null}} Failure */
/** @typedef {Status & {failures?: Failure[]}} Verdicts */

function savePosition() {
  ask({
    title: "Save the position as a scenario",
    about:
      "The scenario plays the game at the table again, and checks that the same options and scores come of it. Its file holds every player's secrets.",
    label: "Name of the scenario",
    async submit(name) {
      const saved = await command("save_position", { name });
      const words = withCode(
        `The scenario is in \`${saved.file}\`. It runs here with the others, and in a terminal with:`,
      );
      dialog("Saved", html("div", { class: "ws-ask" }, html("p", {}, words), html("pre", {}, saved.command)));
    },
  });
}

/** @param {Failure} failure */
function failure({ name, clauses, findings, command }) {
  const rules = clauses.map((clause) => html("p", { class: "faint" }, "The rule: ", withCode(clause)));
  const again =
    command && html("p", { class: "ws-source" }, "This shows it in a terminal: ", html("code", {}, command));
  const reasons = findings.map((one) => finding({ ...one, word: "Fails" }));
  return html("article", { class: "ws-failure" }, html("h3", {}, capital(name)), rules, reasons, again);
}

/** @param {Verdicts} verdicts */
function verdict({ stage, done, total, failures = [] }) {
  if (!total) return "There is no scenario to run. Play to a position at the table, and save it as one.";
  const start = stage === "stopped" ? `Stopped after ${done} of ${total}. ` : "";
  if (failures.length) return `✖ ${start}${failures.length} failed, ${done - failures.length} passed.`;
  return `✔ ${start}${plural(done, "scenario")} passed.`;
}

export function scenariosPage() {
  const only = html("input", { type: "search", placeholder: "All of them" });
  return runPage("scenarios", {
    title: "Scenarios",
    about:
      "A scenario plays a few moves and checks what comes of them. They run with your unsaved edits, so one that fails shows what an edit changes.",
    verbs: ["Run the scenarios"],
    noun: "scenarios",
    tools: html("button", { class: "ws-end", onclick: savePosition }, "Save the table's position as a scenario"),
    fields: labelled({ "Only with this in the name": only }),
    start: () => command("test", { only: only.value.trim() }),
    /** @param {Verdicts} status */
    outcome: (status) => [
      html("p", { class: "ws-verdict", role: "status" }, hasEnded(status) && verdict(status)),
      html("div", { class: "ws-list" }, (status.failures ?? []).map(failure)),
    ],
  });
}
