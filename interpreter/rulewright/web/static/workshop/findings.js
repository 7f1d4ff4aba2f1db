// A finding, wherever it is shown. A sign and a word tell its severity, as well as a colour.

import { html } from "../dom.js";
import { withCode } from "./words.js";

/** @import { Finding } from "./types.js" */

const SEVERITIES = /** @type {const} */ (["error", "warning", "note"]);
const SIGNS = { error: "✖", warning: "▲", note: "ℹ" };
const WORDS = { error: "Mistake", warning: "Warning", note: "Note" };

/** @param {Finding[]} findings */
export const worst = (findings) => SEVERITIES.find((one) => findings.some(({ severity }) => severity === one));

/** @param {Finding[]} findings */
export function sign(findings) {
  const severity = worst(findings);
  const title = findings.map(({ message }) => message).join("\n");
  return (
    severity &&
    html("span", { class: `ws-sign ${severity}`, title, role: "img", "aria-label": WORDS[severity] }, SIGNS[severity])
  );
}

/**
 * @param {Finding} finding
 * @param {unknown[]} more What follows it, such as a button.
 */
export function finding({ severity, message, hint, excerpt, source, word = WORDS[severity] }, ...more) {
  const [before, fault, after] = excerpt ?? [];
  return html(
    "div",
    { class: `ws-finding ${severity}` },
    html("div", {}, html("strong", {}, `${SIGNS[severity]} ${word}: `), withCode(message)),
    fault ? html("pre", {}, before, html("mark", {}, fault), after) : null,
    hint && html("div", {}, withCode(hint)),
    source && html("div", { class: "ws-source" }, source),
    more,
  );
}
