// The panel that says what happens next: a decision, a bot's turn, a hand-over, a replay or the result.

import { html } from "../dom.js";
import { loose } from "./figures.js";
import { handOver } from "./hand_over.js";
import { parts, seatBadge, tinted } from "./icons.js";
import { magnify } from "./popups.js";
import { scoreSheet } from "./scores.js";
import { quoting } from "./why.js";

const MOST_IN_ROWS = 9;
const LONGEST_CHIP = 14;

/** `table` is the controller of main.js. */
export function panel(game, table) {
  const seat = game.seats[game.asked];
  const heading = (...words) => html("h2", { style: tinted(seat?.colour) }, seat && seatBadge(seat), html("span", {}, words));
  const button = (label, onclick) => html("button", { class: "primary", onclick }, label);
  const notice = (text, label) =>
    html("div", { class: "notice", role: "alert" }, html("p", {}, quoting(text)), label && button(label, () => table.act("play_on")));

  let content;
  if (game.stop !== null) content = [heading(`Replay: before choice ${game.stop + 1} of ${game.stops}`)];
  else if (game.asked === null) content = [heading(game.score.verdict), html("div", { class: "result" }, scoreSheet(game))];
  else if (game.handOver !== null) {
    content = [heading(`Hand the screen to ${seat.name}`), handOver(`I am ${seat.name}: show my side`, () => table.act("take_screen"))];
  } else if (game.decision) content = [heading(html("small", {}, seat.name), game.decision.prompt), choices(game.decision, table)];
  else content = [heading(game.waiting ?? `${seat.name} ${game.divergence || game.fault ? "is waiting" : "is thinking…"}`)];

  return [
    game.divergence && notice(`${game.divergence} Take the edit back to have the whole game again.`, "Play on from here"),
    game.fault && notice(game.fault, "Try again"),
    game.saveTrouble && notice(game.saveTrouble),
    content,
  ];
}

/** A rotation goes by its id, and anything else by its label. */
const numberOf = (option) => (option.picture || option.arrow ? option.id : option.label);

function choices({ options, missing, note, held }, table) {
  const own = options.filter((one) => !one.isAnyTime);
  const isCompact = own.length > MOST_IN_ROWS && own.every((one) => one.label.length <= LONGEST_CHIP);
  // Where the options are numbers themselves, a key for each would mislead.
  const hasKeys = !isCompact && !options.some((one) => /^-?\d+$/.test(numberOf(one)));
  const entry = (option, n) => {
    const key = hasKeys ? n < MOST_IN_ROWS && String(n + 1) : /^\d$/.test(numberOf(option)) && numberOf(option);
    const point = (isOn) => (event) => {
      table.point(isOn ? option.id : null);
      magnify(isOn && event.type === "mouseenter" && option.piece, event.currentTarget);
    };
    const attributes = { class: "option", "data-option": option.id, "data-key": key, title: isCompact && option.detail };
    return html(
      "button",
      { ...attributes, onclick: () => table.choose(option.id), onmouseenter: point(true), onfocus: point(true), onmouseleave: point(false) },
      hasKeys && html("kbd", {}, key || ""),
      option.picture ? loose(option.picture) : option.piece?.picture && loose(option.piece.picture),
      option.arrow && html("b", { class: "arrow" }, option.arrow),
      html("span", {}, option.parts && parts(option.parts.filter((part) => typeof part !== "string")), option.label, !isCompact && html("small", {}, option.detail)),
    );
  };
  const entries = options.map(entry);
  const beside = entries.slice(own.length);
  const absent = ({ ask, label }) =>
    html("button", { class: "missing", onclick: (event) => table.whyNot(event.currentTarget, ask, label) }, label);
  return html(
    "div",
    { class: "choices" },
    note && html("p", { class: "together" }, note),
    held && html("div", { class: "in-hand" }, loose(held.picture), held.name),
    html("div", { class: `options ${isCompact || !hasKeys ? "compact" : ""}` }, entries.slice(0, own.length)),
    beside.length > 0 && html("div", { class: "any-time" }, html("small", {}, "At any time"), html("div", { class: "options" }, beside)),
    missing.length > 0 && html("div", { class: "absent" }, html("small", {}, "Not possible now. Click to see why:"), missing.map(absent)),
  );
}

export function replayBar(game, table) {
  const at = game.stop ?? game.stops;
  const step = (label, name, stop) =>
    html("button", { "aria-label": name, disabled: stop < 0 || stop > game.stops || stop === at, onclick: () => table.replay(stop) }, label);
  const oninput = (event) => table.replay(Number(event.target.value));
  return [
    step("‹", "Back", at - 1),
    html("input", { type: "range", min: 0, max: game.stops, value: at, "aria-label": "Position in the game", onchange: oninput }),
    step("›", "Forward", at + 1),
    html("button", { onclick: () => table.replay(null) }, "Done"),
  ];
}
