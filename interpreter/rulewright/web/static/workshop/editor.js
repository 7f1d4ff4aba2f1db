// The editor of one definition. Its form is built once and then left alone, but for the marks, so typing is never upset.

import { fill, html } from "../dom.js";
import { boardDrawing } from "./board.js";
import { boardParts, withOneShape } from "./board_keys.js";
import { finding } from "./findings.js";
import { contents } from "./form.js";
import { mark } from "./marks.js";
import { inner } from "./slots.js";
import { findingsAt, isWithin, replace, revert, rowAt, store, typed } from "./store.js";
import { capital, nameOf, standInMark, standIns, withCode } from "./words.js";

/** @import { Builder } from "./form.js" */
/** @import { Slot } from "./slots.js" */
/** @import { Finding, Row, Table } from "./types.js" */

const MOST_ELSEWHERE = 3;
const UNDOING = { "": "", edited: "Revert", new: "Discard", removed: "Bring it back" };
/** @type {Set<string>} */
const unfolded = new Set();

/**
 * @param {Table} table
 * @param {Row} row
 * @param {() => void} [close] A section that is one form has no table behind it to go back to.
 */
export function editor(table, row, close) {
  const { path } = row;
  const isBoard = table.path === "boards";
  let form = row.form;
  /** @type {Slot} */
  const root = {
    definition: path,
    keys: [],
    get: () => form,
    set(value) {
      const was = form;
      form = isBoard ? withOneShape(was, value) : value;
      typed(path, form, was);
      if (isBoard && form.shape !== was.shape) rebuild(`${path}.shape`);
      else if (form !== value) clearDropped();
    },
  };
  /** @type {Builder} */
  const builder = {
    rebuild,
    unfolded,
    toolsAt: ({ keys }) => keys.length === 1 && standInTools(keys[0]),
    arrange: (parts, { keys }) => (isBoard && !keys.length ? boardParts(parts, form) : parts),
  };

  const title = html("h2");
  const undo = html("button", { onclick: () => (row.state === "new" ? replace(path, null) : revert(path)) });
  const remove = html("button", { onclick: () => replace(path, null) }, "Remove from the game");
  const status = html("span", { class: "faint ws-end" });
  const body = html("div", { class: "ws-form", "data-path": path });
  // Findings that have no field stand below the form, so that nothing moves when they come and go.
  const below = html("div", { class: "ws-below" });
  const drawing = isBoard && row.state !== "removed" ? boardDrawing(row.id, root, rebuild) : null;
  const width = table.isSingle ? "ws-whole" : table.path.startsWith("components.") ? "" : "ws-wide";
  const element = html(
    "aside",
    { class: `ws-editor ${width}`, "aria-label": "Editor", onkeydown },
    html(
      "header",
      {},
      title,
      close && html("button", { class: "quiet ws-end", "aria-label": "Close the editor", onclick: close }, "×"),
    ),
    body,
    below,
    html("footer", {}, undo, remove, status),
  );

  /** @param {KeyboardEvent} event */
  function onkeydown({ key }) {
    if (key === "Escape") close?.();
  }

  /** @param {string} [key] With none, for the definition as a whole. */
  function standInTools(key) {
    const marked = standIns(form);
    function onclick() {
      inner(root, "stand_in").set(marked === true ? "" : marked.filter((one) => one !== key).join(", "));
      rebuild();
    }
    const isMarked = marked === true ? !key : key && marked.includes(key);
    return isMarked ? [standInMark(), html("button", { class: "ws-link", onclick }, "Mark as real")] : null;
  }

  /** Empties the fields whose keys have been taken out of the form. */
  function clearDropped() {
    for (const place of body.querySelectorAll(":scope > :is(.ws-fields, details) .ws-field")) {
      const key = (place.getAttribute("data-path") ?? "").slice(path.length + 1);
      if (!key.includes(".") && !(key in form)) Object.assign(inputIn(place) ?? {}, { value: "" });
    }
  }

  /** @param {string} [focused] */
  function rebuild(focused) {
    const { scrollTop } = body;
    const named = [`${capital(table.noun)} `, html("code", {}, row.id), row.source && `, in ${row.source}`];
    const about = html("p", { class: "ws-source" }, table.isSingle ? withCode(table.about) : named);
    const fields = () => [
      html("div", { class: "ws-label" }, standInTools()),
      drawing?.element,
      contents(table.form, root, builder),
    ];
    fill(body, about, row.state === "removed" ? html("p", {}, "This is removed from the game.") : fields());
    draw();
    body.scrollTop = scrollTop;
    if (focused) focus(focused);
  }

  function draw() {
    const now = rowAt(path) ?? row;
    fill(title, table.isSingle ? table.title : nameOf(now));
    Object.assign(undo, { hidden: !now.state, textContent: UNDOING[now.state] });
    remove.hidden = table.isSingle || now.state === "new" || now.state === "removed";
    fill(status, store.checking === "names" ? "Checking…" : store.isBroken ? "" : "✔ No mistakes");
    const unplaced = mark(body, row, form);
    const own = findingsAt(path).filter((one) => unplaced.includes(one));
    const others = unplaced.filter((one) => store.isBroken && !own.includes(one));
    const first = others.slice(0, MOST_ELSEWHERE).map(withoutSource);
    fill(
      below,
      own.map(withoutSource),
      others.length > 0 && [html("strong", {}, `Elsewhere (${others.length})`), first],
    );
    drawing?.draw();
  }

  /**
   * The field at a path, or else the first. A new definition has its name already.
   * @param {string} [at]
   */
  function focus(at) {
    const fields = [...body.querySelectorAll(".ws-field")];
    const wanted = fields.find((one) => isWithin(one.getAttribute("data-path") ?? "", at));
    const inSight = fields.filter((one) => !one.closest("details"));
    const usual =
      inSight.find((one) => row.state !== "new" || one.getAttribute("data-path") !== `${path}.label`) ?? inSight[0];
    const input = inputIn(wanted ?? (at || isBoard ? undefined : usual));
    input?.closest("details")?.setAttribute("open", "");
    if (!input) return body.querySelector(`[data-path="${CSS.escape(at ?? "")}"] .ws-add button`)?.focus();
    input.focus();
    if (wanted && input.matches("input")) input.select();
  }

  rebuild();
  return { path, element, draw, focus };
}

/** @param {Element | undefined} field */
const inputIn = (field) =>
  /** @type {HTMLInputElement | null | undefined} */ (field?.querySelector("input, select, textarea"));

/** @param {Finding} one */
const withoutSource = (one) => finding({ ...one, source: null });
