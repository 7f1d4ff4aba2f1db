// The Playtests tab: the games played on the left, and the one that is picked on the right.

import { get, listen } from "../api.js";
import { fill, html } from "../dom.js";
import { detail } from "./detail.js";
import { newTableDialog } from "./new_table.js";
import { plural, when } from "./words.js";

/** With many tables, something changes all the time. */
const BETWEEN_REFRESHES_MS = 1000;
/** Nothing is published when a guest goes away. */
const LOOK_AGAIN_MS = 20_000;

/** @param {HTMLElement} root */
export async function mount(root) {
  const [list, pane] = [html("nav", { class: "pt-list", "aria-label": "Games played" }), detail(load)];
  fill(root, list, pane.element);
  let [picked, shown, isStale, isFetching] = ["", "", true, false];

  /** @param {string} id */
  function pick(id) {
    picked = id;
    return load();
  }

  /** @param {import("./words.js").Outline} game */
  function entry(game) {
    const facts = [
      game.isShared ? "Shared" : "At your table",
      game.result ? "finished" : "unfinished",
      plural(game.noteCount, "note"),
    ];
    return html(
      "button",
      { class: "pt-game", "aria-current": game.id === picked && "true", onclick: () => pick(game.id) },
      html("strong", {}, game.title),
      html("span", { class: "faint" }, ` ${game.id}`),
      html("div", {}, facts.join(" · "), game.hasFault && html("b", { class: "trouble" }, " · a fault")),
      html("div", { class: "faint" }, when(game.started)),
    );
  }

  async function load() {
    /** @type {{games: import("./words.js").Outline[], faults: string[]}} */
    const { games, faults } = await get("playtests/games");
    if (!games.some((game) => game.id === picked)) picked = games[0]?.id ?? "";
    const id = picked;
    const [{ isSharing, links }, game] = await Promise.all([
      get("sharing/links", { game: id }),
      id && get("playtests/game", { game: id }),
    ]);
    if (id !== picked) return;
    const now = JSON.stringify([id, faults, games.map((one) => [one.id, one.noteCount, one.result, one.hasFault])]);
    if (now !== shown) {
      const hadFocus = list.contains(document.activeElement);
      shown = now;
      fill(
        list,
        isSharing
          ? html("button", { class: "primary", onclick: () => newTableDialog(pick) }, "New shared table")
          : html(
              "p",
              { class: "faint" },
              "To invite players from elsewhere, start the studio with ",
              html("code", {}, "--share"),
              ".",
            ),
        faults.map((fault) => html("p", { class: "trouble" }, fault)),
        games.map(entry),
      );
      if (hadFocus) list.querySelector("[aria-current]")?.focus();
    }
    pane.show(game || null, links, games);
  }

  async function refresh() {
    isStale = true;
    if (isFetching) return;
    isFetching = true;
    try {
      while (isStale && !root.hidden) {
        isStale = false;
        await load();
        await new Promise((resolve) => setTimeout(resolve, BETWEEN_REFRESHES_MS));
      }
    } finally {
      isFetching = false;
    }
  }

  listen("playtests", refresh);
  addEventListener("hashchange", refresh);
  setInterval(refresh, LOOK_AGAIN_MS);
  await refresh();
}
