// The list of a decision's options.

/** @import { Controller, Decision, Option, Outlook } from "./types.js" */
import { fill, html } from "../dom.js";
import { loose } from "./figures.js";
import { all } from "./fit.js";
import { commonLine, inCommon, outlookLine } from "./outlooks.js";
import { magnify } from "./popups.js";
import { parts } from "./signs.js";

const [MOST_KEYS, MOST_NUMBERED, MOST_IN_FULL, LONGEST_CHIP] = [9, 40, 10, 14];

/** A rotation goes by its id, and anything else by its label. @param {Option} option */
const numberOf = (option) => (option.picture || option.arrow ? option.id : option.label);

/**
 * The number that each option has in the list and on the table. Where the options are numbers, any other would mislead.
 * @param {Option[]} options @returns {Map<string, string>}
 */
export function numbering(options) {
  const isUnnumbered = options.length > MOST_NUMBERED || options.some((one) => /^-?\d+$/.test(numberOf(one)));
  return new Map(isUnnumbered ? [] : options.map((one, n) => [one.id, String(n + 1)]));
}

/** @param {Option} option @param {string | undefined} number @param {boolean} isInFull @param {Controller} table */
function entry(option, number, isInFull, table) {
  /** @param {Event} event */
  function point({ type, currentTarget }) {
    const isOn = type === "mouseenter" || type === "focus";
    table.point(isOn ? option.id : null, true);
    magnify(isOn ? option.piece : null, /** @type {Element} */ (currentTarget));
  }
  const key = number ?? numberOf(option);
  const attributes = {
    class: `option ${isInFull ? "" : "brief"}`,
    "data-option": option.id,
    "data-key": /^\d$/.test(key) && key,
  };
  const picture = option.picture ?? option.piece?.picture;
  // A card's rule says more than its values, which are on the table.
  const detail = option.piece?.rules?.map((rule) => [parts(rule), " "]) ?? option.detail;
  const signs = parts(option.parts?.filter((part) => typeof part !== "string") ?? []);
  return html(
    "button",
    {
      ...attributes,
      onclick: () => table.choose(option.id),
      onmouseenter: point,
      onfocus: point,
      onmouseleave: point,
      onblur: () => magnify(null),
    },
    number && html("kbd", {}, number),
    picture && loose(picture),
    option.arrow && html("b", { class: "arrow" }, option.arrow),
    html(
      "span",
      {},
      html("span", { class: "label" }, signs, option.label),
      html("span", { class: "outlook" }),
      detail ? html("small", { title: option.detail }, detail) : null,
    ),
  );
}

/** @param {Decision} decision @param {Controller} table */
export function choices({ options, missing, note, held }, table) {
  const [own, numbers] = [options.filter((one) => !one.isAnyTime), numbering(options)];
  const areShort = own.every((one) => one.label.length <= LONGEST_CHIP);
  const isCompact =
    (own.length > MOST_KEYS && areShort) || (!numbers.size && (areShort || own.some((one) => one.picture)));
  const entries = options.map((one) => entry(one, numbers.get(one.id), own.length <= MOST_IN_FULL, table));
  const beside = entries.slice(own.length);
  const absent = missing.map(({ ask, label }) => {
    const button = html("button", { class: "missing", onclick: () => table.whyNot(button, ask, label) }, label);
    return button;
  });
  const turns =
    own.filter((one) => one.picture).length > 1 &&
    html("button", { class: "turn", onclick: () => table.turn() }, "↻ Turn it (R)");
  return html(
    "div",
    { class: "choices pending" },
    note && html("p", { class: "together" }, note),
    held && html("div", { class: "in-hand" }, loose(held.picture), held.name),
    turns,
    html("p", { class: "in-common" }),
    html("div", { class: `options ${isCompact ? "compact" : ""}` }, entries.slice(0, own.length)),
    beside.length > 0 &&
      html("div", { class: "any-time" }, html("small", {}, "At any time"), html("div", { class: "options" }, beside)),
    absent.length > 0 &&
      html("div", { class: "absent" }, html("small", {}, "Not possible now. Click to see why:"), absent),
  );
}

/** @param {HTMLElement} list @param {Decision} decision @param {Record<string, Outlook>} outlooks */
export function showOutlooks(list, { options }, outlooks) {
  const known = options.filter((one) => Object.hasOwn(outlooks, one.id));
  const common = inCommon(known.filter((one) => !one.isAnyTime).map((one) => outlooks[one.id]));
  for (const [n, line] of all(list, ".outlook").entries()) {
    const option = options[n];
    if (known.includes(option))
      fill(line, outlookLine(option, outlooks[option.id], option.isAnyTime ? { sure: [] } : common));
  }
  fill(list.querySelector(".in-common"), commonLine(common));
}
