"""`Symbol`, one type for all that a name can refer to, and the tables of symbols in a model."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rulewright.builtins import FUNCTIONS, VERBS
from rulewright.diagnostics import Span
from rulewright.model.declarations import (
    Attribute,
    Board,
    Declaration,
    Enum,
    Field,
    Kind,
    Model,
    Record,
    Routine,
    StateVariable,
    Variable,
)
from rulewright.packs.nodes import Node

Place = tuple[str, int, int]


def place_of(span: Span) -> Place:
    return span.file.name, span.line, span.column


@dataclass(frozen=True)
class Symbol:
    """A named thing. It compares equal across the models of a game, with or without its expansions."""

    role: str
    name: str
    """Qualified by its owner: `card.cost`."""
    span: Span | None = field(default=None, compare=False)
    subject: object = field(default=None, compare=False)
    """The declaration, variable, event, clause or built-in forms; for a word of the language, its help."""
    identity: object = None
    """Tells locals of one name apart."""


Names = dict[str, Symbol]
FUNCTION_NAMES = {name: Symbol("function", name, subject=forms) for name, forms in FUNCTIONS.items()}
VERB_NAMES = {name: Symbol("verb", name, subject=forms) for name, forms in VERBS.items()}


def declared(declaration: Declaration) -> Symbol:
    noun = "state" if type(declaration) is StateVariable else type(declaration).__name__.lower()
    role = declaration.role if isinstance(declaration, Routine) else noun
    holder = declaration.holder if isinstance(declaration, Attribute | Field) else None
    name = f"{holder.id}.{declaration.id}" if isinstance(holder, Kind | Board) else declaration.id
    if isinstance(declaration, Routine) and declaration.event and declaration.event.span is None:
        return word(name)  # the built-in `roll`
    return Symbol(role, name, declaration.span, declaration)


def all_declared(declarations: Iterable[Declaration]) -> Names:
    return {declaration.id: declared(declaration) for declaration in declarations}


def of_sort(model: Model, sort: type[Declaration]) -> Names:
    return all_declared(one for one in model.names.values() if isinstance(one, sort))


def local(variable: Variable, span: Span | None) -> Symbol:
    return Symbol("local", variable.name, span, variable, place_of(span) if span else variable)


def members(enum: Enum) -> Names:
    return {node.text: Symbol("member", f"{enum.id}.{node.text}", node.span, enum) for node in enum.node.items}


def members_or_components(model: Model, enum: Enum) -> Names:
    """A piece's `id` is a member of an enum that no pack declares."""
    return all_declared(model.components.values()) if enum is model.component_enum else members(enum)


def all_members(model: Model) -> Names:
    return {name: one for enum in model.names.values() if isinstance(enum, Enum) for name, one in members(enum).items()}


def scoring_lines(model: Model) -> Names:
    return {name: declared(line) for name, line in model.game_scoring.lines.items()}


def parts(record: Record) -> Names:
    return _keys(record, "part", record.node.entries)


def cells(board: Board) -> Names:
    """The cells of a graph board. Those of other boards have no names."""
    return _keys(board, "cell", board.node.entries_at("links"))


def _keys(owner: Declaration, role: str, nodes: dict[str, Node]) -> Names:
    return {name: Symbol(role, f"{owner.id}.{name}", node.where, node) for name, node in nodes.items()}


def phases(model: Model) -> Names:
    return all_declared(routine for routine in model.effects.values() if routine.role == "phase")


def endings(model: Model) -> Names:
    """What can be ended, and what a limit or a reset counts by."""
    return phases(model) | words(["turn"])


def beginnings(model: Model) -> Names:
    """What a block or a change can wait for the start of."""
    turns = (
        event for name, event in model.events.items() if name.removesuffix(".turn") in model.entries.keys() - {name}
    )
    named = {event.name: Symbol("event", event.name, event.span, event) for event in turns}
    return endings(model) | named | all_declared(model.effects.values())


def groups(model: Model) -> Names:
    """Actions and their groups. A group is defined where it is first named."""
    found = all_declared(routine for routine in model.effects.values() if routine.role == "action")
    for offer in model.offers:
        for name, span in offer.routine.groups:
            if name not in found:
                actions = [other.routine.id for other in model.offers if name in other.groups]
                found[name] = Symbol("group", name, span, actions)
    return found


def events(model: Model, timing: str) -> Names:
    """What an ability with this key can hook."""
    routines = [*model.effects.values(), *model.names.values(), *model.game_scoring.lines.values()]
    owners: dict[object, Declaration] = {one.event: one for one in routines if isinstance(one, Routine)}
    for holder in model.holders:
        owners |= {f.dispatcher.event: f for f in holder.attributes.values() if isinstance(f, Field) and f.dispatcher}
    found = {}
    for event in model.events.values():
        fits = {"modify": event.amount, **dict.fromkeys(("extend", "restrict", "prefer"), event.option)}
        if fits.get(timing, event.happens):
            if event in owners:
                found[event.name] = declared(owners[event])
            else:
                found[event.name] = VERB_NAMES.get(event.name) or Symbol("event", event.name, event.span, event)
    return found


