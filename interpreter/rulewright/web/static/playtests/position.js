// A recorded position on a page of its own: a note's, as its author saw it, or a game's latest.

import { pageAddress, post, speakTo } from "../api.js";
import { byId, fill, html } from "../dom.js";
import { mount } from "../table/main.js";
import { showTroubles } from "../troubles.js";
import { where } from "./words.js";

const query = new URLSearchParams(location.search);
const [game, at] = ["game", "at"].map((name) => query.get(name) ?? "");

async function playOn() {
  await post("play_on");
  location.assign(pageAddress(""));
}

/** @param {{note: import("./words.js").Note | null, seats: {name: string}[], playedBy: string[]}} picture */
function drawn({ note, seats, playedBy }) {
  byId("who").textContent = note ? `${game}, as ${note.author} saw it` : game;
  const option = (/** @type {string} */ value, /** @type {string} */ label) =>
    html("option", { value, selected: value === at }, label);
  const onchange = () => location.assign(pageAddress("position", { game, at: viewer.value }));
  const viewer = html(
    "select",
    { onchange },
    option("all", "Those who watch"),
    playedBy.map((_, n) => option(`p${n + 1}`, seats[n].name)),
  );
  const title = "Puts this position on your own table, under the rules with which it was played";
  fill(
    byId("strip"),
    note
      ? html("p", { class: "wide" }, html("strong", {}, `${note.author}, ${where(note)}: `), note.text)
      : html("label", { class: "wide" }, "The latest position, as seen by ", viewer),
    html("button", { onclick: playOn, title }, "Play on from here"),
  );
}

showTroubles("The studio has stopped.");
speakTo(`/api/playtests/at/${encodeURIComponent(game)}/${encodeURIComponent(at)}/`);
await mount(byId("table"), { isDesigners: false, isPast: true, drawn });
