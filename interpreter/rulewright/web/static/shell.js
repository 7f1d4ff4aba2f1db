// The two tabs. Each is loaded when it is first opened; the address remembers which is open.

import { connect, listen, Unreachable } from "./api.js";
import { html, toast } from "./dom.js";

const TABS = { table: () => import("./table/main.js"), workshop: () => import("./workshop/main.js") };
const mounted = new Set();

async function showTab() {
  const open = location.hash === "#workshop" ? "workshop" : "table";
  document.body.dataset.tab = open;
  for (const name of Object.keys(TABS)) {
    document.getElementById(name).hidden = name !== open;
    document.getElementById(`${name}-tab`).setAttribute("aria-selected", name === open);
  }
  if (mounted.has(open)) return;
  mounted.add(open);
  await (await TABS[open]()).mount(document.getElementById(open));
}

const offline = html("div", { class: "toast error" }, "The studio has stopped. Start it again, and open the new address.");
listen("connection", (isUp) => (isUp ? offline.remove() : document.getElementById("toasts").append(offline)));

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Unreachable) event.preventDefault();
  else toast(event.reason?.message ?? String(event.reason), "error");
});
addEventListener("hashchange", showTab);
for (const name of Object.keys(TABS)) {
  document.getElementById(`${name}-tab`).addEventListener("click", () => (location.hash = name));
}
await connect();
await showTab();
await import("./workshop/reloading.js");
