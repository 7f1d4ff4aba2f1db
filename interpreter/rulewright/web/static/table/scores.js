// The score, line by line.

/** @import { Game, Total } from "./types.js" */
import { html } from "../dom.js";
import { seatBadge } from "./signs.js";

/** @param {Total} total */
export const points = ({ points: known, isPartial }) => `${known}${isPartial ? "+?" : ""}`;

/** @param {Game} game */
export function scoreSheet({ score, seats }) {
  if (!score.lines.length) return null;
  /** @param {string} label @param {unknown[]} cells */
  const row = (label, cells) =>
    html(
      "tr",
      {},
      html("th", {}, label),
      cells.map((cell) => html("td", {}, cell)),
    );
  // A team has one column, since its members have the same score.
  const heads = score.sides.map((side) => [
    side.some((seat) => score.winners.includes(seat)) && "★",
    side.map((seat) => seatBadge(seats[seat])),
  ]);
  /** @template T @param {T[]} bySeat */
  const bySide = (bySeat) => score.sides.map(([seat]) => bySeat[seat]);
  return html(
    "table",
    { class: "scores" },
    html("thead", {}, row("", heads)),
    html(
      "tbody",
      {},
      score.lines.map((line) =>
        row(
          line.label,
          bySide(line.points).map((one) => String(one ?? "?")),
        ),
      ),
    ),
    html("tfoot", {}, row("Total", bySide(score.totals).map(points))),
  );
}
