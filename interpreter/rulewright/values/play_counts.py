"""What the players did in one game."""

from dataclasses import dataclass, field

from rulewright.diagnostics import Span


@dataclass(slots=True)
class PlayCounts:
    """A pair is a seat and the id of a card or of an action. "When" is how many choices had been made by then."""

    turns: int = 0
    choices: list[int] = field(default_factory=list)
    """For each choice of a player, also where there was only one option, the number of steps before it."""
    taken: dict[tuple[int, str], int] = field(default_factory=dict)
    """When such a card first came into the player's zones or ownership."""
    first_picks: dict[tuple[int, int], int] = field(default_factory=dict)
    """By seat and piece, when it was first picked."""
    offers: dict[tuple[int, str], int] = field(default_factory=dict)
    """The choices in which the card was a legal option."""
    picks: dict[tuple[int, str], int] = field(default_factory=dict)
    actions: dict[tuple[int, str], int] = field(default_factory=dict)
    branches: dict[tuple[int, Span | None, str], int] = field(default_factory=dict)
    """By seat, the `choose one of` and its option."""
    menu: set[str] = field(default_factory=set)
    """The actions that were ever on a player's list, whether or not they could be done."""
