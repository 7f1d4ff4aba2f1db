// The bar above the workshop: which rules are open, and the buttons that try and save the edits.

import { Refused } from "../api.js";
import { dialog, fill, html, toast } from "../dom.js";
import { ask, confirm } from "./ask.js";
import { placeInWords } from "./edits.js";
import { showExpansions } from "./expansions.js";
import { showStart } from "./start.js";
import { command, load, store } from "./store.js";
import { plural, withCode } from "./words.js";

/** @import { Links, Part } from "./types.js" */

const ON_TABLE = {
  all: "The table plays with them.",
  older: "The table has an earlier version.",
  none: "The table does not have them yet.",
};

const goToTable = () => location.assign("#table");

async function tryOut() {
  const { replay } = await command("try_out");
  if (store.edits.changes.length) toast(`The table now plays with your edits. ${replay}`);
  goToTable();
}

function saveAsExpansion() {
  const { extendable, title } = store.rules;
  const more = extendable ? ` Keep the name to add them to \`${extendable}\`.` : "";
  ask({
    title: "Save as an expansion",
    about: `Your edits go into a file of their own, and ${title} stays as it is.${more}`,
    label: "Name of the expansion",
    value: extendable,
    async submit(name) {
      const { file, replay } = await command("save", { name });
      const words = withCode(`The expansion is in \`${file}\`, and is now part of the rules. ${replay}`);
      confirm("Saved", words, "Go to the table", async () => goToTable());
    },
  });
}

/** @param {boolean} replace Whether an edit wins over a value that was changed in the files after it. */
async function saveIntoGame(replace) {
  const { files, replay } = await command("save_own", { replace });
  toast(`Saved in ${files.join(" and ") || "the game"}. ${replay}`);
}

async function save() {
  try {
    await saveIntoGame(false);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    await load();
    const overtaken = store.edits.changes.filter(({ isOvertaken }) => isOvertaken);
    const names = overtaken.map(({ definition, path }) => placeInWords(definition, path)).join(", ");
    const about = `Since you edited ${names} here, the files have been given another value. Unsaved edits shows both, and can revert yours.`;
    if (overtaken.length) confirm("Changed in the files too", about, "Save mine", () => saveIntoGame(true));
    else dialog("Not saved", html("div", { class: "ws-ask" }, html("p", {}, withCode(error.message))));
  }
}

/**
 * @param {Links} links
 * @returns {Part}
 */
export function bar({ show }) {
  const rules = html("span", { class: "ws-rules" });
  const status = html("span", { class: "ws-end", role: "status" });
  const asExpansion = html("button", { onclick: saveAsExpansion }, "Save as an expansion");
  const intoGame = html("button", { class: "primary", onclick: save }, "Save");
  const play = html("button", { onclick: tryOut }, "Try at the table");
  /** @type {(words: string, onclick: () => void, tone?: string) => HTMLElement} */
  const link = (words, onclick, tone = "") => html("button", { class: `ws-link ${tone}`, onclick }, words);

  function draw() {
    const { changes, onTable } = store.edits;
    const {
      title,
      expansions: { on, off },
      whyNotOwn,
    } = store.rules;
    const inPlay = [
      on.length && `with ${on.join(", ")}`,
      off.length && `${plural(off.length, "expansion")} switched off`,
    ]
      .filter(Boolean)
      .join("; ");
    fill(rules, html("strong", {}, title), " ", inPlay && link(inPlay, showExpansions));
    const mistakes =
      store.isBroken &&
      link(`✖ ${plural(store.findings.length, "mistake")} to mend first`, () => show("findings"), "error");
    const edits = link(`✎ ${plural(changes.length, "unsaved edit")}`, () => show("edits"));
    fill(
      status,
      changes.length
        ? [edits, mistakes || html("span", { class: "faint" }, ON_TABLE[onTable])]
        : html("span", { class: "faint" }, "No unsaved edits"),
    );
    play.disabled = store.isBroken;
    for (const button of [asExpansion, intoGame])
      button.disabled = store.isBroken || (!changes.length && store.checking !== "names");
    intoGame.hidden = whyNotOwn !== null;
    Object.assign(asExpansion, { className: whyNotOwn ? "primary" : "", title: whyNotOwn ?? "" });
  }
  const games = html("button", { onclick: showStart }, "New or open…");
  return { element: html("header", { class: "ws-bar" }, games, rules, status, play, asExpansion, intoGame), draw };
}
