// Builds the form of any definition from its inputs: groups of fields, maps with named entries, and lists.

import { html } from "../dom.js";
import { abilityParts, sortOfAbility } from "./abilities.js";
import { ask } from "./ask.js";
import { suggestionsAt } from "./completion.js";
import { field } from "./fields.js";
import { inner, partOf, pathOf } from "./slots.js";
import { capital, idFrom, spoken, withArticle, withCode } from "./words.js";

/** @import { Slot } from "./slots.js" */
/** @import { Form, Input } from "./types.js" */

/**
 * @typedef {object} Builder
 * @property {(focused?: string) => void} rebuild For a change that adds or removes fields.
 * @property {Set<string>} unfolded The paths whose "More options" are open.
 * @property {(slot: Slot) => unknown} toolsAt What stands beside a label.
 * @property {(parts: Input[], slot: Slot) => Input[]} arrange The parts of a group, as they are to be shown.
 */

/** @type {Input} */
const STRAY = {
  key: "",
  title: "",
  control: "line",
  help: "Nothing of this name is declared. Empty it to take it out.",
};
const NESTING = ["group", "ability", "map", "list"];

/** @param {Form} form */
const isGiven = (form) => Boolean(form) && Object.keys(form).length > 0;

/**
 * @param {string} words
 * @param {() => void} onclick
 * @param {string} [label] For a screen reader.
 */
const link = (words, onclick, label) => html("button", { class: "ws-link", onclick, "aria-label": label }, words);

/**
 * The fields of a value, with no frame round them.
 * @param {Input} input
 * @param {Slot} slot
 * @param {Builder} builder
 * @returns {unknown}
 */
export function contents(input, slot, builder) {
  if (input.control === "group") return group(input.parts ?? [], slot, builder);
  if (input.control === "ability")
    return [sortOfAbility(slot, builder.rebuild), group(abilityParts(slot), slot, builder)];
  if (input.control === "map") return map(input, slot, builder);
  return input.control === "list" ? list(input, slot, builder) : field(input, slot);
}

/**
 * @param {Input} input
 * @param {Slot} slot
 * @param {Builder} builder
 * @param {unknown[]} tools
 */
function framed(input, slot, builder, ...tools) {
  if (!NESTING.includes(input.control)) return field(input, slot, builder.toolsAt(slot), tools);
  return html(
    "fieldset",
    { "data-path": pathOf(slot), class: `ws-${input.control}`, "aria-label": capital(input.title) },
    html(
      "div",
      { class: "ws-label" },
      html("strong", {}, capital(input.title)),
      html("span", { class: "ws-end" }),
      builder.toolsAt(slot),
      tools,
    ),
    html("div", { class: "ws-about" }, withCode(input.help ?? "")),
    html("div", { class: "ws-findings" }),
    contents(input, slot, builder),
  );
}

/**
 * @param {Input[]} declared
 * @param {Slot} slot
 * @param {Builder} builder
 */
function group(declared, slot, builder) {
  const [path, other] = [pathOf(slot), declared.find(({ key }) => !key)];
  const strays = Object.keys(slot.get() ?? {}).filter((key) => !declared.some((part) => part.key === key));
  const parts = builder.arrange(
    [
      ...declared
        .filter(({ key }) => key)
        .map((part) => ({ ...part, isRare: part.isRare && !part.required && !isGiven(partOf(slot.get(), part.key)) })),
      ...strays
        .filter((key) => isGiven(slot.get()[key]))
        .map((key) => ({ ...(other ?? STRAY), key, title: spoken(key) })),
    ],
    slot,
  );
  /** @param {Input} part */
  const one = (part) => (part.control === "ability" ? optionalAbility : framed)(part, inner(slot, part.key), builder);
  const rare = parts.filter(({ isRare }) => isRare);
  const ontoggle = () => builder.unfolded[more.open ? "add" : "delete"](path);
  const more = html("details", { open: builder.unfolded.has(path), ontoggle }, html("summary", {}, "More options"));
  more.append(html("div", { class: "ws-fields" }, rare.map(one)));
  return [
    html("div", { class: "ws-fields" }, parts.filter(({ isRare }) => !isRare).map(one)),
    other && adder({ ...other, noun: "field", hasIds: true, item: other }, slot, builder, " "),
    rare.length > 0 && more,
  ];
}

