// A guest's page: the table, who they are at it, and any request to undo.

import { connect, listen, Refused } from "../api.js";
import { byId, fill, html } from "../dom.js";
import { mount } from "../table/main.js";
import { showTroubles } from "../troubles.js";
import { nameOf, undoNotice } from "./consent.js";

/** @param {string} reason */
function shutOut(reason) {
  document.title = "Rulewright";
  fill(
    document.body,
    html("main", { class: "shut-out" }, html("h1", {}, "You are not at a table"), html("p", {}, reason)),
  );
}

/** @param {import("./consent.js").SharedGame} game @param {import("./consent.js").Table} table */
function drawn(game, table) {
  const seat = game.you === null ? null : game.seats[game.you].name;
  const name = game.you === null ? "" : nameOf(game, game.you);
  byId("who").textContent = seat === null ? "You are watching" : `You are ${name}${name === seat ? "" : `, ${seat}`}`;
  fill(byId("strip"), undoNotice(game, table));
  // A guest who is in another tab sees from its title that the others are waiting.
  const isAwaited =
    game.you !== null &&
    [...game.awaited, ...(game.undoRequest?.isOpen ? game.undoRequest.awaited : [])].includes(game.you);
  if (isAwaited) document.title = `● Your move · ${game.title}`;
}

showTroubles("The connection is lost. Your seat is kept, and this page keeps trying.");
listen("refused", shutOut);
addEventListener("hashchange", () => location.reload());
try {
  await connect();
  const table = await mount(byId("table"), { isDesigners: false, drawn });
  listen("connection", (isUp) => isUp && table.refresh());
  // A phone that wakes up may hold a dead connection for a while.
  document.addEventListener("visibilitychange", () => document.hidden || table.refresh());
} catch (error) {
  if (error instanceof Refused) shutOut(error.message);
  else shutOut("The host's server does not answer. Reload this page in a moment.");
}
