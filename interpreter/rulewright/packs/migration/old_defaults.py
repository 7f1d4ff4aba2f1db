"""Finds where a tree relies on a default of format 1.

It reads only the text, because it runs before the checker, and also on packs with errors. Where the text cannot tell
whether a key matters, the key is added: one that is not needed changes nothing.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from rulewright.packs.nodes import Node

Steps = tuple[str, ...]


class KeyToAdd(NamedTuple):
    """`key: true`, in the mapping at `path`."""

    path: Steps
    key: str

    @property
    def dotted(self) -> str:
        return ".".join((*self.path, self.key))


_Reliance = tuple[Steps, str, Hashable]
"""Where a key belongs, the key, and what calls for it. The last tells one layer's reliance from another's."""

_TRIGGERS = ("instead", "before", "after")
_NOT_CODE = re.compile(r'"[^"\n]*"|#.*')
_ASSIGNMENT = re.compile(r"(\blet +)?\b(\w+)[ )]*([-+]?=)(?!=)(.*)")
_DELAY, _END_GAME, _GAME = re.compile(r"\bat +end +of\b"), re.compile(r"\bend +game\b"), ("phases", "game")
_BEST_BY = re.compile(r"\bbest +by\b([^:]*):")


def keys_for_layer(before: Node | None, after: Node) -> list[KeyToAdd]:
    """`after` is the tree with the layer applied. For the game itself there is no tree `before`."""
    is_game = before is None
    deliberate = set(_reliances(before, is_game)) if before else set()
    return _keys_of(one for one in _reliances(after, is_game) if one not in deliberate)


def keys_for_scenario(tree: Node, scenario: Node, helpers: Mapping[Steps, Node]) -> list[KeyToAdd]:
    """For a scenario's effects, and those of the helpers that it can reach. `tree` has its helpers and settings."""
    unreached = dict(helpers)
    reached = [scenario.without(["name"]), *(unreached.pop(path) for path in helpers if path[0] == "rules")]
    for definition in reached:
        words = set(re.findall(r"\w+", definition.one_line()))
        reached += [unreached.pop(path) for path in list(unreached) if path[-1] in words]
    code = (text for definition in reached for text in _code_in(definition))
    at_the_end = [(_GAME, "ends_abruptly", None)] if any(map(_acts_at_the_end, reached)) else []
    return _keys_of(_unmet(tree, [*_in_effects(tree, code), *at_the_end]))


def implying(tree: Node, keys: Iterable[KeyToAdd]) -> Node:
    for path, key in keys:
        tree = tree.with_entry(path[0], _implying(tree.entries[path[0]], path[1:], key))
    return tree


# Cached, because the results of checking a definition are cached by its identity.
@lru_cache(maxsize=20_000)
def _implying(node: Node, path: Steps, key: str) -> Node:
    return node.with_entry(path[0], _implying(node.entries[path[0]], path[1:], key)) if path else node.implying(key)


def _keys_of(reliances: Iterable[_Reliance]) -> list[KeyToAdd]:
    return list(dict.fromkeys(KeyToAdd(path, key) for path, key, _ in reliances))


def _unmet(tree: Node, reliances: Iterable[_Reliance]) -> list[_Reliance]:
    return [one for one in reliances if (node := tree.at(*one[0])) and not node.has_flag(one[1])]


def _reliances(tree: Node, is_game: bool) -> list[_Reliance]:
    pieces = _Pieces(tree)
    in_effects = _in_effects(tree, _code_in(tree))
    found = (*in_effects, *_in_abilities(pieces, is_game), *_in_kinds(pieces), *_in_zones(pieces), *_in_turns(tree))
    return _unmet(tree, found)


def _code_in(node: Node) -> Iterator[Node]:
    """The texts that may assign to something, search for the best, delay a block or end the game."""
    if "=" in node.text or "best" in node.text or "end" in node.text:
        yield node
    for key, child in node.entries.items():
        if child.entries or key not in ("label", "text"):
            yield from _code_in(child)