/**
 * @param {Input} input
 * @param {Slot} slot
 * @param {Builder} builder
 */
function optionalAbility(input, slot, builder) {
  /** @param {Form} value */
  function become(value) {
    slot.set(value);
    builder.rebuild(pathOf(slot));
  }
  if (!slot.get())
    return html("div", { class: "ws-add" }, html("button", { onclick: () => become({}) }, "+ Add an ability"));
  return framed(
    { ...input, help: "" },
    slot,
    builder,
    link("Remove this ability", () => become(undefined)),
  );
}

/**
 * The buttons that move an entry of a map or a list up, and take it out.
 * @param {Slot} slot
 * @param {number} at
 * @param {string} name
 * @param {Builder} builder
 */
function entryTools(slot, at, name, builder) {
  /** @param {(entries: [string, Form][]) => [string, Form][]} change */
  function rearrange(change) {
    const entries = change(Object.entries(slot.get()));
    slot.set(Array.isArray(slot.get()) ? entries.map(([, item]) => item) : Object.fromEntries(entries));
    builder.rebuild(pathOf(slot));
  }
  const moveUp = () => rearrange((entries) => entries.toSpliced(at - 1, 2, entries[at], entries[at - 1]));
  const remove = () => rearrange((entries) => entries.toSpliced(at, 1));
  return [at > 0 && link("Move up", moveUp, `Move ${name} up`), link("Remove", remove, `Remove ${name}`)];
}

/**
 * @param {Input} input
 * @param {Slot} slot
 * @param {Builder} builder
 */
function map(input, slot, builder) {
  const item = input.item ?? STRAY;
  const entries = Object.keys(slot.get() ?? {}).map((key, at) => {
    const help = NESTING.includes(item.control) || item.choices || at > 0 ? "" : item.help;
    return framed(
      { ...item, title: spoken(key), help },
      inner(slot, key),
      builder,
      entryTools(slot, at, spoken(key), builder).slice(input.isOrdered ? 0 : 1),
    );
  });
  return [html("div", { class: "ws-fields" }, entries), adder(input, slot, builder, input.start ?? emptyForm(item))];
}

/**
 * @param {Input} input
 * @returns {Form}
 */
export const emptyForm = ({ control }) => (control === "list" ? [] : NESTING.includes(control) ? {} : "");

/**
 * @param {Input} input
 * @param {Slot} slot
 * @param {Builder} builder
 * @param {Form} start
 */
function adder({ noun = "entry", hasIds }, slot, builder, start) {
  async function onclick() {
    const taken = Object.keys(slot.get() ?? {});
    const offered = (await suggestionsAt(slot)).map(({ label }) => label).filter((name) => !taken.includes(name));
    let key = "";
    /** @param {string} name */
    async function submit(name) {
      key = hasIds && !offered.includes(name) ? idFrom(name) : name;
      if (!key) return "The name needs a letter.";
      if (taken.includes(key)) return "That name is taken.";
      inner(slot, key).set(start);
    }
    ask({
      title: `New ${noun}`,
      offered,
      verb: "Add",
      submit,
      afterwards: () => builder.rebuild(`${pathOf(slot)}.${key}`),
    });
  }
  return html("div", { class: "ws-add" }, html("button", { onclick }, `+ Add ${withArticle(noun)}`));
}

/**
 * @param {Input} input
 * @param {Slot} slot
 * @param {Builder} builder
 */
function list({ noun = "entry", parts }, slot, builder) {
  /** @type {Form[]} */
  const items = slot.get() ?? [];
  function onclick() {
    slot.set([...(slot.get() ?? []), {}]);
    builder.rebuild(`${pathOf(slot)}.${items.length}`);
  }
  const boxes = items.map((_, at) => {
    const title = `${noun} ${at + 1}`;
    return framed(
      { key: "", title, control: "group", parts },
      inner(slot, String(at)),
      builder,
      entryTools(slot, at, title, builder),
    );
  });
  return [boxes, html("div", { class: "ws-add" }, html("button", { onclick }, `+ Add ${withArticle(noun)}`))];
}
