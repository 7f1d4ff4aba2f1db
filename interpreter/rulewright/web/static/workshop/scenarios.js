// Runs the scenarios under the edits, and saves the table's position as one more.

import { dialog, fill, html } from "../dom.js";
import { ask } from "./ask.js";
import { finding } from "./findings.js";
import { run } from "./runs.js";
import { command } from "./store.js";
import { capital, plural, withCode } from "./words.js";

function savePosition() {
  ask({
    title: "Save the position as a scenario",
    about: ["The scenario plays the game at the table again, and checks that the same options and scores come of it. Its file holds every player's secrets."],
    label: "Name of the scenario",
    async submit(name) {
      const saved = await command("save_position", { name });
      const words = withCode(`The scenario is in \`${saved.file}\`. It runs here with the others, and in a terminal with:`);
      dialog("Saved", html("div", { class: "ws-ask" }, html("p", {}, words), html("pre", {}, saved.command)));
    },
  });
}

function failure({ name, clauses, findings }) {
  const rules = clauses.map((clause) => html("p", { class: "faint" }, "The rule: ", withCode(clause)));
  return html("article", { class: "ws-failure" }, html("h3", {}, capital(name)), rules, findings.map((one) => finding({ ...one, word: "Fails" })));
}

function verdict({ stage, done, total, failures }) {
  if (!total) return "There is no scenario to run.";
  const start = stage === "stopped" ? `Stopped after ${done} of ${total}. ` : "";
  if (failures.length) return `✖ ${start}${failures.length} failed, ${done - failures.length} passed.`;
  return `✔ ${start}${plural(done, "scenario")} passed.`;
}

export function scenariosPage() {
  const only = html("input", { type: "search", placeholder: "All of them" });
  const outcome = html("p", { class: "ws-verdict", role: "status" });
  const failures = html("div");

  function show(status) {
    fill(outcome, ["done", "stopped"].includes(status.stage) && verdict(status));
    fill(failures, (status.failures ?? []).map(failure));
  }

  const { buttons, report, draw } = run("scenarios", { verb: "Run the scenarios", noun: "scenarios", show });
  const onsubmit = (event) => (event.preventDefault(), command("test", { only: only.value.trim() }));
  const element = html(
    "section",
    { class: "ws-grid" },
    html("header", {}, html("h2", {}, "Scenarios"), html("button", { class: "ws-end", onclick: savePosition }, "Save the table's position as a scenario")),
    html("p", { class: "faint" }, "A scenario plays a few moves and checks what comes of them. They run with your unsaved edits, so one that fails shows what an edit changes."),
    html("form", { class: "ws-options", onsubmit }, html("label", {}, "Only with this in the name", only), buttons),
    report,
    outcome,
    html("div", { class: "ws-list" }, failures),
  );
  return { element, draw };
}
