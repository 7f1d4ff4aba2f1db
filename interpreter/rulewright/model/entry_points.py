"""How a game begins: from its setup, or as a scenario says."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rulewright.diagnostics import RulesError, Span
from rulewright.model import typed_ast, types
from rulewright.model.context import Context, Scope
from rulewright.model.declarations import Routine, new_me
from rulewright.model.scenario import Conditions, Scenario
from rulewright.model.source import effect_in, formula_in
from rulewright.model.statements import StatementChecker
from rulewright.packs.nodes import Node

SETUP, GAME = "setup", "game"


@dataclass
class Opening:
    """An entry point of the rules: the routine that a game starts by running."""

    routine: Routine
    scenario: Scenario | None = None
    player: int = 0
    conditions: dict[Conditions, list[Routine]] = field(default_factory=dict)
    """For each block of conditions in the scenario, a routine for each line, which is a dead end if that is false."""

    @property
    def routines(self) -> list[Routine]:
        return [self.routine, *(line for lines in self.conditions.values() for line in lines)]


def _playing(checker: StatementChecker, phase: str, span: Span) -> typed_ast.Block:
    entry = checker.model.entries.get(phase)
    return (checker.perform(entry, [], span),) if entry else ()


def _rest_of_campaign(checker: StatementChecker, span: Span) -> typed_ast.Block:
    """What follows the first game."""
    if (campaign := checker.model.campaign) is None:
        return ()
    after_game = checker.perform(campaign.after_game, [], span)
    again = (typed_ast.NewGame(span), *_playing(checker, SETUP, span), *_playing(checker, GAME, span), after_game)
    return after_game, typed_ast.Repeat(span, typed_ast.number(span, campaign.games - 1), again)


def ordinary_opening(context: Context) -> Opening:
    routine = Routine("(opening)", context.model.pack.header, "procedure", stage="checked")
    checker = StatementChecker(Scope.of(context, routine))
    routine.body = _playing(checker, SETUP, routine.span) + _playing(checker, GAME, routine.span)
    routine.body += _rest_of_campaign(checker, routine.span)
    return Opening(routine)


def scenario_opening(context: Context, scenario: Scenario) -> Opening:
    """The setup, then `given`, and then `run`, or the phase named by `start`, or the whole game."""
    model, node, span = context.model, scenario.node, scenario.name_span
    routine = Routine(f"({span})", node, "procedure", stage="checked")
    seats = {f"p{seat + 1}": seat for seat in range(model.players)}
    scope = replace(Scope.of(context, routine), me=new_me(), keeps_lets=True)
    scope.names.update({name: typed_ast.Constant(span, types.PLAYER, seat) for name, seat in seats.items()})
    actor = node.get("as") or Node("p1", span)
    opening = Opening(routine, scenario, context.lookup(actor, seats, f"With {model.players} players there is no"))
    if start := node.get("start"):
        context.lookup(start, model.entries, "There is no phase named")
    if start and "run" in node.entries:
        raise RulesError.at(start.where, "misplaced", "A scenario has `run` or `start`, not both.")

    table, checker = StatementChecker(Scope.of(context, routine)), StatementChecker(scope)
    assert scope.me is not None
    body: typed_ast.Block = (typed_ast.Let(span, scope.me, typed_ast.Constant(span, types.PLAYER, opening.player)),)
    if node.text_at("start") != SETUP:
        body += _playing(table, SETUP, span)
    for source in filter(None, (node.get("given"), node.get("run"))):
        with context.report.recovering():
            body += (typed_ast.Move(source.span, checker.block(effect_in(source)), source is node.get("run")),)
    if "run" not in node.entries:
        body += _playing(table, node.text_at("start", GAME), span)
    if "run" not in node.entries and not start:
        body += _rest_of_campaign(table, span)
    routine.body = body

    kept = {name: term for name, term in scope.names.items() if isinstance(term, typed_ast.Term)}
    for conditions in scenario.conditions:
        opening.conditions[conditions] = []
        for line in _lines(conditions.source):
            with context.report.recovering():
                opening.conditions[conditions].append(_condition(context, line, kept))
    return opening


def _condition(context: Context, line: Node, names: dict[str, typed_ast.Term]) -> Routine:
    routine = Routine(f"({line.span})", line, "procedure", stage="checked")
    checker = StatementChecker(Scope(context, routine.me, routine, dict(names)))
    routine.body = (typed_ast.Require(line.span, checker.typed(formula_in(line), types.TRUTH), None),)
    return routine


def _lines(source: Node) -> Iterator[Node]:
    """One condition on each line; a line goes on while a bracket is open."""
    if source.style != "block":
        yield source
        return
    text = ""
    for number, line in enumerate(source.text.split("\n")):
        text += line
        code = "".join(part.partition("#")[0] for part in text.split("\n"))
        if code.count("(") + code.count("[") > code.count(")") + code.count("]"):
            text += "\n"
            continue
        if code.strip():
            first_line = source.span.line + number - text.count("\n")
            yield replace(source, value=text, span=replace(source.span, line=first_line))
        text = ""
    if text:
        yield replace(source, value=text)
