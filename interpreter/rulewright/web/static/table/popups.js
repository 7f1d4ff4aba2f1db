// What floats beside an element: a piece at reading size, a reason, or a short menu.

/** @import { Piece } from "./types.js" */
import { fill, html } from "../dom.js";
import { closeUp } from "./close_up.js";

const MARGIN = 8;
/** A pointer that only passes over a piece does not ask for it. */
const LINGER_MS = 250;
const glass = html("div", { class: "glass", popover: "manual" });
const bubble = html("div", { class: "bubble", popover: "auto" });
document.body.append(glass, bubble);
/** @type {number | undefined} */
let awaited;

/** Beside its anchor; in a narrow window, above or below it. @param {HTMLElement} element @param {Element} anchor */
function place(element, anchor) {
  const [at, size] = [anchor.getBoundingClientRect(), element.getBoundingClientRect()];
  const sides = [at.right + MARGIN, at.left - size.width - MARGIN];
  const left = sides.find((one) => one >= MARGIN && one + size.width + MARGIN <= innerWidth);
  const clear = at.top > innerHeight / 2 ? at.top - size.height - MARGIN : at.bottom + MARGIN;
  const top = Math.min(left === undefined ? clear : at.top, innerHeight - size.height - MARGIN);
  Object.assign(element.style, { left: `${left ?? MARGIN}px`, top: `${Math.max(MARGIN, top)}px` });
}

/** Shows a piece enlarged. Without a piece, hides the enlargement. @param {Piece | null} [thing] @param {Element} [anchor] */
export function magnify(thing, anchor) {
  clearTimeout(awaited);
  awaited = undefined;
  glass.hidePopover();
  if (!thing || !anchor) return;
  const mine = setTimeout(async () => {
    const content = await closeUp(thing);
    if (mine !== awaited || !anchor.isConnected || bubble.matches(":popover-open")) return;
    fill(glass, content).showPopover();
    place(glass, anchor);
  }, LINGER_MS);
  awaited = mine;
}

/** @param {Element} anchor @param {unknown[]} children */
export function popUp(anchor, ...children) {
  magnify(null);
  fill(bubble, children).showPopover();
  place(bubble, anchor);
  bubble.querySelector("button")?.focus();
}

export function putAway() {
  magnify(null);
  bubble.hidePopover();
}
