// Lets bots search for the numbers that meet some targets, and takes them up as edits.

import { get } from "../api.js";
import { html, toast } from "../dom.js";
import { placeInWords } from "./edits.js";
import { labOptions, report } from "./lab.js";
import { hasEnded, offer, runPage } from "./runs.js";
import { partOf, withPart } from "./slots.js";
import { command, replace, rowAt, rowsOf, store } from "./store.js";
import { nameOf } from "./words.js";

/** @import { Form, Status } from "./types.js" */
/** @typedef {{name: string, label: string, isRate?: boolean}} Metric */
/** @typedef {{element: HTMLElement, refresh: () => void, text: () => string}} Line */

const WITH_NUMBERS = /^(params|components|resources|state|zones|boards|phases)\b/;
const NOT_TUNED = ["label", "text", "cells", "legend", "fields", "in_scenarios", "contains"];
const REACH = 3;
const MOST_AMOUNTS = 1000;

/**
 * @param {Form} form
 * @param {string[]} keys
 * @returns {{keys: string[], value: number, unit: string}[]} An amount of one resource, such as a cost, has a unit.
 */
function numbersIn(form, keys = []) {
  if (typeof form === "string") {
    const [, digits, unit = ""] = form.match(/^(-?\d{1,9})( \w+)?$/) ?? [];
    return digits ? [{ keys, value: Number(digits), unit }] : [];
  }
  return Object.entries(form).flatMap(([key, part]) =>
    NOT_TUNED.includes(key) ? [] : numbersIn(part, [...keys, key]),
  );
}

const rowsInPlay = (/** @type {RegExp} */ pattern) =>
  store.rules.tables
    .filter(({ path }) => pattern.test(path))
    .flatMap(rowsOf)
    .filter(({ state }) => state !== "removed");

/** Each whole number of the rules. */
const numbers = () =>
  rowsInPlay(WITH_NUMBERS).flatMap((row) =>
    numbersIn(row.form).map((one) => ({ ...one, definition: row.path, path: [row.path, ...one.keys].join(".") })),
  );

/** @param {string} label */
const numberInput = (label) => html("input", { type: "number", required: true, "aria-label": label });

/** @returns {Line} */
function varied() {
  const [low, high] = [numberInput("From"), numberInput("To")];
  const which = html("select", { "aria-label": "Number to vary", required: true, onchange });

  function onchange() {
    const { value = 0 } = numbers().find(({ path }) => path === which.value) ?? {};
    const reach = Math.max(REACH, Math.round(Math.abs(value) / 2));
    [low.value, high.value] = [String(Math.max(value - reach, Math.min(value, 0))), String(value + reach)];
  }
  const refresh = () =>
    offer(which, [
      ["", "Pick a number…"],
      ...numbers().map(({ definition, path }) => [path, placeInWords(definition, path)]),
    ]);

  function text() {
    const { unit } = numbers().find(({ path }) => path === which.value) ?? {};
    const length = Math.min(high.valueAsNumber - low.valueAsNumber + 1, MOST_AMOUNTS);
    const amounts = unit && Array.from({ length }, (_, step) => `${low.valueAsNumber + step}${unit}`);
    return `${which.value}=${amounts && length > 1 ? amounts.join() : `${low.value}..${high.value}`}`;
  }
  return { element: html("div", {}, which, "from", low, "to", high), refresh, text };
}

/**
 * @param {() => Metric[]} metrics
 * @returns {Line}
 */
function target(metrics) {
  const [value, unit] = [numberInput("Target"), html("span")];
  const which = html("select", { "aria-label": "What to aim at", required: true, onchange: refresh });
  const amount = html("span", {}, "should be ", value, unit);
  value.step = "any";

  function refresh() {
    offer(
      which,
      metrics().map(({ name, label }) => [name, label]),
    );
    const { isRate } = metrics().find(({ name }) => name === which.value) ?? {};
    value.disabled = isRate === undefined;
    amount.hidden = value.disabled;
    unit.textContent = isRate ? " %" : "";
  }
  const text = () => (value.disabled ? which.value : `${which.value}=${value.value}${unit.textContent?.trim()}`);
  return { element: html("div", {}, which, amount), refresh, text };
}

/**
 * One line, and as many more as are asked for.
 * @param {string} title
 * @param {() => Line} make
 */
function lines(title, make) {
  const all = new Set([make()]);
  const more = html("button", { type: "button", class: "ws-link", onclick: add }, "+ Another");

  function add() {
    const line = make();
    const onclick = () => all.delete(line) && line.element.remove();
    line.element.append(html("button", { type: "button", class: "ws-link", onclick }, "Remove"));
    line.refresh();
    all.add(line);
    element.append(line.element);
  }
  const element = html(
    "div",
    { class: "ws-lines-of" },
    html("div", {}, html("strong", {}, title), more),
    [...all][0].element,
  );
  return { element, all };
}

/** @param {Record<string, number | string>} best */
async function takeUp(best) {
  /** @type {(form: Form, keys: string[], text: string) => Form} */
  const withText = (form, [key, ...rest], text) =>
    key ? withPart(form, key, withText(partOf(form, key), rest, text)) : text;
  for (const { definition, path, keys } of numbers().filter(({ path }) => path in best)) {
    await replace(definition, withText(rowAt(definition)?.form, keys, String(best[path])));
  }
  toast("The values are now among your unsaved edits.");
}

export function tunePage() {
  const options = labOptions("Games for each try");
  /** @type {Metric[]} */
  let known = [];
  let askedFor = "";
  /** @type {unknown} */
  let listedFor = null;
  const cards = () =>
    rowsInPlay(/^components\./).map((row) => ({
      name: `taken.${row.id}`,
      label: `Take rate of ${nameOf(row)}`,
      isRate: true,
    }));
  const [vary, targets] = [
    lines("What may vary", varied),
    lines("Targets", () => target(() => (known.length ? [...known, ...cards()] : []))),
  ];
  /** @param {{all: Set<Line>}} group */
  const textsOf = ({ all }) => [...all].map((line) => line.text());

  function refresh() {
    for (const line of [...vary.all, ...targets.all]) line.refresh();
  }

  async function askForMetrics() {
    askedFor = store.fingerprints.tuning;
    known = await get("workshop/metrics");
    refresh();
  }

  return runPage("tuning", {
    title: "Tune",
    about:
      "Say which numbers may vary, and what you want of the game. Bots try values, and confirm the best on fresh games.",
    verbs: ["Tune"],
    noun: "games",
    fields: [vary.element, targets.element, options.fields],
    start: () => command("tune", { vary: textsOf(vary), targets: textsOf(targets), ...options.values() }),
    /** @param {Status & {best?: Record<string, number | string>}} status */
    outcome(status) {
      const { best = {}, summary = [] } = status;
      const use =
        hasEnded(status) &&
        Object.keys(best).length > 0 &&
        html("button", { onclick: () => takeUp(best) }, "Use these values");
      return report("tuning", status, [status.hasReport && summary[0], " ", use]);
    },
    prepare() {
      if (!store.isBroken && askedFor !== store.fingerprints.tuning) askForMetrics();
      options.refresh();
      if (listedFor !== store.edits) refresh();
      listedFor = store.edits;
      return false;
    },
  });
}
