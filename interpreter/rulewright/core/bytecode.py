"""What the compiler and the core agree on: the instructions, the fixed slots, and the records of static facts.

An operand is the position of a word in the machine's memory. The constants lie below 0, and from 0 on come the slots,
the roots and the registers. Each function has fixed registers, above those of the functions that it calls.
"""

from enum import IntEnum, auto
from typing import Final


class Numbering(IntEnum):
    """An enum that counts from 0."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[int]) -> int:
        return count


class Op(Numbering):
    """In the comments `r` is the register that is set, `a` and `b` are operands, and `n...` is a count and then so many
    operands. A test starts with two positions in the code, `yes` and `no`, and goes on at one of them."""

    MOVE = auto()  # r a
    LOAD = auto()  # r base a
    STORE = auto()  # base a b
    PUSH = auto()  # r slot a: keep a slot's list in the register, and store it with one more item
    TUPLE = auto()  # r n...
    FIELD = auto()  # r a position
    UNPACK = auto()  # a position count, then so many registers
    RESTORE = auto()  # r frame count, then so many registers: take an answer, and the locals and the parent of a frame
    PRESENT = auto()  # a b: raise a fault if `a` is none; `b` is the author's text for it

    # The commonest primitives.
    ADD = auto()  # r a b
    SUBTRACT = auto()  # r a b
    AT = auto()  # r a b
    ITEM = auto()  # r a b
    WITH = auto()  # r a b: a list with one more item
    LENGTH = auto()  # r a
    FIRST = auto()  # r a
    LAST = auto()  # r a
    TOP = auto()  # r base a: the last item of a slot
    ENTRY = auto()  # r a b: what a map has for a key
    LOOKUP = auto()  # r a least b: the same for a map from numbers, which is a list that starts at the least

    # A query builds its list on the stack.
    BEGIN = auto()  # r
    APPEND = auto()  # a
    FINISH = auto()  # r a

    JUMP = auto()  # target
    IF_LESS = auto()  # yes no a b
    IF_SAME = auto()  # yes no a b: for values that are not both tuples
    IF_EQUAL = auto()  # yes no a b
    IF_EMPTY = auto()  # yes no a
    IF_IN = auto()  # yes no a b
    IF_BETWEEN = auto()  # yes no a least count
    IF_MEMBER = auto()  # yes no a least b: of a set of numbers, which is a list of truths that starts at the least
    IF_EXPLAINING = auto()  # yes no
    FOR = auto()  # yes no r list position a free_rounds: start on a list, and take its first item if it has one
    NEXT = auto()  # yes no r list position: take a list's next item if it has one

    # Two instructions in one.
    IF_SLOT_SAME = auto()  # yes no base a b
    IF_SLOT_EMPTY = auto()  # yes no base a
    IF_SLOT_BETWEEN = auto()  # yes no base a least count
    IF_SLOT_MEMBER = auto()  # yes no base a least b
    IF_ENTRY_SAME = auto()  # yes no a least b, then the other value
    APPEND_NEXT = auto()  # yes no r list position a

    CALL = auto()  # r function n...
    RUN = auto()  # r function n...: call a function that collects its own garbage
    COUNTED_RUN = auto()  # r function n...: one that can call itself
    CACHED_RUN = auto()  # r function n...: the last operand is a key, and no argument
    HOST = auto()  # r host n...: call a primitive that is written in Python
    CACHED_HOST = auto()  # r host n...
    TAIL_CALL = auto()  # function n...

    RETURN = auto()  # a
    RETURN_TUPLE = auto()  # n...
    RESUME = auto()  # a b: give the result `a` to the frame `b`
    FAIL = auto()
    FAIL_BECAUSE = auto()  # a
    END_OF_MOVE = auto()
    CHECKPOINT = auto()  # a: end a trial, unless `a` says that what follows is risky
    USE_FUEL = auto()  # a
    COLLECT = auto()

    NATIVE = auto()  # r n...: the number of one of the `NATIVES` is added to it


class Header(Numbering):
    """What comes before a function's instructions."""

    FIRST = auto()  # its first register, where the parameters start; `CALL` uses the two before it
    STOP = auto()  # the register after its last
    COLLECTED = auto()  # how many registers it blanks, so that `COLLECT` may read them all
    REACH = auto()  # the register after the last that can change before it returns
    SIZE = auto()


