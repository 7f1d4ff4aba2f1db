"""Finds mistakes by playing. The entry point is `run.lint_by_playing`; importing this module loads only the kinds.

| Module                      | Job                                                                    |
|-----------------------------|------------------------------------------------------------------------|
| `table_setups`              | Lists the combinations of expansions and player counts                 |
| `playtest`                  | Plays the games of one of those, and collects the faults               |
| `playthrough`, `steering`   | One checked game, and how its options are picked                       |
| `loop_search`, `loop_check` | Find moves that look like a free loop, and confirm it                  |
| `endless`                   | Tells whether a long game can still end                                |
| `reach`                     | Tracks the actions never offered and the abilities that never fired    |
| `shrink`, `evidence`        | Shorten the game that shows a fault, and save it                       |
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
