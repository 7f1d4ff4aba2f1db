"""The games that a new one can start from: the recipes of the manual, read from the manual itself."""

import re
from functools import cache
from typing import NamedTuple

from rulewright.packs.bundled import data_folder
from rulewright.web.workshop.yaml_text import YamlText

_YAML = re.compile(r"^```yaml\n(.*?)^```", re.MULTILINE | re.DOTALL)
_OWN_HEADER = re.compile(r"For this one, `game.yaml` needs `(game: .*?)`")
_LINK = re.compile(r"\[[^]]*\]\([^)]*\)")
_BLANK = """\
actions:
  earn: gain 2 coins
  trade: |
    pay 3 coins
    gain 2 vp

phases:
  setup: {}
  game:
    turns: {each: 6}
    actions: [earn, trade]
"""


class Recipe(NamedTuple):
    title: str
    group: str
    about: str
    main: str
    """The text of `game.yaml`."""
    rules: str

    def files(self, name: str, title: str) -> dict[str, str]:
        content = (main := YamlText(self.main)).content()
        content["game"] |= {"id": name, "title": title}
        return {"game.yaml": main.saying(content), "rules.yaml": self.rules}


@cache
def recipes() -> dict[str, Recipe]:
    page = (data_folder("docs") / "recipes.md").read_text(encoding="utf-8")
    opening, *parts = re.split(r"^## ", page, flags=re.MULTILINE)
    main = _YAML.findall(opening)[0]
    rows = re.findall(r"^\| ([^|]+) \| (\[.*) \|$", opening, re.MULTILINE)
    groups = {title: group for group, links in rows for title in re.findall(r"\[(.*?)\]", links)}
    found = {}
    for part in parts:
        title, _, prose = part.partition("```")[0].partition("\n")
        header = _OWN_HEADER.search(prose)
        sentences = re.split(r"(?<=\.) ", " ".join(prose.split()))
        about = " ".join(one for one in sentences if not _LINK.search(one) and not _OWN_HEADER.match(one))
        own_main = re.sub(r"^game: .*", header[1], main, flags=re.MULTILINE) if header else main
        found[title] = Recipe(title, groups[title], about, own_main, _YAML.findall(part)[0])
    blank = Recipe("A blank game", "From nothing", "Coins, points and six turns each. Add the rest.", main, _BLANK)
    return {blank.title: blank} | {title: found[title] for title in groups}
