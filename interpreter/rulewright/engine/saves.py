"""Saved games: the text of the rules, the seed, and every answer. Opening one plays it again."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rulewright.core.bytecode import PLAYER
from rulewright.diagnostics import RulesError, SourceFile, Span, limits, printable
from rulewright.engine.decision import Decision
from rulewright.engine.observation import seat_id
from rulewright.engine.options import ids_of
from rulewright.engine.positions import position_of
from rulewright.engine.session import Session
from rulewright.packs.bundled import data_folder
from rulewright.packs.files import read_text, relative_path, shown
from rulewright.packs.finder import find_sources
from rulewright.packs.overwriting import LosesNothing, Output, holding
from rulewright.packs.pack import RuleSources
from rulewright.packs.schema import load_schema, schema_errors
from rulewright.packs.sources import PackText
from rulewright.values.answers import Answer

FORMAT = 2
_CHANCE = "chance"
_BUNDLED = "bundled:"


@dataclass(frozen=True)
class Save:
    file: SourceFile
    game: str
    sources: RuleSources
    players: int
    seed: int
    scenario: str | None
    moves: list[str]
    """Each is who answered, `p1` or `chance`, and the option's id."""
    seats: list[str]
    """Who played each seat at the terminal, if it was saved there."""
    position: dict[str, Any] | None = None
    """For a resampled state, where its moves start from."""

    def span_of(self, move: int) -> Span:
        """We write one move on each line; a file laid out otherwise is blamed as a whole."""
        lines = self.file.lines
        line = (
            next((number for number, text in enumerate(lines) if text.strip() == '"moves": ['), len(lines)) + move + 1
        )
        if line < len(lines) and json.dumps(self.moves[move], ensure_ascii=False) in lines[line]:
            return Span(self.file, line + 1, lines[line].index('"') + 1, len(lines[line].strip(" ,")))
        return Span(self.file)


def span_of_key(file: SourceFile, key: str) -> Span:
    """The line on which we write one of a save's main parts, or else the whole file."""
    lines = (number for number, text in enumerate(file.lines, 1) if text.startswith(f' "{key}":'))
    line = next(lines, None)
    return Span(file, line, 2, len(key) + 2) if line else Span(file)


def _who(session: Session) -> str:
    return _CHANCE if session.machine.waits_for_chance else seat_id(session.frame[PLAYER])


def _options(session: Session) -> dict[str, Answer]:
    """Chance sees everything, so its outcomes are named by what they are."""
    frame, is_chance = session.frame, session.machine.waits_for_chance
    answers = session.legal().options if is_chance else session.machine.candidates()
    return dict(
        zip(ids_of(session.observation(None if is_chance else frame[PLAYER]), frame, answers), answers, strict=True)
    )


def moves_of(session: Session, after: int = 0) -> list[str]:
    def move(answer: Answer) -> str:
        with past:
            return f"{_who(past)} {next(key for key, option in _options(past).items() if option == answer)}"

    past = session.clone()
    moves = [move(answer) for answer in session.machine.failed_answer or ()]
    while (step := past.last).previous and step.number > after:
        past.rewind(step.number - 1)
        moves.append(move(step.answer))
    return moves[::-1]


def save_text(session: Session, path: Path, seats: Sequence[str]) -> str:
    sources, scenario, start = session.rules.sources, session.opening.scenario, session.clone()
    start.rewind(0)

    def text_of(pack: PackText) -> dict[str, Any]:
        scenarios = {"scenarios": dict(pack.scenarios)} if scenario else {}
        return {"folder": _portable(Path(pack.folder), path), "files": dict(pack.rules), **scenarios}

    content = {
        "rulewright_save": FORMAT,
        "game": session.rules.id,
        "players": session.rules.players,
        "seed": session.machine.seed,
        "settings": [list(setting) for setting in sources.settings],
        **({"scenario": scenario.name} if scenario else {}),
        **({"seats": list(seats)} if seats else {}),
        "moves": moves_of(session),
        **({} if session.imagined_past is None else {"position": position_of(start)}),
        "pack": text_of(sources.base),
        "expansions": [text_of(expansion) for expansion in sources.expansions],
    }
    return json.dumps(content, indent=1, ensure_ascii=False) + "\n"


def continued_by(text: str) -> LosesNothing:
    """The test that passes a save of the same game, under the same rules, that is no further on than this one."""

    def game_and_moves(save: str) -> tuple[object, list[str]]:
        content = json.loads(save)
        content.pop("seats", None)
        for pack in (content["pack"], *content["expansions"]):
            del pack["folder"]
        return content, content.pop("moves")

    def test(path: Path) -> bool:
        (game, moves), (other, earlier) = game_and_moves(text), game_and_moves(read_save(path).file.text)
        return game == other and moves[: len(earlier)] == earlier

    return test


