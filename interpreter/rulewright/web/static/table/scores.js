// The score, line by line.

import { html } from "../dom.js";
import { seatBadge } from "./icons.js";

export const points = ({ points: known, isPartial }) => `${known}${isPartial ? "+?" : ""}`;

export function scoreSheet({ score, seats }) {
  if (!score.lines.length) return null;
  const row = (label, cells) => html("tr", {}, html("th", {}, label), cells.map((cell) => html("td", {}, cell)));
  const heads = score.totals.map((_, seat) => [score.winners.includes(seat) && "★", seatBadge(seats[seat])]);
  return html(
    "table",
    { class: "scores" },
    html("thead", {}, row("", heads)),
    html("tbody", {}, score.lines.map((line) => row(line.label, line.points.map((one) => String(one ?? "?"))))),
    html("tfoot", {}, row("Total", score.totals.map(points))),
  );
}
