// What the scenarios and the comparison share: starting, following and stopping a run on the server.

import { get, listen, post } from "../api.js";
import { fill, html } from "../dom.js";
import { finding } from "./findings.js";
import { store } from "./store.js";

/** `show` is called with each new status. */
export function run(name, { verb, noun, show, canStart = () => true }) {
  const start = html("button", { class: "primary" }, verb);
  const stop = html("button", { type: "button", onclick: () => post("workshop/stop", { run: name }) }, "Stop");
  const meter = html("progress", { "aria-label": "Progress" });
  const words = html("span");
  const progress = html("div", { class: "ws-progress" }, meter, words);
  const trouble = html("div");
  let status = null;

  function draw() {
    const { stage, done, total, secondsLeft, findings = [] } = status ?? {};
    const isRunning = stage === "running";
    start.disabled = isRunning || store.isBroken || !canStart();
    stop.hidden = progress.hidden = !isRunning;
    if (done) Object.assign(meter, { max: total, value: done });
    else meter.removeAttribute("value");
    const left = secondsLeft > 90 ? `${Math.round(secondsLeft / 60)} min` : `${Math.ceil(secondsLeft)} s`;
    fill(words, done ? `${done} of ${total} ${noun}${secondsLeft ? `, about ${left} left` : ""}` : "Getting ready…");
    const why = store.isBroken ? "Mend the mistakes in your edits first." : status?.trouble;
    fill(trouble, why && html("p", { class: "ws-trouble" }, why), findings.map((one) => finding(one)));
  }

  function take(latest) {
    status = latest;
    draw();
    show(status);
  }

  listen(name, take);
  get("workshop/runs").then((runs) => status ?? take(runs[name]));
  return { buttons: [start, stop], report: [progress, trouble], draw };
}
