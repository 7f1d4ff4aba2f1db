// Starting, saving and loading games.

/** @import { Bots } from "./types.js" */
import { get, post, Refused } from "../api.js";
import { dialog, fill, html, toast } from "../dom.js";
import { quoting } from "./why.js";

/** @type {Record<string, string>} */
const PLAYED_BY = { human: "A person", mcts: "Bot: tree search" };
const WOULD_BE_LOST = 409;

/** @param {string} label @param {HTMLElement} control */
const field = (label, control) => html("label", {}, html("span", {}, label), control);

/** @param {string} name @param {(string | number)[][]} entries @param {string | number} [chosen] */
const select = (name, entries, chosen) =>
  html(
    "select",
    { name },
    entries.map(([value, label]) => html("option", { value, selected: value === chosen }, label)),
  );

/**
 * Shows what goes wrong in the form, since a toast would lie behind a dialog.
 * If the server refuses because something would be lost, a button labelled `anyway` submits again with `replace`.
 * @param {(data: FormData, replace: boolean) => Promise<void>} submit @param {string} anyway @param {unknown[]} children
 */
function form(submit, anyway, ...children) {
  const trouble = html("p", { class: "trouble", role: "alert" });
  const element = html("form", { class: "lobby", oninput: () => fill(trouble) }, children, trouble);
  /** @param {(replace: boolean) => Promise<void>} action */
  element.attempt = async (action) => {
    fill(trouble);
    try {
      await action(false);
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      const refusal = error instanceof Refused ? error : null;
      const located = refusal?.diagnostics.slice(0, 5).map((one) => `${one.file}:${one.line}: ${one.message}`);
      const force = html("button", { type: "button", onclick: () => element.attempt(() => action(true)) }, anyway);
      fill(trouble, located?.join("\n") || quoting(error.message), refusal?.status === WOULD_BE_LOST && ["\n", force]);
    }
  };
  element.addEventListener("submit", (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const data = new FormData(element, event.submitter);
    element.attempt((/** @type {boolean} */ replace) => submit(data, replace));
  });
  return element;
}

/** Starts or loads a game, and says where the one in progress went. @param {string} route @param {object} fields */
async function switchGame(route, fields) {
  const { kept } = await post(`table/${route}`, fields);
  if (kept) toast(`The game that was in progress is under Load, as ${kept}.`);
}

/** @param {() => unknown} started @param {string[]} playedBy */
export async function newGameForm(started, playedBy = []) {
  /** @type {{current?: {title: string, players: number}, games: {key: string, title: string, summary: string, expansions: string[]}[]}} */
  const { current, games } = await get("table/games");
  const entries = [
    ...(current ? [["", `${current.title}, with the rules in force`]] : []),
    ...games.map((one) => [one.key, one.title]),
  ];
  const [picker, extras, count, seats] = [select("game", entries), html("div"), html("div"), html("div")];
  const start = html("button", { class: "primary", disabled: true }, "Start");
  /** @param {FormData} data */
  const rules = (data) => ({ game: data.get("game"), expansions: data.getAll("expansion") });
  const seed = html("input", {
    name: "seed",
    inputmode: "numeric",
    pattern: "[0-9]{1,15}",
    placeholder: "any; the same number gives the same deal",
  });

  /** @param {FormData} data @param {boolean} replace */
  async function submit(data, replace) {
    start.disabled = true;
    const chosen = { seats: data.getAll("seat"), seed: data.get("seed") ? Number(data.get("seed")) : null };
    await switchGame("start", { ...rules(data), ...chosen, replace }).finally(() => start.removeAttribute("disabled"));
    started();
  }
  const element = form(submit, "Start anyway", field("Game", picker), extras, count, seats, field("Seed", seed), start);

  let asked = 0;
  /** What the designer has picked for each seat. The others take the best bot that there is. */
  const picked = [...playedBy];

  /** @param {number} players */
  async function showSeats(players) {
    const mine = ++asked;
    start.disabled = true;
    fill(seats);
    /** @type {Bots} */
    const { names, best } = await post("table/bots", { ...rules(new FormData(element)), players });
    if (mine !== asked) return;
    const kinds = ["human", ...names];
    const entries = kinds.map((name) => [name, PLAYED_BY[name] ?? `Bot: ${name}`]);
    const fields = Array.from({ length: players }, (_, n) => {
      const control = select("seat", entries, kinds.includes(picked[n]) ? picked[n] : n ? best : "human");
      control.addEventListener("change", () => Object.assign(picked, { [n]: control.value }));
      return field(`Player ${n + 1}`, control);
    });
    fill(seats, fields);
    start.disabled = false;
  }

  async function showCounts() {
    const mine = ++asked;
    start.disabled = true;
    /** @type {number[]} */
    const counts = await post("table/players", rules(new FormData(element)));
    if (mine !== asked) return;
    const wanted = Number(new FormData(element).get("players")) || current?.players;
    const control = select(
      "players",
      counts.map((one) => [one, String(one)]),
      counts.find((one) => one === wanted) ?? counts[0],
    );
    control.addEventListener("change", () => element.attempt(() => showSeats(Number(control.value))));
    fill(count, field("Players", control));
    await showSeats(Number(control.value));
  }

  function showGame() {
    const game = games.find((one) => one.key === picker.value);
    /** @param {string} value */
    const box = (value) =>
      html("label", { class: "tick" }, html("input", { type: "checkbox", name: "expansion", value }), value);
    const boxes =
      game &&
      game.expansions.length > 0 &&
      html("div", { class: "ticks" }, html("span", {}, "With"), html("div", {}, game.expansions.map(box)));
    fill(extras, game?.summary && html("p", { class: "faint" }, game.summary), boxes);
    element.attempt(showCounts);
  }
  picker.addEventListener("change", showGame);
  extras.addEventListener("change", () => element.attempt(showCounts));
  showGame();
  return element;
}

/** @param {string[]} playedBy */
export async function newGameDialog(playedBy) {
  const box = dialog("New game", await newGameForm(() => box.close(), playedBy));
}

/** @param {string} title */
export function saveDialog(title) {
  const name = html("input", {
    name: "name",
    required: true,
    autofocus: true,
    value: title.toLowerCase().replace(/\W+/g, "-"),
  });
  /** @param {FormData} data @param {boolean} replace */
  async function submit(data, replace) {
    const { file } = await post("table/save", { name: data.get("name"), replace });
    box.close();
    toast(`Saved as ${file}.`);
  }
  const box = dialog(
    "Save the game",
    form(submit, "Replace it", field("Name", name), html("button", { class: "primary" }, "Save")),
  );
}

export async function loadDialog() {
  const saves = await get("table/saved");
  /** @param {{name: string, time: number}} save */
  const entry = ({ name, time }) =>
    html(
      "button",
      { class: "saved", name: "name", value: name },
      name,
      html("small", { class: "faint" }, new Date(time * 1000).toLocaleString()),
    );
  /** @param {FormData} data @param {boolean} replace */
  async function submit(data, replace) {
    await switchGame("load", { name: data.get("name"), replace });
    box.close();
  }
  const box = dialog(
    "Load a game",
    form(
      submit,
      "Load anyway",
      saves.length ? saves.map(entry) : html("p", {}, "The folder saves/ holds no games yet."),
    ),
  );
}