ROOTS: Final = 12
"""How many values a machine holds beside its slots. `vm` names them."""


class Host(Numbering):
    """The Python functions that the core calls itself. The primitives that the rules call are numbered after them."""

    LIFT = auto()
    SPREAD = auto()
    SETTLE = auto()
    BILL = auto()
    SOLVE = auto()


# ---- The slots that every game has. Zones and cells follow them, then the columns of pieces, then declared state.

CONTEXT: Final = 0
"""What is running, outermost first, as markers: `("event", name, None)`, or `("rule", name, piece)` for an ability."""
NOTE: Final = 1
"""Written only so that the journal carries a line for the log: `told`, `shown`, `shuffled` or `modified`."""
TURN: Final = 2
WINNERS: Final = 3
FIRST_PLAYER: Final = 4
"""The player who took the first turn inside the phase `game`."""
DRAWS: Final = 5
BOX: Final = 6
"""The zone of the pieces that are out of the game."""

# ---- A frame is the tuple `(point, parent, risky, player, *locals)`.

POINT: Final = 0
PARENT: Final = 1
RISKY: Final = 2
PLAYER: Final = 3
LOCALS: Final = 4

# What a point waits for.
RUNNING: Final = 0
CHOICE: Final = 1
CHANCE: Final = 2
FINISHED: Final = 3


class Form(Numbering):
    """The sorts of answer that the core tells apart."""

    OTHER = auto()
    PIECE = auto()
    ACTION = auto()
    BRANCH = auto()
    PLACE = auto()
    COMPOUND = auto()  # one that can have pieces inside it, such as a list or a text


class OrderKind(Numbering):
    DECLINING_FIRST = auto()
    AS_LISTED = auto()
    RANDOM = auto()
    PLANNED = auto()


# ---- Records. Each enum names the fields of one, and `SIZE` counts them. A truth in them is 1 or 0.


class PointField(Numbering):
    WAITS_FOR = auto()
    RESUME = auto()  # the function that takes the frame, and its answer or result
    CATCHES = auto()
    SHAPES = auto()  # for each local, where it names pieces, or none; see `mentions`
    PLAN_SHAPES = auto()  # the same for the secret plans of simultaneous choices
    COUNTERS = auto()  # for each local that counts a loop's rounds, its position and the loop's line
    OPTIONS = auto()  # the function that lists them
    UNIVERSE = auto()  # if that is costly, the function that lists them before they are filtered; else none
    CHECK = auto()  # and the one that is a dead end for what is to be left out
    FIXED = auto()  # the options, if they are always the same
    FORM = auto()
    IS_DISTINCT = auto()
    IS_DECLINABLE = auto()
    IS_ALWAYS_ASKED = auto()
    IS_SIMULTANEOUS = auto()
    IS_SECRET = auto()  # the others do not learn the answer
    IS_SHUFFLE = auto()
    HOLDS_SECRET = auto()  # a local may have been worked out from something hidden
    PROMPT = auto()
    FREE = auto()
    FALLBACK = auto()
    SIZE = auto()


class PlaceField(Numbering):
    FIRST = auto()  # of the handles that it accepts
    STOP = auto()
    HOST = auto()
    CAPACITY = auto()
    BOARD = auto()
    OWNER = auto()
    VIEWERS = auto()
    HOLDS = auto()  # the number of the kind
    MIXES = auto()
    IS_ORDERED = auto()
    X = auto()
    Y = auto()
    NEIGHBOURS = auto()
    AXES = auto()
    CELLS = auto()  # of a board
    SIZE = auto()


