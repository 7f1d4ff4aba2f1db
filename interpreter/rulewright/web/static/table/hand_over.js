// The button with which the next person takes the screen. No click or key that was meant for the last decision reaches it.

import { html } from "../dom.js";

const QUIET_MS = 700;
/** @type {PointerEvent | null} */
let lastPress = null;
/** Of the latest button: starts its wait again, unless that is over. */
let delay = () => {};

addEventListener("keydown", () => delay(), { capture: true });
addEventListener(
  "pointerdown",
  (event) => {
    lastPress = event;
    delay();
  },
  { capture: true },
);

/**
 * It works only once mouse and keyboard have been still for a moment, and never lies where the last click was.
 * @param {string} label @param {() => unknown} take
 */
export function handOver(label, take) {
  const button = html(
    "button",
    { class: "primary", "aria-disabled": "true", onclick: () => isReady() && take() },
    label,
  );
  const isReady = () => !button.hasAttribute("aria-disabled");
  /** @type {number | undefined} */
  let timer;
  delay = () => {
    clearTimeout(timer);
    timer = setTimeout(() => button.removeAttribute("aria-disabled"), QUIET_MS);
  };
  delay();
  requestAnimationFrame(() => {
    const { left, top, bottom } = button.getBoundingClientRect();
    const margin = 16;
    const { clientX: x, clientY: y } = lastPress ?? { clientX: -Infinity, clientY: 0 };
    if (x > left - margin && y > top - margin && y < bottom + margin)
      button.style.marginTop = `${y - top + 2 * margin}px`;
  });
  return html("div", { class: "hand-over" }, button);
}
