// The form of one definition. It is built once and then left alone, but for the findings, so typing is never upset.

import { fill, html } from "../dom.js";
import { abilityFields, field, mending } from "./fields.js";
import { finding, worst } from "./findings.js";
import { replace, revert, rowAt, store, tableOf, typed } from "./store.js";
import { abilitiesOf, capital, nameOf, spoken, standInMark, standIns } from "./words.js";

const LONGEST_WAS = 24;

export function editor(path, close) {
  const table = tableOf(path);
  const row = rowAt(path);
  const form = structuredClone(row.form);
  const isComponent = table.path.startsWith("components.");
  const changed = () => typed(path, form);
  const title = html("h2");
  const undo = html("button", { onclick: () => revert(path) });
  const remove = html("button", { onclick: () => replace(path, null) }, "Remove from the game");
  const status = html("span", { class: "faint ws-end" });
  const body = html("div", { class: "ws-form", "data-path": path });
  const elsewhere = html("div", { class: "ws-elsewhere" });
  const element = html(
    "aside",
    { class: `ws-editor ${table.columns.some(({ key }) => key === "do" || key === "is") ? "ws-wide" : ""}`, "aria-label": "Editor", onkeydown: ({ key }) => key === "Escape" && close() },
    html("header", {}, title, html("button", { class: "quiet ws-end", "aria-label": "Close the editor", onclick: close }, "×")),
    body,
    elsewhere,
    html("footer", {}, undo, remove, status),
  );

  function rebuilt(change, focused) {
    change();
    changed();
    build();
    focus(focused);
  }

  function standInTools(keys) {
    const confirm = () => {
      const rest = keys ? standIns(form).filter((key) => !keys.includes(key)) : [];
      form.stand_in = rest.length ? `[${rest.join(", ")}]` : "";
    };
    const isMarked = standIns(form) === true ? !keys : keys?.some((key) => standIns(form).includes(key));
    return isMarked && [standInMark(), html("button", { class: "ws-link", onclick: () => rebuilt(confirm) }, "Mark as real")];
  }

  /** `holder` is the form or one of its faces, and `within` is its path. */
  function abilityBoxes(holder, within) {
    const box = ({ keys, ability }) => {
      const at = [within, ...keys].join(".");
      const fields = abilityFields(ability, at, store.rules.ability, changed, () => rebuilt(() => {}, `${at}.(sort)`));
      if (!keys.length) return fields;
      const drop = () => delete (keys.length > 1 ? holder.abilities : holder)[keys.at(-1)];
      return html(
        "fieldset",
        { "data-path": at },
        html("legend", {}, keys.length > 1 ? `Ability: ${spoken(keys[1])}` : "Ability"),
        html("div", { class: "ws-label" }, holder === form && standInTools([keys[0]]), html("button", { class: "ws-link ws-end", onclick: () => rebuilt(drop) }, "Remove this ability")),
        html("div", { class: "ws-findings" }),
        fields,
      );
    };
    return [abilitiesOf(holder, table).map(box), isComponent && html("button", { onclick: () => addAbility(holder, within) }, "+ Add an ability")];
  }

  function addAbility(holder, within) {
    let number = abilitiesOf(holder, table).length + 1;
    if (number === 1) return rebuilt(() => (holder.ability = {}), `${within}.ability`);
    while (`ability_${number}` in (holder.abilities ?? {})) number += 1;
    rebuilt(() => (holder.abilities = { ...holder.abilities, [`ability_${number}`]: {} }), `${within}.abilities.ability_${number}`);
  }

  function faceBox(name) {
    const face = ((form.by_face ??= {})[name] ??= {});
    const at = `${path}.by_face.${name}`;
    return html(
      "fieldset",
      { "data-path": at },
      html("legend", {}, `Face: ${spoken(name)}`),
      html("div", { class: "ws-label" }, html("span", { class: "faint" }, "What is left empty is as above."), standInTools(["by_face"])),
      html("div", { class: "ws-findings" }),
      table.face_columns.map((column) => field(column, face, at, changed)),
      abilityBoxes(face, at),
    );
  }

  function build() {
    const about = html("p", { class: "ws-source" }, `${capital(table.noun)} `, html("code", {}, row.id), row.source && `, in ${row.source}`);
    const fields = () => [
      html("div", { class: "ws-label" }, standInTools(null)),
      table.columns.map((column) => field(column, form, path, changed, standInTools([column.key]))),
      abilityBoxes(form, path),
      table.faces?.map(faceBox),
    ];
    fill(body, about, html("div", { class: "ws-findings" }), row.state === "removed" ? html("p", {}, "This is removed from the game.") : fields());
    draw();
  }

  function draw() {
    const now = rowAt(path) ?? row;
    fill(title, nameOf(now));
    Object.assign(undo, { hidden: !now.state, textContent: { new: "Discard", removed: "Bring it back" }[now.state] ?? "Revert" });
    remove.hidden = now.state === "new" || now.state === "removed";
    fill(status, store.checking === "names" ? "Checking…" : store.isBroken ? "" : "✔ No mistakes");
    const places = [body, ...body.querySelectorAll("[data-path]")];
    const placeOf = (one) => places.findLast(({ dataset }) => one.paths.some((at) => `${at}.`.startsWith(`${dataset.path}.`)));
    for (const place of places) show(place, store.findings.filter((one) => placeOf(one) === place));
    const others = store.isBroken ? store.findings.filter((one) => !placeOf(one)) : [];
    fill(elsewhere, others.length > 0 && [html("strong", {}, `Elsewhere (${others.length})`), others.slice(0, 3).map((one) => finding(one))]);
  }

  function show(place, findings) {
    const list = place.querySelector(":scope > .ws-findings");
    const shown = JSON.stringify(findings);
    const input = place.querySelector(":scope > :is(input, select, textarea)");
    const told = (one) => finding({ ...one, source: null }, mending(one, input));
    // A screen reader says it again whenever it is filled.
    if (list && list.dataset.shown !== shown) fill(list, findings.map(told)).dataset.shown = shown;
    if (!list || !input) return;
    input.ariaInvalid = String(worst(findings) === "error");
    if (findings.length) place.closest("details")?.setAttribute("open", "");
    const keys = place.dataset.path.slice(path.length + 1).split(".");
    const [was, now] = [row.was, form].map((from) => keys.reduce((part, key) => part?.[key], from) ?? "");
    const words = was.length > LONGEST_WAS || was.includes("\n") ? "✎ edited" : `✎ was ${was || "empty"}`;
    fill(place.querySelector(".ws-was"), Boolean(row.was) && was !== now.trim() && words).title = was;
  }

  /** The field at a path, or else the first that is needed and empty, or else the first. */
  function focus(at) {
    const fields = [...body.querySelectorAll(".ws-field")];
    const inputOf = (one) => one?.querySelector("input, select, textarea");
    const wanted = fields.find(({ dataset }) => `${dataset.path}.`.startsWith(`${at}.`));
    const input = inputOf(wanted ?? fields[row.state === "new" && isComponent ? 1 : 0]);
    input?.focus();
    if (wanted && input.matches("input")) input.select();
  }

  build();
  return { path, element, draw, focus };
}
