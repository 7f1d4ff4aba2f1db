"""Finds mistakes by playing. `run.lint_by_playing` does it; this module imports only the kinds, and so is cheap.

`tables` lists the ways to set the game up. `survey` plays each of them, a `walk` at a time, with `steering` towards
what is new, and has `loops`, `endless` and `reach` look on. Then `shrink` shortens the game of each fault, and
`evidence` saves it.
"""

from rulewright.lint.deep.kinds import (
    broken_invariant,
    endless_game,
    fault_in_play,
    free_loop,
    never_fired,
    never_offered,
    stuck_position,
)

KINDS = (stuck_position, fault_in_play, broken_invariant, endless_game, free_loop, never_offered, never_fired)
