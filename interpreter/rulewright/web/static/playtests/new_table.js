// Opening a shared table.

import { get, post } from "../api.js";
import { dialog, fill, html } from "../dom.js";

/** @param {(id: string) => unknown} opened */
export async function newTableDialog(opened) {
  const { current } = await get("table/games");
  if (!current) return dialog("New shared table", html("p", {}, "Pick a game at the table first."));
  /** @type {number[]} */
  const counts = await post("table/players");
  const [seats, trouble] = [html("div"), html("p", { class: "trouble", role: "alert" })];
  const start = html("button", { class: "primary" }, "Open the table");

  /** @param {number} seat */
  function seatRow(seat) {
    const label = `Player ${seat + 1}`;
    const name = html("input", {
      name: "name",
      maxlength: 30,
      placeholder: "Name, if you like",
      "aria-label": `${label}'s name`,
    });
    return html(
      "div",
      { class: "pt-seat" },
      html("span", {}, label),
      html("select", { name: "seat", "aria-label": label }, html("option", { value: "human" }, "A person")),
      name,
    );
  }
  /** Which bots there are depends on the number of players. The best comes first. */
  async function showSeats() {
    const players = Number(count.value);
    fill(
      seats,
      Array.from({ length: players }, (_, seat) => seats.children[seat] ?? seatRow(seat)),
    );
    /** @type {{names: string[], best: string}} */
    const { names, best } = await post("table/bots", { players });
    for (const select of players === Number(count.value) ? seats.querySelectorAll("select") : []) {
      /** @param {string} bot */
      const option = (bot) => html("option", { value: bot, selected: bot === select.value }, `Bot: ${bot}`);
      fill(select, select.options[0], [...new Set([best, ...names])].map(option));
    }
  }
  const options = counts.map((one) => html("option", { selected: one === current.players }, String(one)));
  const count = html("select", { "aria-label": "Players", onchange: showSeats }, options);
  showSeats();

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const data = new FormData(form);
    start.disabled = true;
    try {
      const { game } = await post("sharing/open", {
        seats: data.getAll("seat"),
        names: data.getAll("name"),
        hints: data.has("hints"),
      });
      box.close();
      opened(game);
    } catch (error) {
      fill(trouble, error instanceof Error && error.message);
      start.disabled = false;
    }
  }
  const form = html(
    "form",
    { onsubmit },
    html(
      "p",
      { class: "faint" },
      `${current.title}, with the rules that are in force now. Later edits do not change this table.`,
    ),
    html("div", { class: "pt-seat" }, html("span", {}, "Players"), count),
    seats,
    html(
      "p",
      {},
      html("label", {}, html("input", { type: "checkbox", name: "hints" }), " Players may ask a bot for hints"),
    ),
    start,
    trouble,
  );
  const box = dialog("New shared table", form);
  return box;
}
