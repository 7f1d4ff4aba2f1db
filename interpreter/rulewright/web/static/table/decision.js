// The panel that says what happens next: a decision, a bot's turn, a hand-over, a replay or the result.

/** @import { Controller, Game } from "./types.js" */
import { html } from "../dom.js";
import { choices } from "./choices.js";
import { handOver } from "./hand_over.js";
import { scoreSheet } from "./scores.js";
import { seatBadge, tinted } from "./signs.js";
import { quoting } from "./why.js";

/** @param {Game} game @param {Controller} table */
function content(game, table) {
  const seat = game.asked === null ? null : game.seats[game.asked];
  /** @param {unknown[]} words */
  const heading = (...words) =>
    html("h2", { style: tinted(seat?.colour) }, seat && seatBadge(seat), html("span", {}, words));
  if (game.stop !== null) return heading(`Replay: before choice ${game.stop + 1} of ${game.stops}`);
  if (!seat) return [heading(game.score.verdict), html("div", { class: "result" }, scoreSheet(game))];
  if (game.handOver !== null) {
    return [
      heading(`Hand the screen to ${seat.name}`),
      handOver(`I am ${seat.name}: show my side`, () => table.act("take_screen")),
    ];
  }
  if (game.decision)
    return [
      heading(game.people.length > 1 && html("small", {}, seat.name), game.decision.prompt),
      choices(game.decision, table),
    ];
  return heading(game.waiting ?? `${seat.name} ${game.divergence || game.fault ? "is waiting" : "is thinking…"}`);
}

/** @param {Game} game @param {Controller} table */
export function panel(game, table) {
  /** @param {string} text @param {string} [label] */
  function notice(text, label) {
    const button = label && html("button", { class: "primary", onclick: () => table.act("play_on") }, label);
    return html("div", { class: "notice", role: "alert" }, html("p", {}, quoting(text)), button);
  }
  return [
    game.divergence &&
      notice(`${game.divergence} Take the edit back to have the whole game again.`, "Play on from here"),
    game.fault && notice(game.fault, "Try again"),
    game.saveTrouble && notice(game.saveTrouble),
    game.botNotice && html("p", { class: "bot-notice" }, quoting(game.botNotice)),
    content(game, table),
  ];
}

/** @param {Game} game @param {Controller} table */
export function replayBar(game, table) {
  const at = game.stop ?? game.stops;
  /** @param {string} label @param {string} name @param {number} stop */
  const step = (label, name, stop) =>
    html(
      "button",
      { "aria-label": name, disabled: stop < 0 || stop > game.stops || stop === at, onclick: () => table.replay(stop) },
      label,
    );
  const slider = html("input", {
    type: "range",
    min: 0,
    max: game.stops,
    value: at,
    "aria-label": "Position in the game",
  });
  slider.addEventListener("change", () => table.replay(Number(slider.value)));
  return [
    step("‹", "Back", at - 1),
    slider,
    step("›", "Forward", at + 1),
    html("button", { onclick: () => table.replay(null) }, "Done"),
  ];
}
