// @ts-check
// Makes a new game from a recipe or from a sheet, or opens one that is there.

import { get, post } from "../api.js";
import { dialog, fill, html, toast } from "../dom.js";
import { question } from "./ask.js";
import { sent } from "./store.js";
import { withCode } from "./words.js";

/** @typedef {{title: string, group: string, about: string}} Recipe */

/** @param {{kept: string | null}} answer */
function sayWhatWasKept({ kept }) {
  if (kept) toast(`The game that was in progress is under Load, as ${kept}.`);
}

/**
 * @param {Recipe[]} recipes
 * @param {() => void} done
 */
function newGame(recipes, done) {
  const title = html("input", { required: true, maxlength: 80, autofocus: true });
  const about = html("p", { class: "faint ws-recipe" });
  const groups = [...new Set(recipes.map(({ group }) => group))].map((label) =>
    html(
      "optgroup",
      { label },
      recipes.filter(({ group }) => group === label).map((one) => html("option", {}, one.title)),
    ),
  );
  const describe = () => fill(about, withCode(recipes.find((one) => one.title === picker.value)?.about ?? ""));
  const picker = html("select", { onchange: describe }, groups);
  describe();

  async function submit() {
    await sent();
    sayWhatWasKept(await post("workshop/new_game", { title: title.value, recipe: picker.value }));
  }
  return question(
    { verb: "Make the game", submit, done },
    html("h3", {}, "A new game"),
    html("label", {}, "Name", title),
    html("label", {}, "Start from", picker),
    about,
  );
}

/**
 * @param {{key: string, title: string}[]} games
 * @param {() => void} done
 */
function oldGame(games, done) {
  const picker = html(
    "select",
    {},
    games.map(({ key, title }) => html("option", { value: key }, title)),
  );

  async function submit() {
    await sent();
    sayWhatWasKept(await post("workshop/open_game", { game: picker.value }));
  }
  const about = html(
    "p",
    { class: "faint" },
    "Edits to a game of your own go into its files. Those to a bundled game become an expansion.",
  );
  return question(
    { verb: "Open", submit, done },
    html("h3", {}, "A game that is there"),
    html("label", {}, "Game", picker),
    about,
  );
}

/** @param {() => void} done */
export async function startForms(done = () => {}) {
  const { recipes, games } = await get("workshop/starts");
  return html("div", { class: "ws-start" }, newGame(recipes, done), oldGame(games, done));
}

export async function showStart() {
  const box = dialog("New or open", await startForms(() => box.close()));
}