def causes(model: Model) -> Names:
    """What `caused_by` can name."""
    return {ability.full_id: declared(ability) for ability in model.abilities} | events(model, "after")


STATEMENT_WORDS = {
    "let": "`let NAME = VALUE` makes a name, for the rest of the block.",
    "choose": '`choose NAME in LIST "Prompt"` asks for one item, and `choose one of:` for one of the branches below.',
    "require": '`require CONDITION "Reason"`: a move is not offered if this would be false.',
    "if": "`if CONDITION:` runs a block when it holds, and `if possible:` when the block can be finished.",
    "else": "What happens, or what the value is, otherwise.",
    "for": "`for NAME in LIST:` runs a block for each item; `RESULT for NAME in LIST` makes a new list.",
    "while": "`while CONDITION:` runs a block for as long as it holds.",
    "repeat": "`repeat N times:` runs a block that often.",
    "as": "`as PLAYER:` runs a block with that player as `me`.",
    "may": '`may "Prompt":` lets the player decide whether the block runs.',
    "return": "Leaves the effect, with a result if one is given.",
    "stop": "Leaves the loop.",
    "end": "`end turn`, `end PHASE` or `end game` ends it from however deep inside.",
    "act": '`act GROUP "Prompt"` offers one action of a group.',
    "window": '`window GROUP "Prompt"` offers a group\'s actions as free ones, until the player goes on.',
    "in any order": "The player takes all of the branches, or all of a loop's items, in an order of their choice.",
    "at end of": "`at end of turn:`, `at end of PHASE:` or `at end of my next turn:` delays a block.",
    "at start of": "`at start of my next turn:` delays a block until a turn, phase, action or procedure next begins.",
    "simultaneously": "`simultaneously:` has all players make the block's choices in secret, before the rest is done.",
    "bargain with": "`bargain with NAME:` chooses terms that the partner can accept, refuse or counter.",
    "propose": '`propose "Terms"` makes the offer of a `bargain`. The lines after it run on a deal.',
    "at once": "`at once:` makes a block's events simultaneous: their `after` abilities wait for its end.",
    "best by": "`best by FORMULA:` makes the block's choices so that the formula ends highest.",
}
VALUE_WORDS = {
    "me": "The player for whom this runs.",
    "player_count": "The number of players, without automata.",
    "box": "The zone of the pieces that are out of the game.",
    "true": "The condition that always holds.",
    "false": "The condition that never holds.",
    "none": "No value.",
    "not": "The opposite of a condition.",
    "every": "`every(KIND)` lists a kind's pieces, wherever they are.",
    "during": "`during(EVENT)` tells whether an event is running.",
    "caused_by": "In an ability, `caused_by(EVENT)` tells whether that event or rule directly caused the one it hears.",
    "cause": "In an ability, the card whose ability or effect directly caused the event that it hears, or none.",
    "possible": "`possible(STATEMENT)` tells whether a statement could be finished.",
}
JOINING_WORDS = {
    "where": "`LIST where TEST` keeps the items that pass. The test calls the item `it`.",
    "is": "`x is WORD` tests for `none`, `empty`, `full`, a kind, a component, an enum member or a true field.",
    "in": "`x in LIST` tells whether it is there; after `choose` and `for`, it gives the list.",
    "and": "Both conditions hold.",
    "or": "Either condition holds; between amounts, the player picks; after what may be none, a default.",
    "mod": "The remainder of a division.",
    "to": "Where the pieces go.",
    "to bottom of": "The pieces go under those that are there.",
    "from": "Where it is taken from.",
    "on": "The piece on which it is put.",
    "reshuffling": "The zone that is shuffled in when the first runs out.",
    "until": "`CHANGE until end of turn`, or `until my next turn`, undoes the change at that moment.",
    "up to": "`bargain with NAME up to N times:` says how many offers can be made in all.",
    "times": "Ends `repeat N times:`.",
    "at random": "Chance makes the choice.",
    "secretly": "Keeps the pick out of the other players' log.",
}
WORDS = {
    **STATEMENT_WORDS,
    **VALUE_WORDS,
    **JOINING_WORDS,
    "roll": "`let face = roll(SIDES)` rolls a die. Abilities can hook it.",
    "turn": "The turn that is being played.",
    "empty": "There is nothing in it.",
    "full": "It is at its capacity.",
}


def word(text: str) -> Symbol:
    return Symbol("keyword", text, subject=WORDS.get(text))


def words(texts: Iterable[str]) -> Names:
    return {text: word(text) for text in texts}
