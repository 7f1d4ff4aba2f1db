"""The words that an effect may use in one game, for a designer to look up while typing."""

from rulewright.builtins import FUNCTIONS, VERBS
from rulewright.model.declarations import Model
from rulewright.web.json_routes import Json

_PATTERNS = {
    "pay 1 {0}\ngain 2 {1}": "A trade. It is offered only to a player who can pay.",
    'may "Trade?":\n  pay 1 {0}\n  gain 2 {1}': "Asks the player, who may decline.",
    "if {0} >= 3:\n  gain 1 {1}": "Only if a condition holds.",
    'choose n in 0..3 "How many?"\npay n {0}\ngain n {1}': "Asks for a number.",
    "for player in players:\n  as player: gain 1 {0}": "For everyone.",
    "require {0} >= 2": "Forbids the move unless a condition holds.",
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


def phrases(model: Model) -> list[Json]:
    groups = {"Common patterns": list(patterns(model).items())}
    groups["Verbs"] = [(one.signature, one.help) for forms in VERBS.values() for one in forms]
    for section, title in _SECTIONS.items():
        groups[title] = [
            (f"{name}({', '.join(takes)})" if (takes := node.entries_at("takes")) else name, node.text_at("help"))
            for name, node in model.pack.section(section).items()
        ]
    groups["Functions"] = [(one.signature, one.help) for forms in FUNCTIONS.values() for one in forms]
    return [{"title": title, "entries": entries} for title, entries in groups.items() if entries]
