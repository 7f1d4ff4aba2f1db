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

/** @param {Term} one @param {Term} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @typedef {{sure: Term[], caveat?: string}} Common What holds for every option, and so is said once. */

/**
 * That taking a piece gives that piece goes without saying.
 * @param {Option} option @param {Outlook} outlook @param {Common} common
 */
export function outlookLine(option, { sure, possible, goesOn, caveat }, common) {
  const own = sure.filter((one) => !common.sure.some((other) => isSame(one, other)));
  const told = own.filter((one) => !(one.isPiece && option.label.toLowerCase().includes(one.label.toLowerCase())));
  const maybe = possible.slice(0, MOST_POSSIBLE).map((one) => term(one, false));
  const title = "At most, depending on your next choices";
  return [
    told.map((one) => term(one, true)),
    maybe.length > 0 &&
      html("span", { class: "possible", title }, "maybe", maybe, (goesOn || possible.length > MOST_POSSIBLE) && "…"),
    goesOn && !maybe.length && html("i", {}, told.length ? "…" : "depends on your next choices"),
    !common.caveat && caveat && html("i", {}, caveat),
  ];
}

/** @param {Outlook[]} outlooks @returns {Common} */
export function inCommon([first, ...rest]) {
  if (!rest.length) return { sure: [] };
  return {
    sure: first.sure.filter((one) => rest.every(({ sure }) => sure.some((other) => isSame(one, other)))),
    caveat: rest.every(({ caveat }) => caveat === first.caveat) ? first.caveat : undefined,
  };
}

/** @param {Common} common */
export const commonLine = ({ sure, caveat }) =>
  (sure.length > 0 || caveat) && [
    "Whichever you pick:",
    sure.map((one) => term(one, true)),
    caveat && html("i", {}, caveat),
  ];
