// What floats beside an element: a card at reading size, a reason, or a short menu.

import { fill, html } from "../dom.js";
import { closeUp } from "./pieces.js";

const MARGIN = 8;
const glass = html("div", { class: "glass", hidden: true });
const bubble = html("div", { class: "bubble", popover: "auto" });
document.body.append(glass, bubble);

function place(element, anchor) {
  const [at, size] = [anchor.getBoundingClientRect(), element.getBoundingClientRect()];
  const fitsRight = at.right + size.width + 2 * MARGIN < innerWidth;
  const left = fitsRight ? at.right + MARGIN : at.left - size.width - MARGIN;
  const top = Math.min(at.top, innerHeight - size.height - MARGIN);
  Object.assign(element.style, { left: `${Math.max(MARGIN, left)}px`, top: `${Math.max(MARGIN, top)}px` });
}

/** Shows a piece enlarged. Without a piece, hides the enlargement. */
export function magnify(thing, anchor) {
  glass.hidden = !thing || bubble.matches(":popover-open");
  if (!glass.hidden) place(fill(glass, closeUp(thing)), anchor);
}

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
