// A piece at reading size: its face as the kit prints it, and under that what has become of it in play.

/** @import { Piece } from "./types.js" */
import { get } from "../api.js";
import { html } from "../dom.js";
import { piece, zones } from "./pieces.js";
import { parts } from "./signs.js";

const SMALLEST_TYPE = 12;
/** Pixels to the millimetre. */
const LEAST_SCALE = 3.2;
const ROOM_FOR_NOTES = 90;

/** @typedef {{svg: string, words: string, width: number, height: number, smallestType?: number, isCutShort: boolean}} Print */
/** @type {Map<string, Print>} */
const prints = new Map();

/** @param {string} key */
async function fetched(key) {
  const print = prints.get(key) ?? (await get("table/face", { key }).catch(() => undefined));
  if (print) prints.set(key, print);
  return print;
}

/**
 * As an image, in which nothing can run. There is none if its smallest type would be too small in this window.
 * @param {Print} print
 */
function image({ svg, words, width, height, smallestType, isCutShort }) {
  const scale = Math.max(LEAST_SCALE, SMALLEST_TYPE / (smallestType ?? Infinity));
  if (isCutShort || width * scale > innerWidth - 16 || height * scale > innerHeight - ROOM_FOR_NOTES) return null;
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  return html("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: words, ...size });
}

/** @template {{isFolded?: boolean}} T @param {T[]} [list] */
const unfolded = (list) => list?.map((one) => ({ ...one, isFolded: false }));

/** A die or a turned tile is shown as it lies, which its print does not say. @param {Piece} thing */
export async function closeUp(thing) {
  const print = thing.pips === undefined && !thing.picture && (await fetched(thing.print));
  const { name, shape, isHidden, band, colour, icon, picture, pattern, rules } = thing;
  const bare = {
    name,
    shape,
    isHidden,
    band,
    colour,
    icon,
    picture,
    pattern,
    rules,
    print: "",
    facts: unfolded(thing.facts),
  };
  const notes = [
    thing.news?.words,
    isHidden && "Face down",
    thing.pips && `Shows ${thing.pips}`,
    thing.owner?.name,
    picture?.isTile && picture.words,
    ...(thing.marks ?? []).map((one) => one.words),
  ];
  const face = print && image(print);
  const words = face
    ? notes
    : [...notes, ...(thing.facts ?? []).map((one) => one.words), thing.isStandIn && "Has stand-in values"];
  const said = words.filter(Boolean).join(" · ");
  const more = [said ? html("p", {}, parts([said])) : null, ...zones(unfolded(thing.zones))];
  return [face || piece(bare, "card"), more.some(Boolean) && html("footer", {}, more)];
}
