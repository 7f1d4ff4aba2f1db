// Starting, saving and loading games.

import { get, post } from "../api.js";
import { dialog, fill, html, toast } from "../dom.js";
import { quoting } from "./why.js";

const PLAYED_BY = { human: "A person", random: "Bot: random", greedy: "Bot: greedy", mcts: "Bot: tree search" };
const FIRST_BOT = "greedy";
const WOULD_BE_LOST = 409;

const field = (label, control) => html("label", {}, html("span", {}, label), control);
const select = (name, entries, chosen) =>
  html("select", { name }, entries.map(([value, label]) => html("option", { value, selected: value === chosen }, label)));

/**
 * Shows what goes wrong in the form, since a toast would lie behind a dialog.
 * If the server refuses because something would be lost, a button labelled `anyway` submits again with `replace`.
 */
function form(submit, anyway, ...children) {
  const trouble = html("p", { class: "trouble", role: "alert" });
  const element = html("form", { class: "lobby", oninput: () => fill(trouble) }, children, trouble);
  element.attempt = async (action) => {
    fill(trouble);
    try {
      await action(false);
    } catch (error) {
      const located = error.diagnostics?.slice(0, 5).map((one) => `${one.file}:${one.line}: ${one.message}`);
      const force = html("button", { type: "button", onclick: () => element.attempt(() => action(true)) }, anyway);
      fill(trouble, located?.join("\n") || quoting(error.message), error.status === WOULD_BE_LOST && ["\n", force]);
    }
  };
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    const data = new FormData(element, event.submitter);
    element.attempt((replace) => submit(data, replace));
  });
  return element;
}

/** Starts or loads a game, and says where the one in progress went. */
async function switchGame(route, fields) {
  const { kept } = await post(`table/${route}`, fields);
  if (kept) toast(`The game that was in progress is under Load, as ${kept}.`);
}

export async function newGameForm(started, playedBy = []) {
  const { current, games, bots } = await get("table/games");
  const entries = [...(current ? [["", `${current.title}, with the rules in force`]] : []), ...games.map((one) => [one.key, one.title])];
  const [picker, extras, count, seats] = [select("game", entries), html("div"), html("div"), html("div")];
  const start = html("button", { class: "primary", disabled: true }, "Start");
  const rules = (data) => ({ game: data.get("game"), expansions: data.getAll("expansion") });
  const seed = html("input", { name: "seed", inputmode: "numeric", pattern: "[0-9]{1,15}", placeholder: "any; the same number gives the same deal" });

  async function submit(data, replace) {
    start.disabled = true;
    const chosen = { seats: data.getAll("seat"), seed: data.get("seed") ? Number(data.get("seed")) : null };
    await switchGame("start", { ...rules(data), ...chosen, replace }).finally(() => (start.disabled = false));
    started();
  }
  const element = form(submit, "Start anyway", field("Game", picker), extras, count, seats, field("Seed", seed), start);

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
  const box = dialog("New game", await newGameForm(() => box.close(), playedBy));
}

export function saveDialog(title) {
  const name = html("input", { name: "name", required: true, autofocus: true, value: title.toLowerCase().replace(/\W+/g, "-") });
  async function submit(data, replace) {
    const { file } = await post("table/save", { name: data.get("name"), replace });
    box.close();
    toast(`Saved as ${file}.`);
  }
  const box = dialog("Save the game", form(submit, "Replace it", field("Name", name), html("button", { class: "primary" }, "Save")));
}

export async function loadDialog() {
  const saves = await get("table/saved");
  const entry = ({ name, time }) =>
    html("button", { class: "saved", name: "name", value: name }, name, html("small", { class: "faint" }, new Date(time * 1000).toLocaleString()));
  async function submit(data, replace) {
    await switchGame("load", { name: data.get("name"), replace });
    box.close();
  }
  const box = dialog("Load a game", form(submit, "Load anyway", saves.length ? saves.map(entry) : html("p", {}, "The folder saves/ holds no games yet.")));
}
