// The buttons in the page's top bar.

/** @import { Controller, Game } from "./types.js" */
import { dialog, html } from "../dom.js";
import { noteDialog } from "../sharing/note.js";
import { loadDialog, newGameDialog, saveDialog } from "./lobby.js";
import { scoreSheet } from "./scores.js";

/** The bot that the viewer has picked for hints, if it is not the best. @type {string | undefined} */
let adviser;

/** @param {Game} game */
export const adviserOf = ({ advisers }) => advisers?.names.find((name) => name === adviser) ?? advisers?.best;

/** One that shows a person's view, and so is closed at a hand-over. @param {string} title @param {unknown[]} content */
export const privateDialog = (title, ...content) => dialog(title, content).classList.add("private");

/** @param {string} label @param {unknown} isEnabled @param {() => unknown} onclick @param {string} [title] */
const tool = (label, isEnabled, onclick, title) => html("button", { disabled: !isEnabled, onclick, title }, label);

/** @param {Game} game */
function adviserPicker(game) {
  const options = (game.advisers?.names ?? []).map((name) =>
    html("option", { selected: name === adviserOf(game) }, name),
  );
  const select = html("select", { "aria-label": "Who gives the hint", disabled: !game.canHint }, options);
  select.addEventListener("change", () => {
    adviser = select.value;
    select.blur();
  });
  return select;
}

/**
 * @param {Game | null} game @param {Controller & {hint(): unknown, isReplaying: boolean, isAdvising: boolean}} table
 * @param {{isDesigners?: boolean, isPast?: boolean}} setting
 */
export function tools(game, table, { isDesigners, isPast }) {
  const load = isDesigners && tool("Load", true, loadDialog);
  if (!game) return load;
  const plays = isDesigners || (!isPast && game.people.length > 0);
  const note = html("p", { class: "faint" }, "Before the end, a line that depends on something hidden shows ?.");
  const hint = tool(
    table.isAdvising ? "Thinking…" : "Hint",
    game.canHint && !table.isAdvising,
    () => table.hint(),
    "What a bot would do, knowing only what you know (H)",
  );
  return [
    plays &&
      tool(
        "Undo",
        game.canUndo,
        () => table.act("undo"),
        "Take back your last choice, if nothing has been revealed since (U)",
      ),
    plays && game.hasHints !== false && [hint, adviserPicker(game)],
    tool("Scores", game.score.lines.length, () => privateDialog("Scores", scoreSheet(game), note)),
    tool("Replay", game.stops, () => table.replay(table.isReplaying ? null : 0), "Step through the game so far"),
    !isPast && tool("Note", true, () => noteDialog(game), "Leave the designer a note about this position (N)"),
    isDesigners && [
      tool("Save", true, () => saveDialog(game.title)),
      load,
      tool("New game", true, () => newGameDialog(game.playedBy)),
    ],
  ];
}
