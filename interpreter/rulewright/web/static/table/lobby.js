// Starting, saving and loading games.

import { get, post } from "../api.js";
import { dialog, fill, html, toast } from "../dom.js";

const PLAYED_BY = { human: "A person", random: "Bot: random", greedy: "Bot: greedy", mcts: "Bot: tree search" };
const FIRST_BOT = "greedy";

const field = (label, control) => html("label", {}, html("span", {}, label), control);
const select = (name, entries, chosen) =>
  html("select", { name }, entries.map(([value, label]) => html("option", { value, selected: value === chosen }, label)));

/** Shows what goes wrong in the form, since a toast would lie behind a dialog. */
function form(submit, ...children) {
  const trouble = html("p", { class: "trouble", role: "alert" });
  const element = html("form", { class: "lobby" }, children, trouble);
  element.attempt = async (action) => {
    fill(trouble);
    try {
      await action();
    } catch (error) {
      const located = error.diagnostics?.slice(0, 5).map((one) => `${one.file}:${one.line}: ${one.message}`);
      fill(trouble, located?.join("\n") || error.message);
    }
  };
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    element.attempt(() => submit(new FormData(element), event.submitter));
  });
  return element;
}

export async function newGameForm(started, playedBy = []) {
  const { current, games, bots } = await get("table/games");
  const entries = [...(current ? [["", `${current.title}, with the rules in force`]] : []), ...games.map((one) => [one.key, one.title])];
  const [picker, extras, count, seats] = [select("game", entries), html("div"), html("div"), html("div")];
  const start = html("button", { class: "primary", disabled: true }, "Start");
  const rules = (data) => ({ game: data.get("game"), expansions: data.getAll("expansion") });
  const seed = html("input", { name: "seed", inputmode: "numeric", pattern: "[0-9]{1,15}", placeholder: "any; the same number gives the same deal" });

  async function submit(data) {
    start.disabled = true;
    const chosen = { seats: data.getAll("seat"), seed: data.get("seed") ? Number(data.get("seed")) : null };
    await post("table/start", { ...rules(data), ...chosen }).finally(() => (start.disabled = false));
    started();
  }
  const element = form(submit, field("Game", picker), extras, count, seats, field("Seed", seed), start);

  function showSeats(number) {
    const before = seats.children.length ? new FormData(element).getAll("seat") : playedBy;
    const kinds = ["human", ...bots].map((name) => [name, PLAYED_BY[name] ?? name]);
    const seat = (_, n) => field(`Player ${n + 1}`, select("seat", kinds, before[n] ?? (n ? FIRST_BOT : "human")));
    fill(seats, Array.from({ length: number }, seat));
  }

  let asked = 0;
  async function showCounts() {
    const mine = ++asked;
    start.disabled = true;
    const counts = await post("table/players", rules(new FormData(element)));
    if (mine !== asked) return;
    const wanted = seats.children.length || current?.players;
    const control = select("players", counts.map((one) => [one, String(one)]), counts.includes(wanted) ? wanted : counts[0]);
    control.addEventListener("change", () => showSeats(Number(control.value)));
    fill(count, field("Players", control));
    showSeats(Number(control.value));
    start.disabled = false;
  }

  function showGame() {
    const game = games.find((one) => one.key === picker.value);
    const box = (value) => html("label", { class: "tick" }, html("input", { type: "checkbox", name: "expansion", value }), value);
    const boxes = game?.expansions.length > 0 && html("div", { class: "ticks" }, html("span", {}, "With"), html("div", {}, game.expansions.map(box)));
    fill(extras, game?.summary && html("p", { class: "faint" }, game.summary), boxes);
    element.attempt(showCounts);
  }
  picker.addEventListener("change", showGame);
  extras.addEventListener("change", () => element.attempt(showCounts));
  showGame();
  return element;
}

export async function newGameDialog(playedBy) {
  const note = html("p", { class: "faint" }, "This replaces the game in progress. Save that first to keep it.");
  const box = dialog("New game", note, await newGameForm(() => box.close(), playedBy));
}

export function saveDialog(title) {
  const name = html("input", { name: "name", required: true, autofocus: true, value: title.toLowerCase().replace(/\W+/g, "-") });
  const replace = html("button", { name: "replace", hidden: true }, "Replace it");
  async function submit(data, button) {
    try {
      const { file } = await post("table/save", { name: data.get("name"), replace: button === replace });
      box.close();
      toast(`Saved as ${file}.`);
    } catch (error) {
      replace.hidden = error.status !== 409;
      throw error;
    }
  }
  const box = dialog("Save the game", form(submit, field("Name", name), html("button", { class: "primary" }, "Save"), replace));
}

export async function loadDialog() {
  const saves = await get("table/saved");
  const entry = ({ name, time }) =>
    html("button", { class: "saved", value: name }, name, html("small", { class: "faint" }, new Date(time * 1000).toLocaleString()));
  async function submit(_, button) {
    await post("table/load", { name: button.value });
    box.close();
  }
  const box = dialog("Load a game", form(submit, saves.length ? saves.map(entry) : html("p", {}, "The folder saves/ holds no games yet.")));
}
