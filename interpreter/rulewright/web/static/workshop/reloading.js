// Says what came of a change on disk, and which expansions are switched off at the start, whichever tab is open.

import { get, listen } from "../api.js";
import { fill, html } from "../dom.js";
import { showExpansions, switchExpansion } from "./expansions.js";
import { finding } from "./findings.js";
import { withCode } from "./words.js";

/** @import { Finding, Rules } from "./types.js" */
/** @typedef {{files: string[], notes: string[], findings: Finding[], needsAttention: boolean}} News */

const MOST_NAMES = 3;
const QUIET_MS = 6000;
const banner = html("div", { id: "ws-reloading", role: "status", hidden: true });
let timer = 0;

const hide = () => banner.setAttribute("hidden", "");

/** @param {string[]} names */
const listed = (names) =>
  names
    .slice(0, MOST_NAMES)
    .map((name) => `\`${name}\``)
    .join(", ") + (names.length > MOST_NAMES ? " and more" : "");

/**
 * @param {unknown} words
 * @param {unknown[]} below
 */
function announce(words, ...below) {
  const close = html("button", { class: "quiet", "aria-label": "Dismiss", onclick: hide }, "×");
  fill(banner, html("header", {}, html("span", {}, words), close), below);
  banner.hidden = false;
}

/** @param {News | null} news */
function show(news) {
  clearTimeout(timer);
  if (!news) return hide();
  const { files, notes, findings, needsAttention } = news;
  const words = findings.length
    ? `${listed(files)} changed, and the rules no longer load. The last good rules keep running.`
    : `Reloaded ${listed(files)}. ${notes.join(" ")}`;
  announce(
    withCode(words),
    findings.map((one) => finding(one)),
  );
  if (!needsAttention) timer = setTimeout(hide, QUIET_MS);
}

/** @param {Rules["expansions"] & {hasNoGame?: boolean}} expansions */
function greet({ off, hasNoGame }) {
  if (hasNoGame) announce(html("a", { class: "ws-invitation", href: "#workshop" }, "Make a game of your own"));
  if (!off.length) return;
  const [verb, onclick] =
    off.length > 1 ? ["Pick…", showExpansions] : ["Switch it on", () => switchExpansion(off[0], true)];
  announce([withCode(`Saved here, but switched off: ${listed(off)}. `), html("button", { onclick }, verb)]);
}

document.getElementById("top")?.after(banner);
listen("reloading", show);
Promise.all([get("workshop/reloading"), get("workshop/expansions")]).then(([news, expansions]) =>
  news.findings?.length ? show(news) : greet(expansions),
);
