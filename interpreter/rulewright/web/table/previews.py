"""What each option will cost and give, as signs and words."""

from rulewright.engine import State
from rulewright.engine.previews import Amount, Preview, previews
from rulewright.model.declarations import spoken
from rulewright.web.json_routes import Json
from rulewright.web.table.looks import Looks

_CAVEATS = {
    "chance": "chance may add to this",
    "secret": "something hidden may change this",
    "reveal": "more may follow once a piece is revealed",
    "rival": "another player may have a say",
}


def outlooks(state: State, seat: int) -> dict[str, Json]:
    """By option. What may follow every option alike, or goes to another whichever is picked, is left out."""
    looks, found = Looks(state.observe(1 << seat)), previews(state)
    each = [
        {amount for amount in preview.amounts if not amount.least or amount.asset.seat != seat}
        for preview in found.values()
    ]
    common = set.intersection(*each) if len(each) > 1 else set()
    return {option: _outlook(looks, seat, preview, common) for option, preview in found.items()}


def _outlook(looks: Looks, seat: int, preview: Preview, common: set[Amount]) -> Json:
    amounts = sorted((one for one in preview.amounts if one not in common), key=lambda one: one.is_gain)
    return {
        "sure": [_term(looks, seat, one) for one in amounts if one.least],
        "possible": [_term(looks, seat, one) for one in amounts if not one.least],
        "goesOn": "choice" in preview.horizons,
        "caveat": next((words for horizon, words in _CAVEATS.items() if horizon in preview.horizons), None),
    }


def _term(looks: Looks, seat: int, amount: Amount) -> Json:
    asset = amount.asset
    label = f"{spoken(asset.key)} {asset.label}" if asset.key else amount.name or asset.label
    return {
        "isGain": amount.is_gain,
        "least": amount.least,
        "most": amount.most,
        "label": label,
        "isPiece": asset.is_piece,
        "sign": asset.counter and looks.counter_sign(asset.counter, asset.key, label),
        "seat": None if asset.seat == seat else looks.seat(asset.seat),
    }
