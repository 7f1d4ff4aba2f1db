"""The built-in verbs and functions. Each is declared once, and the checker, the compiler and the tools all ask that.

Importing a module declares its built-ins. The reference lists them in this order, under each module's docstring.
"""

# ruff: noqa: I001
from rulewright.builtins import resource_verbs, piece_verbs, tile_verbs, flow_verbs
from rulewright.builtins import list_functions, player_functions, piece_functions, board_functions, tile_functions
from rulewright.builtins.declaration import FUNCTIONS, VERBS, Builtin, Effect, Role

TOPICS = (
    resource_verbs,
    piece_verbs,
    tile_verbs,
    flow_verbs,
    list_functions,
    player_functions,
    piece_functions,
    board_functions,
    tile_functions,
)

__all__ = ["FUNCTIONS", "TOPICS", "VERBS", "Builtin", "Effect", "Role"]
