// The log: a line for each move, which opens to its detail.

/** @import { Line, Move } from "./types.js" */
import { get } from "../api.js";
import { dialog, fill, html } from "../dom.js";
import { all } from "./fit.js";
import { seatBadge, sign, signed } from "./signs.js";

const MOST_CHANGES = 3;

/** @param {string} text */
const arrowed = (text) => text.replaceAll(" -> ", " → ");

/** @param {Line} line */
export const logLine = ({ tone, text, cause }) =>
  html("div", { class: `line ${tone}` }, arrowed(text), cause && html("cite", {}, cause));

/** @param {Move} move @param {boolean} isOpen */
function entry({ headline, seat, net, lines, isNew }, isOpen) {
  const changes = net
    .slice(0, MOST_CHANGES)
    .map((one) =>
      html("span", { class: `term ${one.change > 0 ? "gain" : "cost"}` }, signed(one.change), sign(one.sign)),
    );
  const summary = html(
    "summary",
    { title: arrowed(headline) },
    seat && seatBadge(seat),
    html("span", { class: "headline" }, arrowed(headline)),
    changes,
  );
  const stories = isNew && !isOpen && lines.filter((one) => one.tone === "story" && one.text !== headline).map(logLine);
  return [
    html(
      "details",
      { class: `move ${seat ? "" : "of-the-rules"} ${isNew ? "new" : ""}`, open: isOpen },
      summary,
      lines.map(logLine),
    ),
    stories,
  ];
}

/**
 * A move that the viewer has opened stays open. So is their own while it is under way, to show what it has brought.
 * @param {HTMLElement} element @param {Move[]} moves @param {string | undefined} mover The name of the viewer's seat, if it is asked.
 */
export function showLog(element, moves, mover) {
  const opened = new Set(all(element, "details[open]:not(.under-way) > summary").map((one) => one.title));
  const isUnderWay = mover !== undefined && moves.at(-1)?.seat?.name === mover;
  const entries = moves.map((move, n) =>
    entry(move, opened.has(arrowed(move.headline)) || (isUnderWay && n === moves.length - 1)),
  );
  fill(element, html("button", { class: "quiet", onclick: showWholeLog }, "The whole log"), entries);
  if (isUnderWay) element.lastElementChild?.classList.add("under-way");
  element.scrollTop = element.scrollHeight;
}

async function showWholeLog() {
  /** @type {Move[]} */
  const moves = await get("table/log");
  dialog(
    "The whole log",
    html(
      "div",
      { class: "log" },
      moves.map((move) => entry(move, false)),
    ),
  ).classList.add("private");
}
