// The drawing at the top of a board's form, which is changed by clicking.

import { get } from "../api.js";
import { fill, html } from "../dom.js";
import { picture, placeOf } from "./board_picture.js";
import { gridLayout, mapLayout, printer, trackLayout } from "./board_tools.js";
import { sent, store } from "./store.js";
import { spoken } from "./words.js";

/** @import { Cell, Sketch } from "./board_picture.js" */
/** @import { Tool } from "./board_tools.js" */
/** @import { Slot } from "./slots.js" */

/** The editor is built anew after a change of shape. What it had in hand stays. */
const held = {
  board: "",
  tool: "",
  value: "1",
  isLarge: false,
  scrolled: [0, 0],
  sketch: /** @type {Sketch | null} */ (null),
};

/**
 * @param {string} board
 * @param {Slot} root
 * @param {() => void} rebuild
 */
export function boardDrawing(board, root, rebuild) {
  if (held.board !== board) Object.assign(held, { board, tool: "", isLarge: false, sketch: null });
  const element = html("div", { class: "ws-board" });
  let sketchedFor = "";

  async function draw() {
    const { forms } = store.edits;
    const now = JSON.stringify([forms[root.definition], forms.display]);
    if (now === sketchedFor) return;
    sketchedFor = now;
    element.ariaBusy = "true";
    const { sketch } = await get("workshop/sketch", { board });
    if (now !== sketchedFor || held.board !== board) return;
    held.sketch = sketch ?? held.sketch;
    element.classList.toggle("ws-outdated", !sketch);
    paint();
    element.ariaBusy = "false";
  }

  /** @param {Cell} cell */
  function printedOn({ name, symbol }) {
    const { legend, cells } = root.get();
    const values = Object.entries({ ...legend?.[symbol], ...cells?.[name] }).filter(([, value]) => value !== "false");
    return values.map(([key, value]) =>
      spoken(value === "true" ? key : /^-?\d/.test(value) ? `${key} ${value}` : value),
    );
  }

  function paint() {
    const { sketch, scrolled } = held;
    if (!sketch)
      return fill(element, html("p", { class: "ws-empty" }, "The board is drawn here once it has a shape and a size."));
    if (sketch.arrangement === "none")
      return fill(element, html("p", { class: "ws-empty" }, "This board has no fixed cells of its own to draw."));
    const layouts = {
      sequence: () => trackLayout(sketch, root),
      network: () => mapLayout(sketch, board, root, rebuild),
    };
    const layout =
      sketch.arrangement === "sequence" || sketch.arrangement === "network"
        ? layouts[sketch.arrangement]()
        : gridLayout(sketch, board);
    const printers = sketch.fields.map((field) => printer(field, () => held.value, root));
    const tools = [...layout.tools, ...printers];
    const tool = tools.find(({ title }) => title === held.tool) ?? tools[0];
    const cells = layout.cells.filter(({ isSpare }) => tool.adds || !isSpare);
    const room = [...layout.room, ...layout.cells.map(({ at }) => at)];
    const drawn = picture(sketch, { cells, links: layout.links, room, printedOn });
    followPointer(drawn, sketch, cells, tool, use);

    /** @type {Tool["use"]} */
    async function use(touched, place) {
      const before = root.get();
      await tool.use(touched, place);
      if (root.get() !== before) {
        rebuild();
        paint();
      }
      await sent();
    }

    const buttons = tools.map(({ title }) => {
      function onclick() {
        held.tool = title;
        paint();
      }
      return html("button", { "aria-pressed": String(title === tool.title), onclick }, title);
    });
    const field = sketch.fields[printers.indexOf(tool)];
    const more = !printers.length && " To print something on cells, add a field below.";
    const onscroll = () => Object.assign(held, { scrolled: [canvas.scrollLeft, canvas.scrollTop] });
    const canvas = html("div", { class: `ws-canvas ${held.isLarge ? "large" : ""}`, onscroll }, drawn);
    const zoom = html("button", { class: "ws-link ws-end", onclick: toggleZoom }, held.isLarge ? "Fit" : "Enlarge");
    const focused = element.contains(document.activeElement) && document.activeElement?.getAttribute("aria-label");
    fill(
      element,
      html("div", { class: "ws-tools" }, buttons, field && valueInput(field.choices), zoom),
      canvas,
      html("p", { class: "faint" }, tool.about, more),
    );
    requestAnimationFrame(() => canvas.scrollTo(scrolled[0], scrolled[1]));
    if (focused)
      /** @type {SVGElement | null} */ (element.querySelector(`[aria-label="${CSS.escape(focused)}"]`))?.focus();
  }

  function toggleZoom() {
    held.isLarge = !held.isLarge;
    paint();
  }

  paint();
  return { element, draw };
}

/** @param {string[]} choices */
function valueInput(choices) {
  if (choices.length && !choices.includes(held.value)) held.value = choices[0];
  const options = choices.map((value) => html("option", { value, selected: value === held.value }, spoken(value)));
  const input = choices.length ? html("select", {}, options) : html("input", { value: held.value, size: 12 });
  input.addEventListener("input", () => Object.assign(held, { value: input.value.trim() }));
  return html("label", {}, "Value ", input);
}

/**
 * Gathers the cells that a drag goes over, or that are clicked one by one, and then uses the tool on them.
 * @param {SVGSVGElement} drawn
 * @param {Sketch} sketch
 * @param {Cell[]} cells
 * @param {Tool} tool
 * @param {Tool["use"]} use
 */
function followPointer(drawn, sketch, cells, tool, use) {
  /** @type {Set<Cell>} */
  const touched = new Set();
  /** @type {number[] | null} */
  let pressedAt = null;

  /** @param {Event} event */
  function touch({ target }) {
    const shape = target instanceof Element ? target.closest("[data-cell]") : null;
    shape?.classList.add("touched");
    if (shape) touched.add(cells[Number(shape.getAttribute("data-cell"))]);
  }

  /** @param {number[]} moved How far the pointer went, or where it is if it began on no cell. */
  function finish(moved) {
    if (touched.size < (tool.takes ?? 0)) return;
    const [first, ...others] = touched;
    touched.clear();
    for (const shape of drawn.querySelectorAll(".touched")) shape.classList.remove("touched");
    use(first ? [first, ...others] : [], first ? first.at.map((one, axis) => one + moved[axis]) : moved);
  }

  drawn.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    touch(event);
    pressedAt = touched.size ? placeOf(drawn, sketch, event) : [0, 0];
    addEventListener("pointerup", release, { once: true });
  });
  /** @param {PointerEvent} event */
  function release(event) {
    const moved = placeOf(drawn, sketch, event).map((one, axis) => one - (pressedAt?.[axis] ?? 0));
    pressedAt = null;
    finish(moved);
  }
  drawn.addEventListener("pointerover", (event) => pressedAt && touched.size && touch(event));
  drawn.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    touch(event);
    finish([0, 0]);
  });
}
