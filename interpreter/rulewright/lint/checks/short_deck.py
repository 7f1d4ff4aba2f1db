"""The setup takes more from a zone than it holds, with some number of players.

`draw` and `fill` take what there is without complaint, so the last player would silently start short. The setup is
followed as far as its amounts are known before play.
"""

from collections.abc import Iterator

from rulewright.builtins import Builtin
from rulewright.diagnostics import Span, limits, plural
from rulewright.lint.finding import Finding
from rulewright.lint.model_index import ModelIndex
from rulewright.lint.queries import destination, value_of
from rulewright.model import typed_ast
from rulewright.model.declarations import Attribute, Board, Model, Routine, Zone
from rulewright.model.entry_points import SETUP
from rulewright.model.walk import blocks_of, parts

CODE = "short-deck"
SEVERITY = "warning"
BAD = """
game: {id: example, players: 2..4}
zones:
  deck: {contains: 18 card}
  hand: {per: player, holds: card}
phases:
  setup: {turn: draw 5 from deck to hand}
  game: {turn: remove hand}
"""
GOOD = BAD.replace("deck: {contains: 18 card}", "deck: {contains: 20 card}")


_MOST_CALLS = 10_000


def check(index: ModelIndex) -> Iterator[Finding]:
    found: dict[Span, Finding] = {}
    for model in index.models:
        if setup := model.entries.get(SETUP):
            _Dealer(model, found).block(setup.body)
    return iter(found.values())


class _Dealer:
    """Follows the setup, keeping the most that each zone can hold. A zone drops out once that is not known."""

    def __init__(self, model: Model, found: dict[Span, Finding]) -> None:
        self.model, self.found = model, found
        self.left: dict[Attribute, int] = {zone: 0 for zone in model.attributes if type(zone) is Zone and not zone.by}
        for component in model.components.values():
            for zone, _, count in component.placements:
                if zone in self.left:
                    self.left[zone] += count * (model.players if zone.holder == "player" else 1)
        self.started = dict(self.left)
        self.running: list[Routine] = []
        self.calls = 0

    def block(self, block: typed_ast.Block, times: int = 1) -> None:
        """`times` is how often it surely runs, which may be 0."""
        for statement in block:
            match statement:
                case typed_ast.Do():
                    self.verb(statement, times)
                case typed_ast.Perform(call=typed_ast.Call(routine=routine)):
                    self.routine(routine, times)
                case typed_ast.Turns():
                    is_everyone = (
                        isinstance(statement.order, typed_ast.Apply) and statement.order.builtin.name == "clockwise"
                    )
                    laps = (
                        value_of(statement.laps) if statement.laps and not (statement.until or statement.passing) else 0
                    )
                    self.routine(statement.turn, times * (laps or 0) * self.model.players * is_everyone)
                case typed_ast.For(items=items):
                    self.block(statement.body, 0 if items.condition else times * self.length(items.source))
                case typed_ast.Repeat():
                    self.block(statement.body, times * max(value_of(statement.times) or 0, 0))
                case typed_ast.If():
                    outcome = value_of(statement.condition)
                    self.block(statement.then, times * (outcome is True))
                    self.block(statement.otherwise, times * (outcome is False))
                case typed_ast.Move() | typed_ast.Step():
                    self.block(statement.body, times)
                case typed_ast.Act():
                    self.left.clear()
                case _:
                    for inner in (statement, *getattr(statement, "branches", ())):
                        for body in blocks_of(inner):
                            self.block(body, 0)
            if any(isinstance(part, typed_ast.Stop | typed_ast.Return | typed_ast.End) for part in parts(statement)):
                times = 0

    def routine(self, routine: Routine, times: int) -> None:
        self.calls += 1
        if routine in self.running or self.calls > _MOST_CALLS or len(self.running) > limits.CALL_DEPTH:
            self.left.clear()
        if self.left:
            hooks = [hook for hook in routine.event.hooks if hook.routine.role == "procedure"] if routine.event else []
            self.running.append(routine)
            for hook in hooks:
                self.routine(hook.routine, 0)
            self.block(routine.body, 0 if any(hook.timing != "after" for hook in hooks) else times)
            self.running.pop()

    def length(self, items: typed_ast.Term) -> int:
        match items:
            case typed_ast.Apply(builtin=Builtin(name="players")):
                return self.model.players
            case typed_ast.Apply(
                builtin=Builtin(name="cells"), arguments=(typed_ast.Member(attribute=Board() as board),)
            ):
                return len(board.geometry.addresses)
        return len(value_of(items) or ())

    def verb(self, verb: typed_ast.Do, times: int) -> None:
        if target := destination(verb):
            zone = (target.type.item if target.type.kind == "list" else target.type).declaration
            for refilled in [zone] if zone else list(self.left):
                self.left.pop(refilled, None)
        match verb.verb.name, verb.arguments:
            case "draw", (count, typed_ast.Member() as source, _):
                self.take(source, times * max(value_of(count) or 0, 0), verb.span)
            case "fill", (places, typed_ast.Member() as source):
                self.take(source, min(times, 1) * self.length(places), verb.span)
            case "move" | "remove", (
                typed_ast.Apply(builtin=Builtin(name="top"), arguments=(typed_ast.Member() as source,)),
                *_,
            ):
                self.take(source, times, verb.span)

    def take(self, source: typed_ast.Member, count: int, span: Span) -> None:
        zone = source.attribute
        if zone in self.left:
            self.left[zone] -= count
            if self.left[zone] < 0:
                held = self.started[zone]
                message = (
                    f"With {plural(self.model.players, 'player')}, the setup needs {held - self.left.pop(zone)} pieces "
                    f"from `{zone.id}` by this line, and there are {held}."
                )
                self.found.setdefault(span, Finding(span, message, related=(("the zone", zone.span),)))
