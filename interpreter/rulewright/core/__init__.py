"""The one executor of rules: a register machine, the built-ins that play needs most, the search and the playing loop.

These modules are typed Python. `interpreter/build_core.py` joins them and has Cython compile them to the extension
`rulewright._core`, so they are never imported one by one, apart from `bytecode`. See `docs/core.md`.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulewright.core.chance import draw_below, mix
    from rulewright.core.climbing import Climber
    from rulewright.core.counting import PlayCounts
    from rulewright.core.features import Vocabulary
    from rulewright.core.image import Image
    from rulewright.core.judging import Judge
    from rulewright.core.machine import Machine, Slots
    from rulewright.core.natives import NATIVES
    from rulewright.core.network import Network
    from rulewright.core.redeal import Redeal
    from rulewright.core.rollouts import Rollouts
    from rulewright.core.tree import Tree
else:
    from rulewright._core import (
        NATIVES,
        Climber,
        Image,
        Judge,
        Machine,
        Network,
        PlayCounts,
        Redeal,
        Rollouts,
        Slots,
        Tree,
        Vocabulary,
        draw_below,
        mix,
    )

__all__ = [
    "NATIVES",
    "Climber",
    "Image",
    "Judge",
    "Machine",
    "Network",
    "PlayCounts",
    "Redeal",
    "Rollouts",
    "Slots",
    "Tree",
    "Vocabulary",
    "draw_below",
    "mix",
]
