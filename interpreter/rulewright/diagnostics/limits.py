"""The caps that keep an untrusted pack or save from using up time or memory. The docs list them."""

FILE_BYTES = 2_000_000
PACK_BYTES = 5_000_000
SAVE_BYTES = 50_000_000
PACK_FILES = 500
ERRORS = 500
NESTING = 40
PLAYERS = 12
CAMPAIGN_GAMES = 100
PIECES = 10_000
CELLS = 10_000
GROWTH = 40
"""How many steps from its first cell a growing board can reach."""
ALL_CELLS = 50_000
STATE_SLOTS = 1_000_000
LIST_LENGTH = 10_000
INTEGER = 2**63 - 1
LEAST_INTEGER = -9_223_000_000_000_000_000
"""The core uses the 64-bit words below this for the values that are not numbers."""
UNLIMITED = 10**12
"""What `unlimited` is. It leaves room for sums and small products."""
CALL_DEPTH = 50
STEPS = 1_000_000
"""The most loop iterations and calls between two decisions, and in the look-ahead for one option."""
LOOK_AHEAD_DEPTH = 100
WAYS_TO_PAY = 10_000
CHOICES_PER_GAME = 100_000
MEMORY_BYTES = 1_000_000_000
"""The most that the values of one game in play may take up."""
