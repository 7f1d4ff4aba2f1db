// What an option will cost and give.

/** @import { Option, Outlook, Term } from "./types.js" */
import { html } from "../dom.js";
import { seatBadge, sign } from "./signs.js";

const MOST_POSSIBLE = 6;

/** @param {Term} thing @param {boolean} isSure */
function term({ isGain, least, most, label, isPiece, sign: look, seat }, isSure) {
  const amount = least === most ? most : isSure ? `${least} to ${most}` : most;
  const words = `${isGain ? "+" : "−"}${isPiece && most === 1 ? "" : amount}`;
  const name = (isSure || !look) && ` ${label}`;
  return html(
    "span",
    { class: `term ${isGain ? "gain" : "cost"}` },
    seat && seatBadge(seat),
    html("b", {}, words),
    look && sign(look),
    name,
  );
}

/**
 * That taking a piece gives that piece goes without saying.
 * @param {Option} option @param {Outlook} outlook @param {boolean} hasCaveat
 */
export function outlookLine(option, { sure, possible, goesOn, caveat }, hasCaveat) {
  const told = sure.filter((one) => !(one.isPiece && option.label.toLowerCase().includes(one.label.toLowerCase())));
  const maybe = possible.slice(0, MOST_POSSIBLE).map((one) => term(one, false));
  const title = "At most, depending on your next choices";
  return [
    told.map((one) => term(one, true)),
    maybe.length > 0 &&
      html("span", { class: "possible", title }, "maybe", maybe, (goesOn || possible.length > MOST_POSSIBLE) && "…"),
    goesOn && !maybe.length && html("i", {}, told.length ? "…" : "depends on your next choices"),
    hasCaveat && caveat && html("i", {}, caveat),
  ];
}

/** What is said once for all the options, if it holds for each. @param {Outlook[]} outlooks */
export function commonCaveat(outlooks) {
  const [first, ...rest] = outlooks.map((one) => one.caveat);
  return rest.length && rest.every((one) => one === first) ? first : undefined;
}
