"""Verbs"""

from collections.abc import Sequence

from rulewright import ir
from rulewright.builtins.declaration import Effect, RuleAssembler, verb
from rulewright.core import Machine
from rulewright.ir import Expr, QuestionTraits, op
from rulewright.ir.primitives import in_core, primitive
from rulewright.ir.value_types import BOOL, INT, PIECE
from rulewright.runtime import tiles
from rulewright.runtime.lookups import peek
from rulewright.runtime.static_tables import StaticTables, Tile
from rulewright.values.faults import Fault
from rulewright.values.text import Message


@verb("flip <piece>", "flip top(quarry)", Effect.TURNS | Effect.NEEDS_ROOM, "turned")
@in_core
def flip(machine: Machine, piece: int) -> None:
    """Turn up a piece's next face. One without `faces` that `flips` becomes its mirror image."""


@verb("rotate <piece>", "rotate top(quarry)", Effect.TURNS | Effect.ASKS | Effect.NEEDS_ROOM, "turned", english="turn")
def rotate(a: RuleAssembler, me: Expr, piece: Expr) -> None:
    """Let me turn a piece as I like, and mirror it if it `flips`. Ways that come to the same are one option. To turn it
    without asking, set its `rotation`."""
    a.call_routine(_rotate, me, ir.coerced(piece, PIECE))


def _rotate(a: RuleAssembler, me: ir.Var, piece: ir.Var) -> None:
    is_mirrored, turns = a.let(ir.FALSE), ir.Var(INT)
    with a.when(op(has_a_mirror_image, piece)):
        traits, prompt = QuestionTraits(form="truth", is_distinct=True), ir.phrase("Mirror ", ("piece", piece), "?")
        answer = ir.Var(BOOL)
        label = a.thunk(lambda: op(mirror_words, piece, answer), answer)
        a.assign(is_mirrored, a.ask(me, traits, lambda: ir.list_(ir.FALSE, ir.TRUE), lambda: prompt, label=label))
    traits, prompt = QuestionTraits(form="number", is_distinct=True), ir.phrase("Turn ", ("piece", piece), " how?")
    label = a.thunk(lambda: op(rotation_words, piece, turns, is_mirrored), turns)
    rotation = a.ask(me, traits, lambda: op(rotations, piece), lambda: prompt, label=label)
    a.run(orient, piece, rotation, is_mirrored)


def _tile(machine: Machine, piece: int) -> Tile:
    if piece not in machine.tables.tiles:
        raise Fault("This piece cannot be turned.", "Give its kind `rotates: true`, `sides` or `shaped: true`.")
    return machine.tables.tiles[peek(machine, piece)]


@primitive(reads_secrets=True)
def has_a_mirror_image(machine: Machine, piece: int) -> bool:
    tile = _tile(machine, piece)
    count = len(tile.poses) // 2
    return tile.mirrored is not None and (_is_blank(tile) or tile.poses[count] not in tile.poses[:count])


def _is_blank(tile: Tile) -> bool:
    """One with neither sides nor a shape has a meaning that only the rules know, such as where it points."""
    return not tile.poses[0].sides and not tile.has_a_shape


@primitive(reads_secrets=True)
def rotations(machine: Machine, piece: int) -> Sequence[int]:
    tile = _tile(machine, piece)
    upright = tile.poses[: len(tile.poses) // 2]
    return tuple([turns for turns, pose in enumerate(upright) if _is_blank(tile) or upright.index(pose) == turns])


@primitive()
def rotation_words(tables: StaticTables, piece: int, turns: int, is_mirrored: bool) -> Message:
    words = f"{turns * 720 // len(tables.tiles[piece].poses)} degrees clockwise" if turns else "Upright"
    return words, ("pose", (piece, turns, is_mirrored))


@primitive()
def mirror_words(piece: int, is_mirrored: bool) -> Message:
    return "Yes" if is_mirrored else "No", ("pose", (piece, 0, is_mirrored))


@primitive(can_fail=True)
def orient(machine: Machine, piece: int, rotation: int, is_mirrored: bool) -> None:
    tile = machine.tables.tiles[piece]
    if tile.mirrored:  # first, as the log then tells it
        machine.put(tile.mirrored, is_mirrored)
    machine.put(tile.rotation, rotation)
    tiles.settle(machine, piece)
