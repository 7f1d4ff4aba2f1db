// A request to undo, as each guest sees it.

import { html } from "../dom.js";

/**
 * @typedef {{seat: number, awaited: number[], refusedBy: number | null, isOpen: boolean}} UndoRequest
 * @typedef {object} SharedGame
 * @property {string} title
 * @property {{name: string}[]} seats
 * @property {string[]} names
 * @property {number | null} you
 * @property {number[]} awaited
 * @property {UndoRequest | null} undoRequest
 * @typedef {{act: (what: string, fields?: object) => unknown}} Table
 */

/** @param {SharedGame} game @param {number} seat */
export const nameOf = (game, seat) => game.names[seat] || game.seats[seat].name;

/** @param {SharedGame} game @param {Table} table */
export function undoNotice(game, table) {
  const { undoRequest: request, you } = game;
  if (!request) return null;
  /** @param {string} label @param {boolean} agrees */
  const reply = (label, agrees) =>
    html("button", { class: agrees && "primary", onclick: () => table.act("consent", { agrees }) }, label);
  /** @param {string} words @param {unknown[]} buttons */
  const notice = (words, ...buttons) => [html("p", {}, words), buttons];

  if (request.refusedBy !== null)
    return you === request.seat && notice(`${nameOf(game, request.refusedBy)} says no to your undo.`);
  const awaited = new Intl.ListFormat("en").format(request.awaited.map((seat) => nameOf(game, seat)));
  if (you === request.seat)
    return notice(`You have asked to undo. Waiting for ${awaited} to agree.`, reply("Never mind", false));
  const asks = `${nameOf(game, request.seat)} asks to take back their last choice, and all that has followed it.`;
  if (you !== null && request.awaited.includes(you)) return notice(asks, reply("Agree", true), reply("Refuse", false));
  return notice(`${asks} Waiting for ${awaited} to agree.`);
}
