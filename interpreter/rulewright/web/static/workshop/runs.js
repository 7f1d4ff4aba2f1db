// What the pages of long work share: starting, following and stopping a run on the server, and showing its result.

import { get, listen, post } from "../api.js";
import { fill, html } from "../dom.js";
import { finding } from "./findings.js";
import { store } from "./store.js";

/** @import { Part, Status } from "./types.js" */

/** @param {number} seconds */
const timeInWords = (seconds) => (seconds > 90 ? `${Math.round(seconds / 60)} min` : `${Math.ceil(seconds)} s`);

/**
 * @template {Status} S
 * @param {string} name
 * @param {object} page
 * @param {string} page.title
 * @param {string} page.about
 * @param {string[]} page.verbs The words on each button that starts it.
 * @param {string} page.noun What its progress is counted in.
 * @param {unknown} page.fields
 * @param {unknown} [page.tools] What stands beside the title.
 * @param {(verb: string) => Promise<unknown>} page.start
 * @param {(status: S) => unknown} page.outcome What it has found so far.
 * @param {() => string | false} [page.prepare] Brings the fields up to date, and may say why it cannot start.
 * @returns {Part}
 */
export function runPage(name, { title, about, verbs, noun, fields, tools, start, outcome, prepare }) {
  const buttons = verbs.map((verb) => html("button", { class: "primary" }, verb));
  const stop = html("button", { type: "button", onclick: () => post("workshop/stop", { run: name }) }, "Stop");
  const [meter, words] = [html("progress", { "aria-label": "Progress" }), html("span")];
  const progress = html("div", { class: "ws-progress" }, meter, words);
  const trouble = html("div");
  const outdated = html(
    "p",
    { class: "ws-notice", role: "status" },
    "Out of date: the rules have changed since this was run.",
  );
  const result = html("div", { class: "ws-outcome" });
  /** @type {S | null} */
  let status = null;

  function draw() {
    const { stage = "idle", done = 0, total = 0, doing, secondsLeft, findings = [], fingerprint } = status ?? {};
    const hindrance = prepare?.();
    for (const button of buttons) button.disabled = stage === "running" || store.isBroken || Boolean(hindrance);
    stop.hidden = stage !== "running";
    progress.hidden = stage !== "running";
    if (done && total) Object.assign(meter, { max: total, value: done });
    else meter.removeAttribute("value");
    const left = secondsLeft ? `, about ${timeInWords(secondsLeft)} left` : "";
    const counted = done && total ? `${done.toLocaleString("en")} of ${total.toLocaleString("en")} ${noun}${left}` : "";
    fill(words, [doing, counted].filter(Boolean).join(": ") || "Getting ready…");
    const why = store.isBroken ? "Mend the mistakes in your edits first." : status?.trouble;
    fill(
      trouble,
      why && html("p", { class: "ws-trouble" }, why),
      findings.map((one) => finding(one)),
      hindrance && html("p", { class: "ws-empty" }, hindrance),
    );
    outdated.hidden = stage === "idle" || [undefined, fingerprint].includes(store.fingerprints[name]);
    result.classList.toggle("ws-outdated", !outdated.hidden);
  }

  /** @param {S} latest */
  function take(latest) {
    status = latest;
    draw();
    fill(result, latest.stage !== "idle" && outcome(latest));
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    start(event.submitter?.textContent ?? verbs[0]);
  }

  listen(name, take);
  get("workshop/runs").then((runs) => status ?? take(runs[name]));
  const form = html("form", { class: "ws-options", onsubmit }, fields, buttons, stop);
  const header = html("header", {}, html("h2", {}, title), tools);
  const element = html(
    "section",
    { class: "ws-grid" },
    header,
    html("p", { class: "faint" }, about),
    form,
    progress,
    trouble,
    outdated,
    result,
  );
  return { element, draw };
}

/** @param {Status} status */
export const hasEnded = ({ stage }) => stage === "done" || stage === "stopped";

/**
 * @param {Record<string, HTMLElement>} inputs By their labels.
 */
export const labelled = (inputs) => Object.entries(inputs).map(([words, input]) => html("label", {}, words, input));

/**
 * The choice is kept for as long as it is on offer.
 * @param {HTMLSelectElement} select
 * @param {string[][]} options Each is a value and its words.
 */
export function offer(select, options) {
  const offered = JSON.stringify(options);
  if (select.dataset.offered === offered) return;
  const { value: chosen } = select;
  select.dataset.offered = offered;
  fill(
    select,
    options.map(([value, words]) => html("option", { value, selected: value === chosen }, words)),
  );
}
