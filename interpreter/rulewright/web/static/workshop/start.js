// Makes a new game from a recipe or from a sheet, or opens one that is there.

import { get, post } from "../api.js";
import { dialog, fill, html, toast } from "../dom.js";
import { question } from "./ask.js";
import { sent } from "./store.js";
import { withCode } from "./words.js";

/** @typedef {{title: string, group: string, about: string}} Recipe */

const MOST_BYTES = 1_400_000;
const SHEET = {
  title: "A spreadsheet",
  about: "A CSV file or a workbook, with a row for each card. The game gets a copy, and small rules for you to change.",
};

/** @param {File} file */
async function inBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string[]} notes */
function showGuesses(notes) {
  const words = html("pre", { class: "ws-guesses" }, notes.join("\n").trim().replaceAll("`", ""));
  dialog("What was guessed", words, html("p", {}, "The types of the fields can be changed under Kinds of piece."));
}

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
  const file = html("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.xlsm,.ods" });
  const upload = html("label", {}, "Your sheet", file);
  const own = html("optgroup", { label: "From your cards" }, html("option", {}, SHEET.title));
  const picker = html("select", { onchange: describe }, groups[0], own, groups.slice(1));

  function describe() {
    fill(about, withCode([SHEET, ...recipes].find((one) => one.title === picker.value)?.about ?? ""));
    file.required = picker.value === SHEET.title;
    upload.hidden = !file.required;
  }
  describe();

  async function submit() {
    await sent();
    const sheet = file.required ? file.files?.[0] : null;
    if (sheet && sheet.size > MOST_BYTES) return "This file is too large to send. `rulewright new --from` takes it.";
    const source = sheet ? { sheet: sheet.name, content: await inBase64(sheet) } : { recipe: picker.value };
    const answer = await post("workshop/new_game", { title: title.value, ...source });
    sayWhatWasKept(answer);
    if (answer.notes.length) showGuesses(answer.notes);
  }
  return question(
    { verb: "Make the game", submit, done },
    html("h3", {}, "A new game"),
    html("label", {}, "Name", title),
    html("label", {}, "Start from", picker),
    upload,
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
    games.map(({ key, title }) => html("option", { value: key }, key.startsWith("./") ? `${title}, in ${key}` : title)),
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
