// The tabs. Each is loaded when it is first opened; the address remembers which is open.

import { connect } from "./api.js";
import { byId } from "./dom.js";
import { showTroubles } from "./troubles.js";

/** @type {Record<string, () => Promise<{mount: (element: HTMLElement) => unknown}>>} */
const TABS = {
  table: () => import("./table/main.js"),
  workshop: () => import("./workshop/main.js"),
  playtests: () => import("./playtests/main.js"),
};
const mounted = new Set();

async function showTab() {
  const open = Object.keys(TABS).find((name) => location.hash === `#${name}`) ?? "table";
  document.body.dataset.tab = open;
  for (const name of Object.keys(TABS)) {
    byId(name).hidden = name !== open;
    byId(`${name}-tab`).setAttribute("aria-selected", String(name === open));
  }
  if (mounted.has(open)) return;
  mounted.add(open);
  await (await TABS[open]()).mount(byId(open));
}

showTroubles("The studio has stopped. Start it again, and open the new address.");
addEventListener("hashchange", showTab);
for (const name of Object.keys(TABS)) byId(`${name}-tab`).addEventListener("click", () => location.assign(`#${name}`));
await connect();
await showTab();
await import("./workshop/reloading.js");
