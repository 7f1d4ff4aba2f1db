// Lets the expert bot learn the game.

import { html } from "../dom.js";
import { hasEnded, labelled, offer, runPage } from "./runs.js";
import { command, store } from "./store.js";
import { plural, withCode } from "./words.js";

/** @import { Status } from "./types.js" */

/**
 * @typedef {object} Learnt
 * @property {number} games
 * @property {number | null} meanScore
 * @property {number | null} winRate
 * @property {number} matchGames
 * @property {boolean} hasOpponents
 * @property {string | null} file Null if it is in the cache.
 */

/** @param {Status & Learnt} status */
function outcome(status) {
  if (!hasEnded(status)) return null;
  const { games, meanScore, winRate, matchGames, hasOpponents, file } = status;
  if (!games) return html("p", { role: "status" }, "Stopped before any game was finished.");
  const against = hasOpponents ? " against the greedy bot" : "";
  const sentences = [
    meanScore !== null && `Its mean score in the latest of them was ${meanScore.toFixed(1)}.`,
    winRate !== null && `It then won ${Math.round(100 * winRate)}% of ${plural(matchGames, "new game")}${against}.`,
    file ? `It is stored in \`${file}\`.` : "It is stored in this computer's cache, for just these rules.",
    "Training again goes on from here.",
  ];
  const verdict = html(
    "p",
    { class: "ws-verdict", role: "status" },
    `The expert learnt from ${plural(games, "game")}.`,
  );
  return [verdict, html("p", {}, withCode(sentences.filter(Boolean).join(" ")))];
}

export function trainPage() {
  const players = html("select");
  const minutes = html("input", { type: "number", min: 1, max: 600, value: 5, required: true });
  return runPage("training", {
    title: "Train a bot",
    about:
      "The expert bot learns the game by playing itself. It then plays at the table, and in the reports. Stopping keeps what it has learnt.",
    verbs: ["Train"],
    noun: "seconds",
    fields: labelled({ Players: players, Minutes: minutes }),
    start: () => command("train", { players: Number(players.value) || null, minutes: minutes.valueAsNumber }),
    outcome,
    prepare() {
      offer(players, [["", "Every number"], ...store.rules.players.map((count) => [String(count), String(count)])]);
      return false;
    },
  });
}