def _in_effects(tree: Node, code: Iterable[Node]) -> Iterator[_Reliance]:
    resources = tree.entries_at("resources")
    for node in code:
        text = _NOT_CODE.sub("", node.text)
        for is_let, name, sign, value in _ASSIGNMENT.findall(text):
            if not is_let and name in resources and _may_pass_bounds(resources, name, sign, _number(value)):
                yield ("resources", name), "soft_bounds", node
        if _DELAY.search(text):
            yield _GAME, "forgives_delays", node
        if _END_GAME.search(text) and _acts_at_the_end(tree):
            yield _GAME, "ends_abruptly", node
        for formula in _BEST_BY.findall(text):
            if counter := re.fullmatch(r"(?s)(?:.*\.)?[\s(]*(\w+)[\s)]*", _without_brackets(formula)):
                yield from ((path, "additive", node) for path in _counters_named(tree, counter[1]))


def _acts_at_the_end(node: Node) -> bool:
    is_hook = node.text_at("after") == "game"
    return is_hook or bool(_DELAY.search(node.text)) or any(map(_acts_at_the_end, node.entries.values()))


def _may_pass_bounds(resources: dict[str, Node], name: str, sign: str, value: int | None) -> bool:
    """`value` is none unless a plain number is written."""
    least, most = _number(resources[name].text_at("min", "0")), resources[name].get("max")
    shares_a_max = any(one.get("max") and name in _texts(one, "one_of") for one in resources.values())
    if value is None or sign == "-=":
        return True
    if sign == "+=":
        return value < 0 or shares_a_max or most is not None
    if least is None or value <= least:
        return value != least
    return shares_a_max or (most is not None and value > (_number(most.text) or 0))


def _counters_named(tree: Node, name: str) -> Iterator[Steps]:
    yield from (("resources", name), ("state", name))
    yield from ((section, one, "state", name) for section in ("kinds", "boards") for one in tree.entries_at(section))


class _Pieces:
    """What the text tells of a game's pieces and the places for them."""

    def __init__(self, tree: Node) -> None:
        self.kinds, self.zones = tree.entries_at("kinds"), tree.entries_at("zones")
        self.are_plain = "kinds" not in tree.entries
        self.places = {(part, name): one for part in ("zones", "boards") for name, one in tree.entries_at(part).items()}
        self.groups = {kind: group.entries for kind, group in tree.entries_at("components").items()}
        self.lineages = {kind: self._lineage(kind) for kind in (*self.kinds, *self.groups)}
        self.contents = {name: list(_contents(zone)) for name, zone in self.zones.items()}
        self._times_made: Counter[str] = Counter()
        for name, zone in self.zones.items():
            is_family = zone.text_at("per", "table") != "table" or "by" in zone.entries
            for piece, has_number in self.contents[name]:
                self._times_made[piece] += 2 if has_number or is_family else 1

    def _lineage(self, kind: str) -> list[str]:
        found = [kind]
        while (node := self.kinds.get(found[-1])) and node.text_at("parent") not in ("", *found):
            found.append(node.text_at("parent"))
        return found

    def has_copies(self, kind: str, name: str, component: Node | None = None) -> bool:
        """Whether there may be more than one piece of a component."""
        times_made = sum(self._times_made[word] for word in {name, *self.lineages.get(kind, ())})
        return times_made > 1 or bool(component and component.text_at("copies", "1") != "1")

    def may_be_hidden(self, kind: str) -> bool:
        related = {*self.lineages[kind], *(other for other, lineage in self.lineages.items() if kind in lineage)}
        hiding = (self._held_by(place) for place in self.places.values() if _is_hidden(place))
        is_face_down = any(_is_hidden(self.kinds[one]) for one in related if one in self.kinds)
        return is_face_down or not related.union(["piece"]).isdisjoint(hiding)

    def _held_by(self, place: Node) -> str:
        """A kind that takes in all that the place can hold. Without `holds`, that follows from what it starts with."""
        roots = {self.lineages.get(name, ["piece"])[-1] for name, _ in _contents(place)}
        return place.text_at("holds", roots.pop() if len(roots) == 1 else "piece")

    def components_named(self, name: str) -> list[Node]:
        """Those that a name in `contains` stands for. A kind that lists none is a component itself."""
        if name not in self.kinds:
            return [group[name] for group in self.groups.values() if name in group]
        family = (kind for kind in self.kinds if name in self.lineages[kind])
        return [node for kind in family for node in self.groups.get(kind, {}).values() or [self.kinds[kind]]]


