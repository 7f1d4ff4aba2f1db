// The log.

import { get } from "../api.js";
import { dialog, fill, html } from "../dom.js";

export function logLine({ tone, text, cause, isNew }) {
  const words = text.replaceAll(" -> ", " → ");
  return html("div", { class: `line ${tone} ${isNew ? "new" : ""}` }, words, cause && html("cite", {}, cause));
}

export function showLog(element, lines) {
  fill(element, html("button", { class: "quiet", onclick: showWholeLog }, "The whole log"), lines.map(logLine));
  element.scrollTop = element.scrollHeight;
}

async function showWholeLog() {
  dialog("The whole log", html("div", { class: "log" }, (await get("table/log")).map(logLine)));
}
