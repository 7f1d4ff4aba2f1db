"""Plays compiled rules. What this module exports is the boundary: bots, tools and faces use nothing else of it.

- `State` is a game in progress: who is asked, the legal options, answering, running on, cloning and resampling.
- `State.observe` gives the table as some seats see it.
- `State.events` gives what has happened, as the typed records of `events`.
"""

from rulewright.core import Climber, Judge, Network, PlayCounts, Rollouts, Tree
from rulewright.core.bytecode import NETWORK_POINT
from rulewright.engine import events
from rulewright.engine.criteria import Criteria, Term
from rulewright.engine.decision import Decision, IllegalMove, Refusal
from rulewright.engine.game import Game, check_size, resumed, staged_game
from rulewright.engine.log import LogLine
from rulewright.engine.observation import Observation
from rulewright.engine.options import Option
from rulewright.engine.session import Order, Policy
from rulewright.engine.state import Difference, MovePlan, Playout, State
from rulewright.runtime.coverage import Coverage
from rulewright.runtime.question import Activation, Question, own_options
from rulewright.values.answers import Answer, AnyTimeAction

__all__ = [
    "NETWORK_POINT", "Activation", "Answer", "AnyTimeAction", "Climber", "Coverage", "Criteria", "Decision",
    "Difference", "Game", "IllegalMove", "Judge", "LogLine", "MovePlan", "Network", "Observation", "Option", "Order",
    "PlayCounts", "Playout", "Policy", "Question", "Refusal", "Rollouts", "State", "Term", "Tree", "check_size",
    "events", "own_options", "resumed", "staged_game",
]  # fmt: skip
