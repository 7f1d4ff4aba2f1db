"""The words that an effect may use in one game, for a designer to look up while typing."""

from rulewright.builtins import FUNCTIONS, VERBS
from rulewright.model.declarations import Model
from rulewright.packs.nodes import Node
from rulewright.web.json_routes import Json

_PATTERNS = {
    "pay 1 {0}\ngain 2 {1}": "A trade. It is offered only to a player who can pay.",
    'may "Trade?":\n  pay 1 {0}\n  gain 2 {1}': "Asks the player, who may decline.",
    "if {0} >= 3:\n  gain 1 {1}": "Only if a condition holds.",
    'choose n in 0..3 "How many?"\npay n {0}\ngain n {1}': "Asks for a number.",
    "for player in players:\n  as player: gain 1 {0}": "For everyone.",
    "require {0} >= 2": "Forbids the move unless a condition holds.",
    "at start of my next turn: gain 1 {0}": "Later.",
    "{0} += 1 until end of turn": "For a while.",
    'simultaneously:\n  choose n in 0..3 "Bid how many?"\n  pay n {0}': "All choose in secret, and then all act.",
    'choose partner in others\nbargain with partner:\n  choose n in 1..3\n  propose "{{n}} {0} for 1 {1}"\n'
    "  give n {0} to partner\n  take 1 {1} from partner": "An offer, which the partner accepts, refuses or counters.",
}
_SECTIONS = {
    "resources": "Resources",
    "zones": "Zones",
    "boards": "Boards",
    "state": "Counters and other state",
    "params": "Params",
    "values": "Values",
    "procedures": "Procedures",
}


def patterns(model: Model) -> dict[str, str]:
    names = [one.id for one in model.resources if not one.members and not one.lies_on]
    return {text.format(names[0], names[-1]): about for text, about in _PATTERNS.items()} if names else {}


def _as_called(name: str, definition: Node) -> str:
    """A block is not given in the brackets, but after a colon."""
    takes = definition.entries_at("takes")
    given = [argument for argument, type_ in takes.items() if type_.text != "effect"]
    return name + (f"({', '.join(given)})" if given else "") + ":" * (len(given) < len(takes))


def phrases(model: Model) -> list[Json]:
    groups = {"Common patterns": list(patterns(model).items())}
    groups["Verbs"] = [(one.signature, one.help) for forms in VERBS.values() for one in forms]
    for section, title in _SECTIONS.items():
        groups[title] = [
            (_as_called(name, node), node.text_at("help")) for name, node in model.pack.section(section).items()
        ]
    groups["Functions"] = [(one.signature, one.help) for forms in FUNCTIONS.values() for one in forms]
    return [{"title": title, "entries": entries} for title, entries in groups.items() if entries]
