// Leaving a note for the designer.

import { post } from "../api.js";
import { dialog, fill, html, toast } from "../dom.js";

const LONGEST = 2000;
/** What was typed and not sent, in case the dialog is closed by mistake. */
let draft = "";

/** @param {{stop: number | null, stops: number}} game The note is tied to this position, whatever is played meanwhile. */
export function noteDialog(game) {
  const choice = game.stop ?? game.stops;
  const placeholder = "What is unclear, dull, unfair or fun here?";
  const text = html(
    "textarea",
    { "aria-label": "Note", placeholder, rows: 5, maxlength: LONGEST, required: true, autofocus: true },
    draft,
  );
  const trouble = html("p", { class: "trouble", role: "alert" });
  const send = html("button", { class: "primary" }, "Leave the note");

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    send.disabled = true;
    try {
      await post("table/note", { text: text.value, choice });
      draft = "";
      box.close();
      toast("Your note is kept, with this position.");
    } catch (error) {
      fill(trouble, error instanceof Error && error.message);
      send.disabled = false;
    }
  }
  text.addEventListener("input", () => {
    draft = text.value;
  });
  text.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) send.click();
  });
  const about = html("p", { class: "faint" }, "Only the designer reads it, beside this position as you see it.");
  const box = dialog(
    "A note for the designer",
    html("form", { class: "note-form", onsubmit }, text, about, send, trouble),
  );
}
