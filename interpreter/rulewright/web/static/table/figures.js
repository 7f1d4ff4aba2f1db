// The pictures of tiles and shaped pieces. The server draws them; this only gives them a size and a place.

/** @import { Picture, Point } from "./types.js" */
import { svg } from "../dom.js";

/** The pixels that one cell of a loose piece is high. */
const [TILE, SQUARE] = [54, 13];
const LETTER = 12.1;

/** @param {number} count @param {string} side */
export const times = (count, side) => `calc(${count} * var(--${side}))`;

/** Its letters keep their size, however high a cell is. @param {Picture} picture @param {number} high @param {object} attributes */
function drawn({ box, cell, strokes, letters, words }, high, attributes) {
  const paths = strokes.map(({ path: d, fill, colour, width, dashes }) =>
    svg("path", { d, fill, stroke: colour, "stroke-width": width, "stroke-dasharray": dashes }),
  );
  const size = Math.max(14, (LETTER * cell[1]) / high);
  const texts = letters.map(({ text, x, y }) => svg("text", { x, y, "font-size": size }, text));
  const frame = { viewBox: box.join(" "), preserveAspectRatio: "none", role: "img", "aria-label": words };
  return svg("svg", { ...frame, ...attributes }, paths, texts);
}

/** A piece in a zone or in a list. @param {Picture} picture */
export function loose(picture) {
  const high = picture.isTile ? TILE : SQUARE;
  const scale = high / picture.cell[1];
  return drawn(picture, high, { class: "picture", width: picture.box[2] * scale, height: picture.box[3] * scale });
}

/**
 * A piece over the cells that it covers.
 * @param {Picture} picture @param {Point} at Its first cell. @param {number} high A cell's pixels. @param {string} more
 */
export function laid(picture, [x, y], high, more) {
  const [[left, top, width, height], [across, down]] = [picture.box, picture.cell];
  const style = {
    left: times(x + 0.5 + left / across, "width"),
    top: times(y + 0.5 + top / down, "height"),
    width: times(width / across, "width"),
    height: times(height / down, "height"),
  };
  return drawn(picture, high, { class: `picture laid ${more}`, style });
}
