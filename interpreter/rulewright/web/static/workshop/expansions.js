// Switches the saved expansions on and off.

import { get, post } from "../api.js";
import { dialog, fill, html, toast } from "../dom.js";
import { withCode } from "./words.js";

/** @import { Rules } from "./types.js" */

/**
 * @param {string} expansion
 * @param {boolean} on
 */
export async function switchExpansion(expansion, on) {
  const { replay } = await post("workshop/switch", { expansion, on });
  toast(`${expansion} is switched ${on ? "on" : "off"}. ${replay}`);
}

export async function showExpansions() {
  const list = html("div", { class: "ws-ticks" });
  const trouble = html("p", { class: "ws-trouble", role: "alert" });

  async function draw() {
    /** @type {Rules["expansions"]} */
    const { on, off } = await get("workshop/expansions");
    const boxes = [...on, ...off].sort().map((name) => {
      async function onchange() {
        fill(trouble);
        await switchExpansion(name, !on.includes(name)).catch((error) => fill(trouble, withCode(error.message)));
        await draw();
      }
      return html("label", {}, html("input", { type: "checkbox", checked: on.includes(name), onchange }), name);
    });
    fill(list, boxes);
  }

  await draw();
  const about = html("p", {}, "Those that are ticked are part of the rules, at the table and here.");
  dialog("Expansions", html("div", { class: "ws-ask" }, about, list, trouble));
}
