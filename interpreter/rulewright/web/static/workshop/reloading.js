// Says what came of a change on disk, whichever tab is open.

import { get, listen } from "../api.js";
import { fill, html } from "../dom.js";
import { finding } from "./findings.js";
import { withCode } from "./words.js";

const MOST_FILES = 3;
const QUIET_MS = 6000;
const banner = html("div", { id: "ws-reloading", role: "status", hidden: true });
let timer;

function show(news) {
  clearTimeout(timer);
  banner.hidden = !news;
  if (!news) return;
  const { files, notes, findings, needsAttention } = news;
  const names = files.slice(0, MOST_FILES).map((file) => `\`${file}\``).join(", ") + (files.length > MOST_FILES ? " and more" : "");
  const words = findings.length ? `${names} changed, and the rules no longer load. The last good rules keep running.` : `Reloaded ${names}. ${notes.join(" ")}`;
  const close = html("button", { class: "quiet", "aria-label": "Dismiss", onclick: () => (banner.hidden = true) }, "×");
  fill(banner, html("header", {}, html("span", {}, withCode(words)), close), findings.map((one) => finding(one)));
  if (!needsAttention) timer = setTimeout(() => (banner.hidden = true), QUIET_MS);
}

document.getElementById("top").after(banner);
listen("reloading", show);
get("workshop/reloading").then((news) => news?.findings.length && show(news));
