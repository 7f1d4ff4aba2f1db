// The words that an effect may use, to look up.

import { get } from "../api.js";
import { dialog, fill, html } from "../dom.js";
import { sent } from "./store.js";
import { withCode } from "./words.js";

/** @typedef {{title: string, entries: string[][]}} Group */

export async function showPhrases() {
  await sent();
  /** @type {Group[]} */
  const phrases = await get("workshop/phrases");
  const filter = html("input", {
    type: "search",
    placeholder: "Search…",
    "aria-label": "Search",
    autofocus: true,
    oninput: draw,
  });
  const list = html("div", { class: "ws-phrases" });

  /** @param {Group} group */
  function group({ title, entries }) {
    const found = entries.filter((entry) =>
      `${title} ${entry.join(" ")}`.toLowerCase().includes(filter.value.toLowerCase()),
    );
    const lines = found.map(([phrase, about]) => [
      html("dt", {}, html("pre", {}, phrase)),
      html("dd", {}, withCode(about)),
    ]);
    return found.length > 0 && [html("h3", {}, title), html("dl", {}, lines)];
  }

  function draw() {
    const groups = phrases.map(group).filter(Boolean);
    fill(list, groups.length ? groups : html("p", { class: "ws-empty" }, "Nothing matches."));
  }

  draw();
  dialog("Words you can use", filter, list);
}