class PieceField(Numbering):
    COMPONENT = auto()
    FACE_VIEWERS = auto()  # for no owner and then for each, who can see its face; none if everyone can
    IS_CONCEALABLE = auto()
    IS_INTERCHANGEABLE = auto()
    IS_SHAPED = auto()
    BACK = auto()  # a number for all that can be told of it while it is hidden
    SUBKINDS = auto()  # those that its back hides, narrowest first: the number, its own slots, those that name one
    TURNS = auto()
    FLIPS = auto()
    TRAITS = auto()
    SIZE = auto()


class ResourceField(Numbering):
    """A wildcard has only `MEMBERS`."""

    MEMBERS = auto()
    SLOTS = auto()
    LEAST = auto()
    PIECE_COLUMN = auto()
    FIRST = auto()  # of the pieces on which it can lie
    STOP = auto()
    VIEWERS = auto()  # by seat; none if everyone sees it
    HAS_SOFT_BOUNDS = auto()
    CEILINGS = auto()  # each as the function that gives it, and the resources that count towards it
    SIZE = auto()


class GameField(Numbering):
    PLAYERS = auto()
    SEATS = auto()
    AUTOMATA = auto()
    PLACE_COLUMN = auto()
    OWNER_COLUMN = auto()
    SEEN_COLUMN = auto()
    POOL_COLUMN = auto()
    POINTS = auto()
    PLACES = auto()
    PIECES = auto()
    HAS_SHAPES = auto()
    SECRET_SLOTS = auto()
    REFERRING = auto()  # each slot that can name pieces, with its shape
    SLOT_SHAPES = auto()
    PIECE_COLUMNS = auto()  # each as the first and the stop of its handles, its base, and whether it holds boards
    BOXED = auto()
    UNORDERED = auto()
    GRIDS = auto()  # by board, the steps across a cell's sides and the cell at each address
    LYING = auto()
    LYING_BY_NAME = auto()
    CONDITIONS = auto()  # the functions that say whether an exchange is open
    ANY_TIME = auto()  # the function that offers the any-time actions, or none
    OPENING_CHOOSERS = auto()
    RECORDS_COVERAGE = auto()
    INITIAL = auto()
    END = auto()
    RESUMING = auto()
    IN_FREE_ACTION = auto()
    QUIET = auto()
    SIZE = auto()


# ---- For the bots that learn; see `features`.

NETWORK_POINT: Final = 18
"""How many binary digits a network's weights have after the point."""


class Feature(Numbering):
    """The sorts of feature, with their details. A `name`, `look` or `site` is a number that the engine has given out,
    and `whose` is one of a sight's `RELATIONS`. What the seat cannot see is none."""

    PIECE = auto()  # component whose zone's-name
    SITE = auto()  # look whose site
    TRAIT = auto()  # name value component whose zone's-name
    PAIR = auto()  # board's-name look whose look whose
    VALUE = auto()  # name value
    LENGTH = auto()  # name length
    QUESTION = auto()  # point whose
    LOOP = auto()  # line count
    POINTS = auto()  # position-among-the-terms points
    LEAD = auto()  # points


class Reading(Numbering):
    """How a slot's value, or each item of its list, is described."""

    NOTHING = auto()
    PLAIN = auto()
    PLAYER = auto()
    PIECE = auto()
    PLACE = auto()
    LENGTH = auto()
    CELL = auto()


class SourceField(Numbering):
    READING = auto()
    NAME = auto()
    SITE = auto()  # for a cell, or a zone on a piece, what tells it from the others of its name
    PIECE = auto()  # that the slot is a trait of
    SIZE = auto()


class SightField(Numbering):
    """How things are named for one player."""

    SLOTS = auto()  # a record of `SourceField` for each
    DESCRIBED = auto()  # those that have features of their own
    RELATIONS = auto()  # for each seat, a number from 1 for what it is to this player
    LOOKS = auto()  # for each piece, a number that it shares with those that differ only in detail
    SIZE = auto()
