"""The games and expansions that the page may name. It names them by key, and never by path."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from rulewright.packs.bundled import bundled_packs
from rulewright.packs.finder import PackHeader, expansions_inside, find_sources, packs_in, read_header
from rulewright.packs.pack import RuleSources
from rulewright.web.folder import Folder
from rulewright.web.json_routes import Json, Refused


class Catalogue:
    def __init__(self, folder: Folder, named: RuleSources | None) -> None:
        """`named` is the game given on the command line, which alone may lie outside the folder."""
        self._folder, self._named = folder, named.base.location if named else None

    def games(self) -> list[Json]:
        return [
            {
                "key": key,
                "title": header.title,
                "summary": header.summary,
                "expansions": list(self._expansions(path, header)),
            }
            for key, (path, header) in self._games().items()
        ]

    def sources(self, game: str, expansions: Iterable[str]) -> RuleSources:
        try:
            path, header = self._games()[game]
            known = self._expansions(path, header)
            return find_sources(path, [known[name] for name in expansions])
        except KeyError:
            raise Refused("There is no such game or expansion.", 404) from None

    def _games(self) -> dict[str, tuple[Path, PackHeader]]:
        root = self._folder.root
        own = [path.parent for depth in ("", "*/", "*/*/") for path in sorted(root.glob(f"{depth}game.y*ml"))]
        paths = {f"./{self._folder.name_of(path)}": path for path in self._inside(own)} | bundled_packs()
        if self._named and self._named.resolve() not in (path.resolve() for path in paths.values()):
            paths = {"named": self._named} | paths
        return {key: (path, header) for key, path in paths.items() if (header := read_header(path, "game"))}

    def _expansions(self, game: Path, header: PackHeader) -> dict[str, Path]:
        found = expansions_inside(game)
        nearby = (path for name in ("", "expansions") for path in packs_in(self._folder.root / name).values())
        for path in self._inside(nearby):
            if (own := read_header(path, "expansion")) and own.extends == header.id:
                if path not in (other.resolve() for other in found.values()):
                    found[f"./{self._folder.name_of(path)}"] = path
        return found

    def _inside(self, paths: Iterable[Path]) -> Iterator[Path]:
        for path in paths:
            with suppress(Refused):
                yield self._folder.inside(path)
