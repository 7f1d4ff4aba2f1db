"""A text shows what its reader may not see.

A hidden piece is masked wherever it is named. A hidden counter, a pick made `secretly`, and what is printed on a hidden
piece are not: they appear in the message or prompt as they are. After a `reveal` in the same effect, a piece's fields
may be shown.
"""

from collections.abc import Iterator
from typing import assert_never

from rulewright.builtins import Effect
from rulewright.builtins.player_functions import opponents
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.inference import read_of_face
from rulewright.model import typed_ast
from rulewright.model.declarations import Routine, StateVariable, Zone
from rulewright.model.walk import children, parts, shape

BAD = """
resources:
  gold: {seen_by: owner}
actions:
  mine: |
    gain 1 gold
    tell "{me} now has {gold} gold."
"""
GOOD = BAD.replace('tell "{me} now has {gold} gold."', 'tell "You now have {gold} gold." to me')


def check(index: ModelIndex) -> Findings:
    for text, reader in _texts(index):
        routine = index.home[text]
        for shown in parts(text):
            if isinstance(shown, typed_ast.Tuple) and shown is not text and shown.type.kind == "text":
                if secret := _secret_in(index, shown.items[-1], reader, routine):
                    whom = "a player who may not see it" if reader else "everyone"
                    hint = (
                        None
                        if reader
                        else "Write `tell ... to me`. To open it on purpose: `# lint: allow leaked-secret`"
                    )
                    yield Finding(shown.span, f"This shows {secret} to {whom}.", hint)


def _texts(index: ModelIndex) -> Iterator[tuple[typed_ast.Term, typed_ast.Term | None]]:
    """Each text that is shown, with the player who reads it; None if everyone does."""
    for do in index.every(typed_ast.Do):
        readers = [do.me] if Effect.ASKS in do.verb.effects else do.verb.given_as(do.arguments, "audience")
        yield from ((text, readers[0] if readers else None) for text in do.verb.given_as(do.arguments, "told"))
    for asking in index.home:
        if isinstance(asking, typed_ast.May) and isinstance(asking.question, typed_ast.Term):
            yield asking.question, asking.me
        elif isinstance(asking, typed_ast.Choose | typed_ast.Branches | typed_ast.Act):
            texts = (asking.prompt, *(branch.label for branch in getattr(asking, "branches", ())))
            yield from ((text, asking.me) for text in texts if text)


def _secret_in(index: ModelIndex, term: typed_ast.Term, reader: typed_ast.Term | None, routine: Routine) -> str | None:
    match term:
        case typed_ast.Member(attribute=StateVariable() as state):
            return f"`{state.id}`" if not state.announced and _is_hidden(index, term, reader) else None
        case _ if piece := read_of_face(term):
            sources = index.flow.sources([piece], ("piece", "zone"))
            zones = [one for one in sources if isinstance(one, typed_ast.Member) and index.home[one] is routine]
            hidden = [zone for zone in zones if isinstance(zone.attribute, Zone) and _is_hidden(index, zone, reader)]
            if hidden and not _is_uncovered(index, term, routine):
                what = f"the `{term.field.id}`" if isinstance(term, typed_ast.Printed) else "the face"
                return f"{what} of a piece in `{hidden[0].attribute.id}`"
            return None
        case typed_ast.Local():
            for made in index.every(typed_ast.Choose):
                if made.options.variable is term.variable and made.is_secret:
                    is_masked = term.type.kind == "piece" or shape(made.me) == shape(reader)
                    return None if is_masked else f"the secret pick `{term.variable.name}`"
    # A piece is masked by the engine, and how many there are in a zone is no secret.
    inner = () if term.type.kind in ("piece", "list") else children(term)
    found = (_secret_in(index, part, reader, routine) for part in inner if isinstance(part, typed_ast.Term))
    return next(filter(None, found), None)


def _is_hidden(index: ModelIndex, member: typed_ast.Member, reader: typed_ast.Term | None) -> bool:
    holder, audience = member.holder, member.attribute.audience
    if isinstance(holder, typed_ast.Operator) and holder.operator == "team_of":
        holder = holder.operands[0]
    is_own = reader is not None and shape(holder) == shape(reader)
    match audience:
        case "everyone" | "nobody":
            return audience == "nobody"
        case "team" if index.models[-1].has_teams:
            is_opposed = _is_an_opponent(index, holder) != _is_an_opponent(index, reader)
            return index.models[-1].team_count > 1 and (reader is None or is_opposed)
        case "owner" | "team":
            return not is_own
        case "others" | "opponents":
            return is_own or not reader
    assert_never(audience)


def _is_an_opponent(index: ModelIndex, player: typed_ast.Term | None) -> bool:
    sources = index.flow.sources(filter(None, [player]), ("player",))
    return any(isinstance(one, typed_ast.Apply) and one.builtin.implementation is opponents for one in sources)


def _is_uncovered(index: ModelIndex, read: typed_ast.Term, routine: Routine) -> bool:
    """Whether an earlier line may have shown the piece, or taken it to where it is seen."""
    verbs = (one for one in index.inside[routine] if isinstance(one, typed_ast.Do))
    earlier = (set(do.verb.roles) for do in verbs if do.span.line < read.span.line)
    return any("revealed" in roles or roles >= {"moved", "target"} for roles in earlier)
