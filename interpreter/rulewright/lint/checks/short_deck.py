"""The setup takes more from a zone than it holds, with some number of players.

`draw` and `fill` take what there is without complaint, so the last player would silently start short. The setup is
followed as far as its amounts are known before play.
"""

from functools import partial

from rulewright.builtins.board_functions import cells
from rulewright.builtins.player_functions import clockwise, players
from rulewright.diagnostics import Span, limits, plural
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.inference import value_of
from rulewright.model import typed_ast
from rulewright.model.declarations import Attribute, Board, Model, Routine, Zone
from rulewright.model.entry_points import SETUP
from rulewright.model.walk import blocks_of, parts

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


def check(index: ModelIndex) -> Findings:
    found: dict[Span, Finding] = {}
    for model in index.models:
        if setup := model.entries.get(SETUP):
            _Dealer(model, found).block(setup.body)
    return found.values()


def _calls(term: typed_ast.Term, implementation: object) -> bool:
    return isinstance(term, typed_ast.Apply) and term.builtin.implementation is implementation


class _Dealer:
    """Follows the setup, keeping the most that each zone can hold. A zone drops out once that is not known."""

    def __init__(self, model: Model, found: dict[Span, Finding]) -> None:
        self.model, self.found = model, found
        self.left: dict[Attribute, int] = {zone: 0 for zone in model.attributes if type(zone) is Zone and not zone.by}
        for component in model.components.values():
            for zone, _, count in component.placements:
                if zone in self.left:
                    self.left[zone] += count * len({model.holder_of(zone, seat) for seat in range(model.players)})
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
                    may_stop_early = statement.until or statement.passing
                    laps = 0 if may_stop_early or not statement.laps else value_of(statement.laps) or 0
                    self.routine(statement.turn, times * laps * self.model.players * _calls(statement.order, clockwise))
                case typed_ast.For(items=items):
                    self.block(statement.body, 0 if items.condition else times * self.length(items.source))
                case typed_ast.Repeat():
                    self.block(statement.body, times * max(value_of(statement.times) or 0, 0))
                case typed_ast.If():
                    outcome = value_of(statement.condition)
                    self.block(statement.then, times * (outcome is True))
                    self.block(statement.otherwise, times * (outcome is False))
                case typed_ast.Move() | typed_ast.Labelled() | typed_ast.AtOnce():
                    self.block(statement.body, times)
                case typed_ast.Act() | typed_ast.RunEffect() | typed_ast.Simultaneous():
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
        if _calls(items, players):
            return self.model.players
        match items:
            case typed_ast.Apply(arguments=[typed_ast.Member(attribute=Board() as board)]) if _calls(items, cells):
                return 0 if (board.grid or board).geometry.grows else len(board.geometry.addresses)
        return len(value_of(items) or ())

    def verb(self, do: typed_ast.Do, times: int) -> None:
        given_as = partial(do.verb.given_as, do.arguments)
        for target in given_as("target", "refilled"):
            zone = (target.type.item if target.type.kind == "list" else target.type).declaration
            for refilled in [zone] if zone else list(self.left):
                self.left.pop(refilled, None)
        for source in given_as("source"):
            # With no count, a verb takes one piece for each of its targets, and only while they are empty.
            counts = [times * max(value_of(count) or 0, 0) for count in given_as("count")]
            self.take(source, sum(counts or [min(times, 1) * self.length(one) for one in given_as("target")]), do.span)
        for piece in (one for one in given_as("moved") if isinstance(one, typed_ast.Apply)):
            for source in piece.builtin.given_as(piece.arguments, "source"):
                self.take(source, times, do.span)

    def take(self, source: typed_ast.Term, count: int, span: Span) -> None:
        if isinstance(source, typed_ast.Member) and (zone := source.attribute) in self.left:
            self.left[zone] -= count
            if self.left[zone] < 0:
                held = self.started[zone]
                message = (
                    f"With {plural(self.model.players, 'player')}, the setup needs {held - self.left.pop(zone)} pieces "
                    f"from `{zone.id}` by this line, and there are {held}."
                )
                self.found.setdefault(span, Finding(span, message, related=(("the zone", zone.span),)))
