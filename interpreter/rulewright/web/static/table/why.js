// Answers "why?": for an option that is missing, and for a number.

/** @import { Counter, Line } from "./types.js" */
import { post } from "../api.js";
import { html } from "../dom.js";
import { logLine } from "./log.js";
import { popUp } from "./popups.js";

/** The interpreter quotes the rules between backticks. @param {string} text */
export const quoting = (text) => text.split("`").map((part, n) => (n % 2 ? html("code", {}, part) : part));

/** @param {Element} anchor @param {string} ask @param {string | undefined} name @param {number} version */
export async function whyNot(anchor, ask, name, version) {
  const { reason, rule } = await post("table/why_not", { ask, version });
  const source = rule && [
    html("pre", {}, rule.text),
    html(
      "small",
      { class: "faint", title: rule.file },
      `${rule.file.split(/[\\/]/).slice(-2).join("/")}, line ${rule.line}`,
    ),
  ];
  popUp(anchor, html("h3", {}, `Why not ${name ?? "this"}?`), html("p", {}, quoting(reason)), source);
}

/** @param {Element} anchor @param {Counter} counter */
export async function whyNumber(anchor, counter) {
  const changes = await post("table/why", counter.why);
  /** @param {Line & {after?: string, modifiers: Line[]}} change */
  const entry = (change) =>
    html(
      "li",
      {},
      change.after && html("small", { class: "faint" }, change.after),
      change.modifiers.map(logLine),
      logLine(change),
    );
  popUp(
    anchor,
    html("h3", {}, `${counter.label} ${counter.value}`),
    changes.length
      ? [
          html("small", { class: "faint" }, "What changed it, the latest first"),
          html("ol", {}, changes.reverse().map(entry)),
        ]
      : html("p", {}, "Nothing that you saw has changed it."),
  );
}
