// Dialogs that ask one thing. If the answer is refused, the dialog stays open and says why.

import { Refused } from "../api.js";
import { dialog, fill, html } from "../dom.js";
import { withCode } from "./words.js";

/**
 * A form with one button. `submit` may give the reason why the answer will not do.
 * @param {{verb: string, submit: () => Promise<string | void>, done?: () => void}} question
 * @param {unknown[]} children
 * @returns {HTMLFormElement}
 */
export function question({ verb, submit, done }, ...children) {
  const trouble = html("p", { class: "ws-trouble", role: "alert" });
  const button = html("button", { class: "primary" }, verb);

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    button.disabled = true;
    try {
      const why = await submit();
      fill(trouble, withCode(why ?? ""));
      if (!why) done?.();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fill(trouble, withCode(error.message));
    } finally {
      button.disabled = false;
    }
  }
  return html("form", { class: "ws-ask", onsubmit }, children, trouble, button);
}

/**
 * @param {object} asking
 * @param {string} asking.title
 * @param {string} [asking.about]
 * @param {string} [asking.label]
 * @param {string | null} [asking.value]
 * @param {string[]} [asking.offered] Names to pick from.
 * @param {string} [asking.verb]
 * @param {(name: string) => Promise<string | void>} asking.submit
 * @param {() => void} [asking.afterwards] Called once the dialog has closed, and has given the focus back.
 * @param {unknown[]} more Further fields.
 */
export function ask(
  { title, about = "", label = "Name", value, offered = [], verb = "Save", submit, afterwards },
  ...more
) {
  const list = offered.length > 0 && "ws-offered";
  const input = html("input", { required: true, autofocus: true, maxlength: 60, value, list, autocomplete: "off" });
  const names =
    list &&
    html(
      "datalist",
      { id: list },
      offered.map((name) => html("option", { value: name })),
    );

  function done() {
    box.close();
    afterwards?.();
  }
  const fields = [html("p", {}, withCode(about)), html("label", {}, label, input), names, more];
  const box = dialog(title, question({ verb, submit: () => submit(input.value.trim()), done }, fields));
}

/**
 * @param {string} title
 * @param {unknown} about
 * @param {string} verb
 * @param {() => Promise<string | void>} submit
 */
export function confirm(title, about, verb, submit) {
  const box = dialog(title, question({ verb, submit, done: () => box.close() }, html("p", {}, about)));
}
