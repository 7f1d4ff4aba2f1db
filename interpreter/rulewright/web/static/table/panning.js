// Moving the view: by dragging, and to whatever must be seen.

const LEAST_DRAG = 6;
const MARGIN = 10;

/** A finger pans by itself. The click that ends a drag picks nothing. @param {HTMLElement} frame */
export function panByDragging(frame) {
  let dragged = 0;
  frame.addEventListener("pointerdown", () => {
    dragged = 0;
  });
  frame.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
    if (pointerType !== "mouse" || buttons !== 1) return;
    dragged += Math.hypot(movementX, movementY);
    if (dragged > LEAST_DRAG) frame.scrollBy(-movementX, -movementY);
  });
  frame.addEventListener("click", (event) => event.detail && dragged > LEAST_DRAG && event.stopPropagation(), {
    capture: true,
  });
}

/** The least way to go so that a span lies within another; if it is too long, its start does. @param {number[]} span @param {number[]} within */
const shift = ([start, end], [first, last]) => Math.min(start - first - MARGIN, Math.max(0, end - last + MARGIN));

/** Brings into view as many of the elements as the frame can show together. @param {HTMLElement} frame @param {Element[]} elements */
export function reveal(frame, elements) {
  const boxes = elements.filter((one) => frame.contains(one)).map((one) => one.getBoundingClientRect());
  if (!boxes.length) return;
  const { left, top } = frame.getBoundingClientRect();
  const across = [Math.min(...boxes.map((box) => box.left)), Math.max(...boxes.map((box) => box.right))];
  const down = [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.bottom))];
  frame.scrollBy(shift(across, [left, left + frame.clientWidth]), shift(down, [top, top + frame.clientHeight]));
}
