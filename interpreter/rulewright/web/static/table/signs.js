// Icons and the seats' badges. The icons are those of the printed faces, and come with each picture.

/** @import { Part, Seat, Sign } from "./types.js" */
import { html, svg } from "../dom.js";

const PLAIN = "#f7f1e1";
/** @type {Record<string, string>} */
let paths = {};

/** @param {Record<string, string>} icons */
export function useIcons(icons) {
  paths = icons;
}

/** @param {string} [colour] */
export function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt((colour ?? PLAIN).slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue > 138 ? "#1d1a16" : "#ffffff";
}

/** @param {string} [colour] */
export const tinted = (colour) => (colour ? { "--tint": colour, "--on-tint": inkOn(colour) } : {});

/** @param {string} name @param {string} [colour] */
export function icon(name, colour) {
  const path = svg("path", { d: paths[name] ?? paths.disc, fill: colour ?? PLAIN });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
}

/** A resource or an enum member: its icon, with letters if only colour would tell it from another. @param {Sign} look */
export function sign({ name, colour, icon: shape, letters }) {
  const attributes = { class: `sign ${letters ? "lettered" : ""}`, role: "img", title: name, "aria-label": name };
  return html(
    "span",
    { ...attributes, style: tinted(colour ?? PLAIN) },
    icon(shape, colour),
    letters ? html("b", {}, letters) : null,
  );
}

/** @param {Seat} seat */
export function seatBadge({ name, colour, mark }) {
  return html("span", { class: "badge", role: "img", title: name, "aria-label": name, style: tinted(colour) }, mark);
}

/** A number stays on one line with the sign that follows it. @param {Part[]} list */
export function parts(list) {
  const spaced = list.filter(
    (part, n) => !(part === " " && /^-?\d+$/.test(String(list[n - 1])) && typeof list[n + 1] === "object"),
  );
  /** @param {number} n */
  const amount = (n) =>
    typeof spaced[n] === "string" && typeof spaced[n + 1] === "object" ? /-?\d+\s?$/.exec(spaced[n]) : null;
  return spaced.map((part, n) => {
    if (typeof part === "string") return part.slice(0, amount(n)?.index);
    return html("span", { class: "some" }, amount(n - 1)?.[0].trim(), sign(part));
  });
}

/** @param {number} change */
export const signed = (change) => `${change > 0 ? "+" : "−"}${Math.abs(change)}`;
