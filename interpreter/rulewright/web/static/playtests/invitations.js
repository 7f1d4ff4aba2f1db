// A shared table's links: copying, withdrawing and renewing them.

import { post } from "../api.js";
import { html, toast } from "../dom.js";
import { player } from "./words.js";

/** @typedef {{role: string, seat: number | null, link: string | null, isHere: boolean}} Invitation */

/** @param {import("./words.js").Outline} game @param {Invitation[]} invited */
export function invitations(game, invited) {
  if (!invited.length) return null;
  /** @param {string} label @param {string} route @param {Invitation[]} which */
  const change = (label, route, which) =>
    html(
      "button",
      { onclick: () => post(`sharing/${route}`, { game: game.id, roles: which.map((one) => one.role) }) },
      label,
    );

  /** @param {Invitation} one */
  function row(one) {
    const name = one.seat === null ? "To watch" : player(game, one.seat);
    const { link } = one;
    if (!link)
      return html(
        "li",
        {},
        html("b", {}, name),
        html("span", { class: "faint pt-link" }, "Withdrawn"),
        change("Make a new link", "renew", [one]),
      );
    const copy = () => navigator.clipboard.writeText(link).then(() => toast(`The link is copied: ${name}.`));
    return html(
      "li",
      {},
      html("b", {}, name),
      html("input", {
        class: "pt-link",
        readonly: true,
        value: link,
        "aria-label": `Link: ${name}`,
        onfocus: (/** @type {any} */ event) => event.target.select(),
      }),
      html("span", { class: `pt-presence ${one.isHere ? "here" : "faint"}` }, one.isHere ? "● here" : "○ away"),
      html("button", { onclick: copy }, "Copy"),
      html("a", { href: link, target: "_blank", rel: "noreferrer" }, "Open"),
      change("Withdraw", "withdraw", [one]),
    );
  }
  return [
    html("h2", {}, "Invitations"),
    html(
      "p",
      { class: "faint" },
      "Whoever has a link has that seat, so send each to one person. To play yourself, open one.",
    ),
    html("ul", { class: "pt-links" }, invited.map(row)),
    invited.some((one) => one.link) && change("Withdraw all the links", "withdraw", invited),
  ];
}
