// A dialog that asks for one name. If the server refuses it, the dialog stays open and says why.

import { Refused } from "../api.js";
import { dialog, fill, html } from "../dom.js";
import { withCode } from "./words.js";

export function ask({ title, about, label, value, submit }) {
  const input = html("input", { required: true, autofocus: true, maxlength: 60, value });
  const trouble = html("p", { class: "ws-trouble", role: "alert" });
  const button = html("button", { class: "primary" }, "Save");

  async function onsubmit(event) {
    event.preventDefault();
    button.disabled = true;
    try {
      await submit(input.value);
      box.close();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fill(trouble, withCode(error.message));
    } finally {
      button.disabled = false;
    }
  }

  const words = html("p", {}, about.filter(Boolean).map(withCode));
  const box = dialog(title, html("form", { class: "ws-ask", onsubmit }, words, html("label", {}, label, input), trouble, button));
}
