// Lets bots play the rules, alone or beside other rules, and shows the report in a frame that can run nothing.

import { address } from "../api.js";
import { html } from "../dom.js";
import { hasEnded, labelled, offer, runPage } from "./runs.js";
import { command, store } from "./store.js";
import { capital, plural, withCode } from "./words.js";

/** @import { Status } from "./types.js" */

/** @type {Record<string, string>} */
const BOTS = {
  "": "The best that the game has",
  random: "Random (fastest)",
  greedy: "Greedy",
  expert: "Expert",
  mcts: "Planning (slowest)",
};

/** The fields that say who plays, and how often. */
export function labOptions(gamesLabel = "Games") {
  const [players, bot] = [html("select"), html("select")];
  const games = html("input", { type: "number", min: 2, max: 1_000_000, value: 200, required: true });

  function refresh() {
    offer(
      players,
      store.rules.players.map((count) => [String(count), String(count)]),
    );
    offer(
      bot,
      ["", ...store.rules.bots].map((name) => [name, BOTS[name] ?? capital(name)]),
    );
  }
  const values = () => ({ players: Number(players.value), bot: bot.value || null, games: games.valueAsNumber });
  return { fields: labelled({ Players: players, Bots: bot, [gamesLabel]: games }), refresh, values };
}

/**
 * @param {string} run
 * @param {Status} status
 * @param {unknown} words What was played.
 */
export function report(run, status, words) {
  if (!hasEnded(status)) return null;
  const src = address("workshop/report", { run });
  const link =
    status.hasReport &&
    html("a", { href: src, target: "_blank", rel: "noopener" }, "Open the report in a tab of its own");
  const summary = (status.summary ?? []).map((line) => html("p", {}, withCode(line)));
  return [
    html("p", { role: "status" }, words, " ", link),
    status.hasReport ? html("iframe", { sandbox: "", title: "The report", src }) : summary,
  ];
}

/** @param {Status} status */
const stoppedAfter = ({ stage, done }) => (stage === "stopped" ? `Stopped after ${done} of ` : "");

export function simulationPage() {
  const { fields, refresh, values } = labOptions();
  return runPage("simulation", {
    title: "Balance report",
    about:
      "Bots play the game as it now is. The report shows who wins, where the points come from, and what is never used.",
    verbs: ["Let bots play"],
    noun: "games",
    fields,
    start: () => command("simulate", values()),
    outcome: (status) => report("simulation", status, `${stoppedAfter(status)}${plural(status.total, "game")}.`),
    prepare() {
      refresh();
      return false;
    },
  });
}

export function comparePage() {
  const { fields, refresh, values } = labOptions();
  const against = html("select");
  return runPage("comparison", {
    title: "Compare",
    about: "Bots play each deal twice, with your changes and without. The report says what moved by more than chance.",
    verbs: ["Compare"],
    noun: "pairs of games",
    fields: [labelled({ Against: against }), fields],
    start: () => command("compare", { against: against.value, ...values() }),
    /** @param {Status & {against: string}} status */
    outcome: (status) =>
      report(
        "comparison",
        status,
        `${stoppedAfter(status)}${plural(status.total, "pair")} of games, against ${status.against}.`,
      ),
    prepare() {
      refresh();
      if (against.length !== store.edits.baselines.length) against.value = ""; // back to the nearest rules
      offer(
        against,
        store.edits.baselines.map((name) => [name, capital(name)]),
      );
      return !store.edits.baselines.length && "There is nothing to compare yet. Change a value first.";
    },
  });
}
