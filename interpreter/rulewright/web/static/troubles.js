// What every page says when a request fails or the server is gone.

import { listen, Unreachable } from "./api.js";
import { byId, html, toast } from "./dom.js";

/** @param {string} offline What to say while the server does not answer. */
export function showTroubles(offline) {
  const notice = html("div", { class: "toast error" }, offline);
  listen("connection", (isUp) => (isUp ? notice.remove() : byId("toasts").append(notice)));
  addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof Unreachable) event.preventDefault();
    else toast(event.reason?.message ?? String(event.reason), "error");
  });
}