def make_room(path: Path, text: str, force_flag: str) -> Path | None:
    """Before `text` is saved at `path`: backs up another game that is there, and refuses any file that is no save."""
    if Output(path, continued_by(text)).is_free:
        return None
    hint = f"Name another file, or replace it with `{force_flag}`."
    Output(path, lambda _: bool(read_save(path))).check("This is not a saved game, and may hold your work.", hint)
    earlier = read_text(path, limits.SAVE_BYTES)
    return Output(path.with_name(f"{path.name}.bak"), holding(earlier)).write(earlier)


def _portable(folder: Path, save: Path) -> str:
    """Where the rules were, for `replay --current`: among the bundled games, or as seen from the save."""
    folder, bundled = folder.resolve(), data_folder("rules").resolve()
    if folder.is_relative_to(bundled):
        return _BUNDLED + folder.relative_to(bundled).as_posix()
    return relative_path(folder, save.resolve().parent)


def _folder_named(portable: str, save: Path) -> str:
    if portable.startswith(_BUNDLED):
        return str(data_folder("rules") / portable.removeprefix(_BUNDLED))
    return os.path.normpath(save.absolute().parent / portable)


def current_sources(
    save: Save, pack: str | None, expansions: Sequence[str], settings: Mapping[str, str]
) -> RuleSources:
    """The files that the save was made from, as they are now."""
    sources = save.sources
    saved = [text.location for text in sources.expansions if not pack or os.path.exists(text.location)]
    return find_sources(pack or sources.base.location, [*saved, *expansions], {**dict(sources.settings), **settings})


def read_save(path: Path) -> Save:
    file = SourceFile(shown(path), read_text(path, limits.SAVE_BYTES))

    def damaged(why: str, span: Span | None = None) -> RulesError:
        return RulesError.at(span or Span(file), "damaged-save", f"This saved game is damaged: {why}.")

    try:
        content = json.loads(file.text)
    except json.JSONDecodeError as error:
        is_cut = error.pos >= len(file.text.rstrip()) or "Unterminated" in error.msg
        why = "it breaks off here" if is_cut else "it cannot be read from here on"
        raise damaged(why, Span(file, error.lineno, error.colno)) from None
    except (RecursionError, ValueError):
        raise damaged("it cannot be read") from None
    if not isinstance(content, dict) or "rulewright_save" not in content:
        raise RulesError.at(Span(file), "damaged-save", "This is not a saved game.")
    if isinstance(content["rulewright_save"], int) and content["rulewright_save"] > FORMAT:
        raise RulesError.at(
            Span(file), "newer-save", "This game was saved by a newer Rulewright.", "Upgrade to open it."
        )
    schema = load_schema("save")
    if absent := [key for key in schema["required"] if key not in content]:
        raise damaged(f"its `{absent[0]}` is missing")
    for error_found in schema_errors(content, "save"):
        part = ".".join(map(str, error_found.absolute_path))
        raise damaged(f"its `{part}` is not as it was saved", span_of_key(file, str(error_found.absolute_path[0])))

    def text_of(pack: dict[str, Any]) -> PackText:
        if printable(pack["folder"]) != pack["folder"]:
            raise damaged("the name of a folder in it is not as it was saved", span_of_key(file, "pack"))
        files, scenarios = pack["files"].items(), pack.get("scenarios", {}).items()
        if sum(len(text) for _, text in (*files, *scenarios)) > limits.PACK_BYTES:
            message = f"The rules in this save are larger than the limit of {limits.PACK_BYTES:,} bytes."
            raise RulesError.at(span_of_key(file, "pack"), "limit", message)
        return PackText(_folder_named(pack["folder"], path), tuple(files), tuple(scenarios))

    settings = tuple((name, value) for name, value in content["settings"])
    sources = RuleSources(text_of(content["pack"]), tuple(map(text_of, content["expansions"])), settings)
    players, seed = int(content["players"]), int(content["seed"])
    scenario, seats = content.get("scenario"), content.get("seats", [])
    return Save(
        file, content["game"], sources, players, seed, scenario, content["moves"], seats, content.get("position")
    )


def inside_save(save: Save) -> RuleSources:
    """The saved rules, named so that a message about them is not taken to be about today's files."""
    packs = [save.sources.base, *save.sources.expansions]
    base, *expansions = (replace(pack, shown_as=f"{save.file.name}({Path(pack.folder).name})") for pack in packs)
    return RuleSources(base, tuple(expansions), save.sources.settings)


def follow(session: Session, move: str) -> str | None:
    """Make a move, or say why it cannot be made."""
    who, _, option_id = move.partition(" ")
    if session.machine.is_over:
        return "the game is already over."
    if who != _who(session):
        return f"it is for {_who(session)} to answer here."
    options, legal = _options(session), session.legal()
    if who == _CHANCE and option_id not in options:
        return "chance has no such outcome here."
    if not legal.options:
        raise session.stuck()
    if option_id not in options or options[option_id] not in legal.options:
        return Decision(session.snapshot()).why_not(option_id) or "that option now has another id."
    session.machine.step(options[option_id], legal.is_asked)
    return None
