// One playtest: its links, its notes, its times and its charts.

import { address, pageAddress } from "../api.js";
import { fill, html } from "../dom.js";
import { invitations } from "./invitations.js";
import { duration, player, plural, when, where } from "./words.js";

/** @typedef {import("./words.js").Playtest} Playtest */

/** A part of the page that is drawn again only when what it shows has changed, so that focus and frames stay. */
function part() {
  const element = html("section");
  let shown = "";
  /** @param {unknown} content @param {() => unknown} draw */
  function show(content, draw) {
    if (JSON.stringify(content) !== shown) fill(element, draw());
    shown = JSON.stringify(content);
  }
  return { element, show };
}

/** @param {() => unknown} reload */
export function detail(reload) {
  const [head, links, notes, times, charts] = [part(), part(), part(), part(), part()];
  const columns = html("div", { class: "pt-columns" }, notes.element, times.element);
  const element = html("article", { class: "pt-detail" }, head.element, links.element, columns, charts.element);

  /** The unfinished games whose notes and times the designer has chosen to see. */
  const unfolded = new Set();

  /** @param {Playtest} game */
  function warning(game) {
    const onclick = () => unfolded.add(game.id) && reload();
    const words = "The game is not over. If you are playing in it, its notes and times may give secrets away.";
    return [
      html("h2", {}, "Notes and times"),
      html("p", {}, words),
      html("button", { onclick }, `Show ${plural(game.noteCount, "note")} and the times`),
    ];
  }

  /** @param {Playtest | null} game @param {import("./invitations.js").Invitation[]} invited @param {import("./words.js").Outline[]} all */
  function show(game, invited, all) {
    const alike = all.filter((one) => one.isCharted && one.version === game?.version).length;
    const nothing =
      "No game has been played yet. Each one that a person plays, at your table or at a shared one, is listed here.";
    head.show([game?.id, game?.rules, game?.result, game?.fault], () =>
      game ? heading(game) : html("p", {}, nothing),
    );
    links.show([game?.id, invited], () => game && invitations(game, invited));
    const isFolded = Boolean(game?.isShared && game.hasSecrets && !game.result && !unfolded.has(game.id));
    notes.show([game?.id, game?.notes, isFolded], () => game && (isFolded ? warning(game) : noteList(game)));
    times.show([game?.id, game?.times, isFolded], () => game && !isFolded && timeTables(game));
    charts.show([game?.id, game?.result, alike], () => game && chartFrame(game, alike));
  }
  return { element, show };
}

/** @param {Playtest} game @param {string | number} at @param {string} label */
const opener = (game, at, label) =>
  html("a", { href: pageAddress("position", { game: game.id, at }), target: "_blank" }, label);

/** @param {Playtest} game */
function heading(game) {
  const scores = game.result?.scores.map((points, seat) => `${player(game, seat)}: ${points}`).join(", ");
  return [
    html("h1", {}, [game.title, ...game.changes].join(" + ")),
    html("p", { class: "faint" }, `${game.id} · begun ${when(game.started)} · version ${game.rules} of the rules`),
    html(
      "p",
      {},
      game.result ? [html("b", {}, game.result.verdict), ` ${scores}. `] : "It is not finished. ",
      opener(game, "all", "Open the game"),
    ),
    game.fault && html("p", { class: "trouble" }, `The rules went wrong at ${game.fault}`),
  ];
}

/** @param {Playtest} game */
function noteList(game) {
  /** @param {import("./words.js").Note} note */
  const entry = (note) =>
    html(
      "li",
      {},
      html("b", {}, note.author),
      ` ${where(note)} `,
      opener(game, note.number, "Open at its position"),
      html("p", {}, note.text),
    );
  const list = html("ol", { class: "pt-notes" }, game.notes.map(entry));
  return [
    html("h2", {}, "Notes"),
    !game.notes.length &&
      html("p", { class: "faint" }, "None yet. A player leaves one with Note, at the top of the table."),
    list,
  ];
}

/** @param {Playtest} game */
function timeTables(game) {
  /** @param {string} title @param {[string, import("./words.js").Times | null][]} rows */
  function table(title, rows) {
    const heads = [title, "Decisions", "Median", "Longest", "In all"].map((head) => html("th", { scope: "col" }, head));
    const cells = rows.map(
      ([name, times]) =>
        times &&
        html(
          "tr",
          {},
          html("th", { scope: "row" }, name),
          [String(times.count), ...[times.median, times.longest, times.total].map(duration)].map((cell) =>
            html("td", {}, cell),
          ),
        ),
    );
    return [html("thead", {}, html("tr", {}, heads)), html("tbody", {}, cells)];
  }
  const bySeat = table(
    "Player",
    game.bySeat.map((times, seat) => [player(game, seat), times]),
  );
  const byPrompt = table(
    "What took longest",
    game.byPrompt.map((times) => [times.prompt, times]),
  );
  return [
    html("h2", {}, "Time per decision"),
    game.times.count
      ? html("table", { class: "pt-times" }, bySeat, byPrompt)
      : html("p", { class: "faint" }, "Nobody has chosen yet."),
  ];
}

/** @param {Playtest} game @param {number} alike How many finished games have its rules and number of players. */
function chartFrame(game, alike) {
  const heading = html("h2", {}, "Charts");
  if (!alike)
    return [heading, html("p", { class: "faint" }, "They are drawn once a game under these rules is finished.")];
  const source = (/** @type {string} */ alike) => address("playtests/report", { game: game.id, alike });
  const frame = html("iframe", { sandbox: "", title: "The charts", loading: "lazy", src: source("yes") });
  const scope = html(
    "select",
    { "aria-label": "Games in the charts", onchange: () => frame.setAttribute("src", source(scope.value)) },
    html(
      "option",
      { value: "yes" },
      `All finished games with these rules and ${plural(game.seats.length, "player")} (${alike})`,
    ),
    game.isCharted && alike > 1 && html("option", { value: "" }, "This game alone"),
  );
  return [heading, scope, frame];
}
