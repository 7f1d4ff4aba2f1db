"""Verbs"""

from rulewright import ir
from rulewright.builtins.declaration import Effect, RuleAssembler, verb
from rulewright.builtins.player_functions import team
from rulewright.core import Machine
from rulewright.ir.primitives import in_core
from rulewright.ir.value_types import INT, NAME, list_of
from rulewright.runtime.static_tables import WINNERS_COLUMN
from rulewright.values.text import Message


@verb("tell <text>", 'tell "{me} has {wood} wood."', Effect.TELLS, "told", english="announce")
@in_core
def tell(machine: Machine, words: Message) -> None:
    """Write a line in everyone's log. A piece in it is named only to those who know it."""


@verb(
    "tell <text> to <player>",
    'tell "The top card is {top(deck)}." to me',
    Effect.TELLS,
    "told",
    "audience",
    english="announce",
)
@in_core
def tell_one(machine: Machine, words: Message, player: int) -> None:
    """Write a line in one player's log."""


@verb("wait <text>", 'wait "The chapter is over."', Effect.TELLS | Effect.ASKS, "told", english="read")
def wait(a: RuleAssembler, me: ir.Expr, words: ir.Expr) -> None:
    """Show me a text, and ask to go on, although there is no choice. A game can be saved there."""
    shown, label = a.let(words), a.thunk(lambda: ir.phrase("Go on"), ir.Var(NAME))
    a.ask(me, ir.QuestionTraits(form="branch", always_asked=True), lambda: ir.list_("done"), lambda: shown, label=label)


@verb("pass", "pass", Effect.PASSES)
def pass_(a: RuleAssembler, me: ir.Expr) -> None:
    """Mark me as having passed, for a phase whose turns go on until all pass."""
    a.store(a.tables.column("passed"), ir.TRUE, me)


@verb("win", "win", Effect.ENDS, english="win the game")
def win(a: RuleAssembler, me: ir.Expr) -> None:
    """End the game at once, with me, or my team, as its only winner."""
    win_together(a, me, ir.op(team, me))


@verb("win <list of player>", "win others", Effect.ENDS, english="end the game with a win for")
def win_together(a: RuleAssembler, me: ir.Expr, winners: ir.Expr) -> None:
    """End the game at once, with these players as its winners. With `win []`, everyone loses."""
    a.store(WINNERS_COLUMN, ir.coerced(winners, list_of(INT)))
    a.add(ir.Unwind, None)
