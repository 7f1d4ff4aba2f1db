"""The rules as they are printed: a pack's `RULES.md`, or else its phases and actions in words; and then its params."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from rulewright.diagnostics import Span
from rulewright.faces.content import STAND_IN
from rulewright.faces.drawing import QUIET
from rulewright.faces.palette import Palette, capitalised
from rulewright.faces.text import Run, Words, bold, plain
from rulewright.kit.contents import Contents
from rulewright.kit.flow import Flow
from rulewright.model.declarations import Model, Param, Routine, spoken
from rulewright.packs.clauses import read_rules_md
from rulewright.sheets.wording import Wording, sentence

_CLAUSE = re.compile(r"([A-Z][A-Z0-9]*-[A-Z]?[0-9]+:? )(.*)", re.DOTALL)
_SHARES = {1: 1.9, 2: 1.45, 3: 1.15}


class Passage(NamedTuple):
    cells: list[list[Run]]
    """One, unless it is a row of a table."""
    where: Span
    heading: int = 0
    """Its level, if it is one."""
    depth: int = 0
    bullet: str = ""

    @property
    def text(self) -> str:
        return f"{self.bullet} {' | '.join(map(plain, self.cells))}".strip()


def passages(contents: Contents) -> list[Passage]:
    model, palette = contents.model, contents.faces.palette
    texts = (model.pack.sources.base, *(expansion.text for expansion in model.pack.expansions))
    files = [read_rules_md(Path(text.folder)) if text.is_folder else None for text in texts]
    found = [] if files[0] else list(_from_the_rules(model, palette))
    for file in filter(None, files):
        found += _from_markdown(MarkdownIt("commonmark", {"html": False}).enable("table").parse(file.text), Span(file))
    if params := [param_passage(palette, param) for param in model.named(Param).values()]:
        note = "The values that this kit was made with. Where the text above has others, these hold."
        found += [_heading("Numbers", model), Passage([[Words(note, is_italic=True)]], model.span), *params]
    return found + cut_short(contents)


def cut_short(contents: Contents) -> list[Passage]:
    drawings = [side for lot in contents.lots for sides in contents.sides(lot.component, lot.seat) for side in sides]
    drawings += [board.drawing for board in contents.boards.values()]
    texts = (words.partition("\n") for words in dict.fromkeys(one.words for one in drawings if one.is_cut_short))
    found = [Passage([[Words(name, is_bold=True), Words(f"\n{rest}")]], contents.model.span) for name, _, rest in texts]
    return [_heading("Texts that do not fit on their pieces", contents.model), *found] if found else []


def param_passage(palette: Palette, param: Param) -> Passage:
    mark = STAND_IN * (param.source("stand_in").text == "true")
    value = palette.prose(plain(palette.value(param.type.form, param.value)) + mark)
    runs = [Words(f"{capitalised(param.label)}: ", is_bold=True), *value]
    return Passage(
        [[*runs, *[Words(f"  {' '.join(param.help.split())}", colour=QUIET)] * bool(param.help)]], param.span
    )


def pour(flow: Flow, found: Sequence[Passage]) -> None:
    for one in found:
        if len(one.cells) > 1:
            flow.row(one.cells, [1] * len(one.cells))
        elif one.heading:
            flow.heading(bold(one.cells[0]), _SHARES.get(one.heading, 1), is_ruled=one.heading == 2)
        else:
            flow.paragraph(one.cells[0], indent=one.depth * flow.size * 1.6, bullet=one.bullet)


def _heading(words: str, model: Model, level: int = 2) -> Passage:
    return Passage([[Words(words)]], model.span, level)


def _from_markdown(tokens: Sequence[Token], start: Span) -> Iterator[Passage]:
    """Links and images are read as their words."""
    counts: list[int | None] = []
    bullet, heading, where = "", 0, start
    row: list[list[Run]] | None = None
    for token in tokens:
        where = Span(start.file, token.map[0] + 1, 1) if token.map else where
        match token.type:
            case "bullet_list_open" | "ordered_list_open":
                counts.append(None if token.tag == "ul" else int(token.attrGet("start") or 1))
            case "bullet_list_close" | "ordered_list_close":
                counts.pop()
            case "list_item_open":
                bullet = "•" if counts[-1] is None else f"{counts[-1]}."
                counts[-1] = None if counts[-1] is None else counts[-1] + 1
            case "heading_open" | "th_open":
                heading = int(token.tag[1]) if token.tag != "th" else 4
            case "tr_open":
                row = []
            case "tr_close":
                yield Passage(row or [[]], where)
                row = None
            case "fence" | "code_block":
                yield Passage([[Words(token.content.rstrip(), colour=QUIET)]], where, depth=len(counts) + 1)
            case "inline":
                runs = _runs(token.children or [])
                if row is not None:
                    row.append(bold(runs) if heading else runs)
                elif (
                    bullet == "•"
                    and runs
                    and isinstance(runs[0], Words)
                    and (clause := _CLAUSE.fullmatch(runs[0].text))
                ):
                    yield Passage([[Words(clause[1], True, colour=QUIET), Words(clause[2]), *runs[1:]]], where)
                else:
                    yield Passage([runs], where, heading, len(counts), bullet)
                bullet, heading = "", 0


def _runs(tokens: Sequence[Token]) -> list[Run]:
    runs: list[Run] = []
    depths = {"strong": 0, "em": 0}
    for token in tokens:
        if token.tag in depths:
            depths[token.tag] += token.nesting
        elif text := {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content):
            runs.append(Words(text, bool(depths["strong"]), bool(depths["em"]) or token.type == "code_inline"))
    return runs


def _from_the_rules(model: Model, palette: Palette) -> Iterator[Passage]:
    wording = Wording(model)

    def entry(name: str, words: str, where: Span) -> Passage:
        return Passage([[Words(f"{capitalised(name)}: ", is_bold=True), *palette.prose(words)]], where)

    yield _heading(f"{model.pack.title}: rules", model, 1)
    sections = {"phase": "How the game goes", "action": "Actions", "procedure": "Terms"}
    for role, title in sections.items():
        routines = [one for one in model.effects.values() if one.role == role and one.is_written]
        yield from [_heading(title, model)] * bool(routines)
        for routine in routines:
            yield entry(routine.label, " ".join(_steps(routine, model, wording)) or "Nothing happens.", routine.span)
    rules = [
        one for one in model.abilities if one.component is None and one.source(one.timing) and one.timing != "action"
    ]
    yield from [_heading("Further rules", model)] * bool(rules)
    yield from (entry(rule.label, wording.ability(rule), rule.span) for rule in rules)
    yield from [_heading("Scoring", model)] * bool(model.scoring.lines)
    for name, routine in model.scoring.lines.items():
        yield entry(model.scoring.label_of(name), wording.value(routine.source("is") or routine.source()), routine.span)
    if model.scoring.lines:
        ties = "".join(f" Next, the higher {spoken(name)} breaks a tie." for name in model.scoring.tie_breaks)
        yield Passage([[Words(f"The highest total wins.{ties}")]], model.span)


def _steps(routine: Routine, model: Model, wording: Wording) -> Iterator[str]:
    source = routine.source
    if routine.help:
        yield " ".join(routine.help.split())
    if when := source("when"):
        yield sentence(f"only if {wording.test(when.formula)}")
    if limit := source("limit"):
        yield sentence(f"at most {spoken(limit.text)}")
    if until := source("repeat", "until"):
        yield sentence(f"repeat this until {wording.test(until.formula)}")
    if times := source("repeat", "times"):
        yield sentence(f"do this {wording.of(times.formula)} times")
    if do := source("do"):
        yield from (sentence(wording.statement(line)) for line in do.effect)
    if steps := re.findall(r"\w+", source("steps").text):
        yield sentence("play " + ", then ".join(f"“{spoken(step)}”" for step in steps))
    if source("actions") or source("turn"):
        order = source("turns", "order").text
        yield "The players take turns" + (
            f", in the order “{spoken(order)}”." if order not in ("", "clockwise") else "."
        )
    for key, words in ("actions", "in your turn, take one action:"), ("free", "you may also, freely:"):
        names = set(re.findall(r"\w+", source(key).text))
        offers = (one for one in model.offers if names & {one.routine.id, *one.groups} and not one.ability.component)
        if labels := [offer.label for offer in offers]:
            yield sentence(f"{words} {'; '.join(labels)}")
    if turn := source("turn"):
        yield sentence(f"{'then' if source('actions') else 'in your turn,'} {wording.deed(turn.effect)}")
    if until := source("turns", "until"):
        yield sentence(f"turns go on until {wording.test(until.formula)}")
    if source("turns", "until_all_pass"):
        yield "Turns go on until all have passed."
