// The pictures of tiles and shaped pieces. The server draws them; this only gives them a size and a place.

import { svg } from "../dom.js";

/** The pixels that one cell of a loose piece is high. */
const [TILE, SQUARE] = [54, 13];

export const times = (count, side) => `calc(${count} * var(--${side}))`;

function drawn({ box, strokes, letters, words }, attributes) {
  const path = ({ path: d, fill, colour, width, dashes }) =>
    svg("path", { d, fill, stroke: colour, "stroke-width": width, "stroke-dasharray": dashes });
  const text = ({ text: letter, x, y }) => svg("text", { x, y }, letter);
  const frame = { viewBox: box.join(" "), preserveAspectRatio: "none", role: "img", "aria-label": words };
  return svg("svg", { ...frame, ...attributes }, strokes.map(path), letters.map(text));
}

/** A piece in a zone or in a list. */
export function loose(picture) {
  const scale = (picture.isTile ? TILE : SQUARE) / picture.cell[1];
  return drawn(picture, { class: "picture", width: picture.box[2] * scale, height: picture.box[3] * scale });
}

/** A piece over the cells that it covers. `x` and `y` are those of its first cell, in cells. */
export function laid(picture, [x, y], more = "") {
  const [[left, top, width, height], [across, down]] = [picture.box, picture.cell];
  const style = {
    left: times(x + 0.5 + left / across, "width"),
    top: times(y + 0.5 + top / down, "height"),
    width: times(width / across, "width"),
    height: times(height / down, "height"),
  };
  return drawn(picture, { class: `picture laid ${more}`, style });
}
