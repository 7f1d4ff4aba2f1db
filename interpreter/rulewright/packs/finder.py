"""Finds games and expansions on disk, and turns those that a user names, with any settings, into `RuleSources`."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from rulewright.diagnostics import Report, RulesError, SourceFile, Span, did_you_mean
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.expansions import Expansion
from rulewright.packs.files import read_text
from rulewright.packs.pack import RuleSources
from rulewright.packs.sources import PackText, locate, main_file, read_pack
from rulewright.packs.yaml_reader import read_yaml

Location = str | os.PathLike[str]


def find_sources(
    pack: Location, expansions: Iterable[Location] = (), settings: Mapping[str, object] | None = None
) -> RuleSources:
    """`pack` may itself be an expansion: then it is the game that it extends, with it."""
    location = locate(pack)
    base, wanted = read_pack(location), list(expansions)
    if is_expansion(base):
        wanted.insert(0, location)
        location = extended_game(location, Expansion.read(base))
        base = read_pack(location)
    typed = tuple((name, _as_text(value)) for name, value in (settings or {}).items())
    located = [_locate_expansion(name, expansions_inside(location)) for name in wanted]
    return RuleSources(base, with_dependencies(located, location), typed)


def with_dependencies(
    wanted: list[Path], game: Path, read: Callable[[Path], PackText] = read_pack
) -> tuple[PackText, ...]:
    """The expansions, and those that they require. An editor passes `read`, to use text that is not yet saved."""
    own, queue = expansions_inside(game), list(wanted)
    found: dict[Path, PackText] = {}
    named_ids = {Expansion.read(read(path)).id for path in queue}
    for path in queue:
        if path.resolve() not in found:
            found[path.resolve()] = text = read(path)
            nearby = {**packs_in(path.absolute().parent), **own}
            required = Expansion.read(text).requires
            queue += [nearby[name] for name in required if name in nearby and name not in named_ids]
    return tuple(found.values())


def sources_inside(sources: RuleSources) -> Iterator[RuleSources]:
    """The game with each expansion that lives inside it, which is then the first expansion."""
    if not sources.expansions and sources.base.is_folder:
        game = Path(sources.base.folder)
        for location in expansions_inside(game).values():
            yield replace(sources, expansions=with_dependencies([locate(location)], game))


def expansions_inside(game: Path) -> dict[str, Path]:
    return packs_in(game / "expansions")


def packs_in(folder: Path) -> dict[str, Path]:
    files = {path.stem: path for path in sorted(folder.glob("*.y*ml"))}
    return files | {path.parent.name: path.parent for path in sorted(folder.glob("*/expansion.y*ml"))}


class PackHeader(NamedTuple):
    id: str
    title: str
    summary: str
    extends: str


def read_header(location: Path, key: Literal["game", "expansion"]) -> PackHeader | None:
    """Reads only the header, to list packs without loading them. None if it is missing or cannot be read."""
    try:
        file = main_file(location)
        header = read_yaml(SourceFile(file.name, read_text(file)), Report()).get(key)
    except RulesError:
        return None
    if header is None:
        return None
    name = header.text_at("id")
    return PackHeader(name, header.text_at("title", name), header.text_at("summary"), header.text_at("extends"))


def is_expansion(pack: PackText) -> bool:
    if pack.is_folder:
        return Path(pack.rules[0][0]).stem == "expansion"
    return "expansion" in read_yaml(pack.file(*pack.rules[0]), Report()).entries


def _locate_expansion(name: Location, own: dict[str, Path]) -> Path:
    if isinstance(name, str) and name in own:
        return own[name]
    if not os.path.exists(name):
        hint = did_you_mean(str(name), own) or "Give the path of the expansion's folder or file."
        raise RulesError.at(Span.of_file(name), "missing-file", "There is no such expansion.", hint)
    return locate(Path(name))


def game_extended_from(location: Path, game: str) -> Path | None:
    """An expansion's game: the pack that contains it, else a folder of that name beside it, else a bundled game."""
    folder = location.absolute().parent
    candidates = [folder.parent] if folder.name == "expansions" else []
    nearby = (candidate for candidate in (*candidates, folder / game) if any(candidate.glob("game.y*ml")))
    return next(nearby, bundled_packs().get(game))


def extended_game(location: Path, expansion: Expansion) -> Path:
    extends = expansion.header.entries["extends"]
    if named := expansion.header.get("game_folder"):
        path = Path(os.path.normpath(Path(expansion.text.folder, named.text)))
        if not os.path.exists(path):
            raise RulesError.at(named.span, "missing-file", "There is no such folder, as seen from this file.")
        return path
    if found := game_extended_from(location, extends.text):
        return found
    hint = did_you_mean(extends.text, bundled_packs()) or ""
    raise RulesError.at(
        extends.span,
        "missing-file",
        f"The game `{extends.text}` is not bundled, and has no folder beside this expansion.",
        f"{hint} For a game elsewhere, give its path as `game_folder`.".strip(),
    )


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_as_text, value))}]"
    return str(value)