def _in_abilities(pieces: _Pieces, is_game: bool) -> Iterator[_Reliance]:
    """The keys go on each ability and not on its kind, so that another layer's cards do not inherit them."""
    triggers = []
    for kind, group in pieces.groups.items():
        for name, card in group.items():
            for steps in (("ability",), *(("abilities", key) for key in card.entries_at("abilities"))):
                ability = card.at(*steps)
                if ability and (timing := next((key for key in _TRIGGERS if key in ability.entries), None)):
                    moment = timing, ability.text_at(timing), _number(ability.text_at("priority", "0"))
                    triggers.append((("components", kind, name, *steps), card, ability, moment))
    rivals = Counter(moment for *_, moment in triggers)
    for path, card, ability, moment in triggers:
        event, has_copies = ability.entries[moment[0]], pieces.has_copies(path[1], path[2], card)
        if moment[0] == "after":
            yield path, "other_than_this", event
        # An expansion's ability may meet those of expansions that are not here.
        if rivals[moment] > 1 or has_copies or not is_game:
            yield path, "fixed_order", (event, moment, has_copies)
        if ability.flag_at("optional") and pieces.may_be_hidden(path[1]):
            yield path, "openly", event


def _in_kinds(pieces: _Pieces) -> Iterator[_Reliance]:
    parents = {node.text_at("parent") for node in pieces.kinds.values()}
    for kind, node in pieces.kinds.items():
        if "parent" in node.entries and not node.entries.keys() & {"back", "seen_by"} and pieces.may_be_hidden(kind):
            yield ("kinds", kind), "own_back", None
        is_a_component = not (pieces.groups.get(kind) or kind in parents)
        for name, component in ({kind: node} if is_a_component else pieces.groups.get(kind, {})).items():
            if pieces.has_copies(kind, name, component):
                yield ("kinds", kind), "interchangeable", name


def _in_zones(pieces: _Pieces) -> Iterator[_Reliance]:
    for path, place in pieces.places.items():
        is_a_hand = place.text_at("seen_by") in ("owner", "others") and not place.flag_at("ordered")
        if is_a_hand and place.text_at("capacity") != "1":
            yield path, "tracked", None
    for zone, contents in pieces.contents.items():
        if len(contents) > 1 and pieces.zones[zone].flag_at("ordered"):
            yield ("zones", zone), "starts_sorted", pieces.zones[zone].get("contains")
        for name, has_number in contents:
            components = pieces.components_named(name)
            if has_number and (len(components) > 1 or any("copies" in one.entries for one in components)):
                yield ("zones", zone), "whole_sets", pieces.zones[zone].get("contains")
            if pieces.are_plain and pieces.has_copies(name, name):
                yield ("zones", zone), "interchangeable", name


def _in_turns(tree: Node) -> Iterator[_Reliance]:
    for name, phase in tree.entries_at("phases").items():
        turns = phase.get("turns")
        # In these two orders each player comes once, so counting the passes gives the same.
        if turns and turns.get("until_all_pass") and turns.text_at("order") not in ("", "clockwise", "reverse"):
            yield ("phases", name, "turns"), "count_passes", turns.get("order")


def _contents(zone: Node) -> Iterator[tuple[str, bool]]:
    """Each name in `contains`, and whether a number stands before it."""
    for part in _without_brackets(_NOT_CODE.sub("", "\n,".join(_texts(zone, "contains")))).split(","):
        if found := re.fullmatch(r"(?s)(.*?)(?<![^\W\d])([^\W\d]\w*)[\s)]*", part):
            yield found[2], bool(found[1].strip("( \n"))


def _without_brackets(formula: str) -> str:
    """Without the arguments of its calls, and what is between the brackets of its indexes."""
    kept, depth = " ", 0
    for character in formula:
        if character in "([" and (depth or re.match(r"[\w)]", kept[-1])):
            depth += 1
        elif depth:
            depth -= character in ")]"
        else:
            kept += character
    return kept


def _is_hidden(node: Node) -> bool:
    return node.text_at("seen_by", "everyone") != "everyone"


def _texts(node: Node, key: str) -> list[str]:
    return [item.text for item in node.items_at(key)]


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"\s*-?[0-9]{1,18}\s*", text) else None
