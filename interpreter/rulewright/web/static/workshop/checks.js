// The page of all lint findings.

import { fill, html } from "../dom.js";
import { placeInWords } from "./edits.js";
import { finding } from "./findings.js";
import { rowAt, store } from "./store.js";

/** @import { Links, Part, PlacedFinding } from "./types.js" */

/**
 * @param {Links} links
 * @returns {Part}
 */
export function findingsPage({ open }) {
  const list = html("div", { class: "ws-list" });

  /** @param {PlacedFinding} one */
  function entry(one) {
    const [[path], [definition]] = [one.paths, one.definitions];
    const link = () =>
      html(
        "button",
        { class: "ws-link", onclick: () => open(definition, path) },
        `Open ${placeInWords(definition, path)}`,
      );
    return finding(one, Boolean(path && rowAt(definition)) && link());
  }

  function draw() {
    const words = store.checking ? "Checking…" : !store.findings.length && "✔ Nothing looks wrong.";
    fill(list, words && html("p", { class: "ws-empty" }, words), store.findings.map(entry));
  }

  const about =
    "Mistakes stop the rules from being played. Warnings point at what may not be meant, such as a card that can never be bought.";
  return {
    element: html(
      "section",
      { class: "ws-grid" },
      html("header", {}, html("h2", {}, "Findings")),
      html("p", { class: "faint" }, about),
      list,
    ),
    draw,
  };
}
