// What the server tells of a playtest, and the words for it.

/**
 * @typedef {{count: number, median: number, longest: number, total: number}} Times
 * @typedef {{number: number, author: string, text: string, time: number, choice: number, phase: string}} Note
 * @typedef {object} Outline
 * @property {string} id
 * @property {string} title
 * @property {string[]} changes
 * @property {string} rules
 * @property {string} version
 * @property {string[]} seats
 * @property {string[]} names
 * @property {boolean} isShared
 * @property {boolean} hasSecrets
 * @property {boolean} hasFault
 * @property {boolean} isCharted
 * @property {number} started
 * @property {{verdict: string, scores: number[]} | null} result
 * @property {number} noteCount
 * @property {Times} times
 * @typedef {Outline & {notes: Note[], bySeat: (Times | null)[], byPrompt: (Times & {prompt: string})[], fault: string | null}} Playtest
 */

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds < 9.95) return `${seconds.toFixed(1)} s`;
  const [whole, minutes] = [Math.round(seconds), Math.round(seconds / 60)];
  if (whole < 60) return `${whole} s`;
  return minutes < 60
    ? `${Math.floor(whole / 60)} min ${whole % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** @param {number} time In seconds since 1970. */
export const when = (time) => new Date(time * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** @param {Note} note */
export const where = ({ choice, phase }) =>
  `${choice ? `after choice ${choice}` : "at the start"}${phase ? ` (${phase})` : ""}`;

/** @param {Outline} game @param {number} seat */
export function player({ names, seats }, seat) {
  const more = seats[seat] === "human" ? names[seat] : `${seats[seat]} bot`;
  return `Player ${seat + 1}${more ? ` (${more})` : ""}`;
}
