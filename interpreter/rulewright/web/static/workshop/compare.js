// Lets bots play the rules with and without the changes, and shows the report in a frame that can run nothing.

import { address } from "../api.js";
import { fill, html } from "../dom.js";
import { run } from "./runs.js";
import { command, store } from "./store.js";
import { capital, plural, withCode } from "./words.js";

const BOTS = { random: "Random (fastest)", greedy: "Greedy (slower)", mcts: "Planning (slowest)" };

/** The choice is kept for as long as the offer stays the same. */
function offer(select, values, wordsFor) {
  const offered = JSON.stringify(values);
  if (select.dataset.offered === offered) return;
  fill(select, values.map((value) => html("option", { value }, wordsFor(value)))).dataset.offered = offered;
}

export function comparePage() {
  const [against, players, bot] = [html("select"), html("select"), html("select")];
  const games = html("input", { type: "number", min: 2, max: 1_000_000, value: 200, required: true });
  const nothing = html("p", { class: "ws-empty" }, "There is nothing to compare yet. Change a value first.");
  const outcome = html("div", { class: "ws-outcome" });

  function show({ stage, done, total, summary, hasReport, against: baseline }) {
    if (!["done", "stopped"].includes(stage)) return fill(outcome);
    const played = `${stage === "stopped" ? `Stopped after ${done} of ` : ""}${plural(total, "pair")} of games, against ${baseline}. `;
    const link = hasReport && html("a", { href: address("workshop/report"), target: "_blank", rel: "noopener" }, "Open the report in a tab of its own");
    const frame = () => html("iframe", { sandbox: "", title: "The report", src: address("workshop/report") });
    fill(outcome, html("p", { role: "status" }, played, link), hasReport ? frame() : summary.map((words) => html("p", {}, withCode(words))));
  }

  const canStart = () => store.edits.baselines.length > 0;
  const running = run("comparison", { verb: "Compare", noun: "pairs of games", show, canStart });

  function onsubmit(event) {
    event.preventDefault();
    command("compare", { against: against.value, players: Number(players.value), bot: bot.value, games: games.valueAsNumber });
  }

  const labelled = Object.entries({ Against: against, Players: players, Bots: bot, Games: games }).map(([words, input]) => html("label", {}, words, input));
  const form = html("form", { class: "ws-options", onsubmit }, labelled, running.buttons);

  function draw() {
    offer(against, store.edits.baselines, capital);
    offer(players, store.rules.players, String);
    offer(bot, store.rules.bots, (name) => BOTS[name] ?? name);
    nothing.hidden = canStart();
    running.draw();
  }

  const about = html("p", { class: "faint" }, "Bots play each deal twice, with your changes and without. The report says what moved by more than chance.");
  return { element: html("section", { class: "ws-grid" }, html("header", {}, html("h2", {}, "Compare")), about, form, nothing, running.report, outcome), draw };
}
