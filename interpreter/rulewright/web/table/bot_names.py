"""The bots that a page may offer, and name."""

from collections.abc import Sequence

from rulewright.bots import best_bot, bots_of
from rulewright.model.checked_rules import CheckedRules
from rulewright.presentation.seating import HUMAN, is_safe_name
from rulewright.web.json_routes import Json, Refused


def on_offer(rules: CheckedRules) -> Json:
    return {"names": bots_of(rules), "best": best_bot(rules)}


def check_seats(seats: Sequence[str], rules: CheckedRules) -> None:
    if not all(is_safe_name(name, rules) for name in seats):
        raise Refused(f"A seat is `{HUMAN}`, or one of the bots {', '.join(bots_of(rules))}.")
