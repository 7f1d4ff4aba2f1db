"""Checks the statements in which several players take part: `simultaneously` and `bargain with`."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rulewright.diagnostics import RulesError, Span
from rulewright.language import syntax
from rulewright.model import typed_ast, types
from rulewright.model.choices import OFFERS, words
from rulewright.model.declarations import Variable, new_me
from rulewright.model.typed_ast import Block, Statement
from rulewright.model.walk import parts

if TYPE_CHECKING:
    from rulewright.model.statements import StatementChecker

PROPOSE = "propose"
_OFFERS_BY_DEFAULT = 3
_QUESTIONS = (typed_ast.Choose, typed_ast.May, typed_ast.Branches, typed_ast.ForInAnyOrder)
_CHANGE_NOTHING = (
    *_QUESTIONS, typed_ast.Let, typed_ast.Require, typed_ast.If, typed_ast.For, typed_ast.While, typed_ast.Repeat,
    typed_ast.Stop, typed_ast.Labelled,
)  # fmt: skip


def simultaneous(checker: StatementChecker, node: syntax.Simultaneous) -> Statement:
    span, seats, me = node.span, types.list_of(types.PLAYER), new_me()
    players = checker.header(node.players, seats) if node.players else checker.applied("players", [], span)
    body = checker.apart(node.body, me, "`simultaneously`")
    if checker.scope.context.report.diagnostics:
        return typed_ast.Simultaneous(span, me, players, body)
    body = _planned(checker, body, me)
    planned = set(parts(*(plan for plan in parts(*body) if isinstance(plan, typed_ast.Plan))))
    questions = [part for part in parts(*body) if isinstance(part, _QUESTIONS) and part not in planned]
    if not questions:
        hint = "Begin the block with `choose` lines. What a procedure or a payment asks is asked afterwards."
        raise RulesError.at(span, "misplaced", "The players choose nothing at the same time here.", hint)
    if stray := next((question for question in questions if _is_anothers(question, me)), None):
        raise RulesError.at(stray.span, "misplaced", "In `simultaneously`, each player chooses for themselves.")
    checker.model.has_at_once = checker.model.has_simultaneous_choices = True
    return typed_ast.Simultaneous(span, me, players, body)


def _is_anothers(question: Statement, me: Variable) -> bool:
    asked = getattr(question, "me", None)
    return not (isinstance(asked, typed_ast.Local) and asked.variable is me)


def _asks(*statements: Statement, me: Variable) -> Statement | None:
    """The first question to this player."""
    found = (part for part in parts(*statements) if isinstance(part, _QUESTIONS))
    asked = (one for one in found if getattr(one, "manner", "") != "at random" and not _is_anothers(one, me))
    return next(asked, None)


def _changes_nothing(statement: Statement) -> bool:
    tried = {inner for part in parts(statement) if isinstance(part, typed_ast.Possible) for inner in parts(*part.block)}
    tried -= {inner for part in parts(statement) if isinstance(part, typed_ast.If) for inner in parts(*part.then)}
    found = (part for part in parts(statement) if isinstance(part, Statement) and part not in tried)
    return all(isinstance(part, _CHANGE_NOTHING) and getattr(part, "manner", "") != "at random" for part in found)


def _planned(checker: StatementChecker, block: Block, me: Variable) -> Block:
    """The choices that come first stay, and all that follows them becomes a plan."""
    count = next((number for number, one in enumerate(block) if not _changes_nothing(one)), len(block))
    choices, rest = block[:count], block[count:]
    match rest[0] if rest and _asks(rest[0], me=me) else None:
        case typed_ast.If() | typed_ast.May() as fork:
            then, otherwise = (_planned(checker, way, me) for way in (fork.then, fork.otherwise))
            choices, rest = (*choices, replace(fork, then=then, otherwise=otherwise)), rest[1:]
        case typed_ast.Branches() as fork:
            branches = tuple(replace(one, body=_planned(checker, one.body, me)) for one in fork.branches)
            choices, rest = (*choices, replace(fork, branches=branches)), rest[1:]
    if late := _asks(*rest, me=me):
        message = "This choice comes after something has changed, so the players cannot make it at the same time."
        raise RulesError.at(late.span, "misplaced", message, "Put the choices first, or this one after the block.")
    return (*choices, typed_ast.Plan(rest[0].span, checker.effect_value(me, rest, rest[0].span))) if rest else choices


def bargain(checker: StatementChecker, node: syntax.Bargain) -> list[Statement]:
    """A loop in which one side sets the terms and the other answers. A counter-offer swaps the two."""
    span, proposals = (
        node.span,
        [line for line in node.body if isinstance(line, syntax.Verb) and line.name.id == PROPOSE],
    )
    if len(proposals) != 1 or not isinstance(terms := proposals[0].subject, syntax.Text):
        hint = f'Choose the terms, then write `{PROPOSE} "the terms in words"`, and then what happens on a deal.'
        raise RulesError.at(span, "missing-key", f"A bargain needs one `{PROPOSE}` line, with a text.", hint)
    offers = checker.header(node.offers, types.NUMBER) if node.offers else typed_ast.number(span, _OFFERS_BY_DEFAULT)
    scope = replace(checker.scope.inner(), me=(me := new_me()), in_loop=False)
    first_partner, partner = checker.typed(node.partner, types.PLAYER), scope.declare(node.partner, types.PLAYER)
    left, is_struck = Variable("(offers left)", types.NUMBER), Variable("(is struck)", types.TRUTH)
    for variable in (me, partner, left, is_struck):
        variable.is_set_again = True
    inside, position = checker.within(scope), node.body.index(proposals[0])
    choices = inside.block(node.body[:position])
    prompt = inside.text(replace(terms, parts=(syntax.Name(terms.span, "me"), OFFERS, *terms.parts)))
    deal = inside.block(node.body[position + 1 :])
    proposer, responder, offers_left = (typed_ast.local(span, one) for one in (me, partner, left))
    yes, no, one = _truth(span, True), _truth(span, False), typed_ast.number(span, 1)
    stop, swapped = typed_ast.Stop(span), Variable("(proposer)", types.PLAYER)
    swap = (
        typed_ast.Let(span, swapped, proposer),
        typed_ast.Let(span, me, responder),
        typed_ast.Let(span, partner, typed_ast.local(span, swapped)),
        typed_ast.Let(span, left, typed_ast.Operator(span, types.NUMBER, "-", (offers_left, one))),
    )
    can_be_done = typed_ast.Possible(span, types.TRUTH, proposer, deal)
    answers: dict[str, tuple[str, typed_ast.Term | None, Block]] = {
        "accept": (
            "Accept",
            replace(can_be_done, sees_secrets=True),
            (*deal, typed_ast.Let(span, is_struck, yes), stop),
        ),
        "counter": ("Make a counter-offer", typed_ast.condition(span, ">", offers_left, one), swap),
        "refuse": ("Refuse", None, (stop,)),
    }
    branches = (
        typed_ast.Branch(name, words(label, span), False, when, body) for name, (label, when, body) in answers.items()
    )
    offer = (
        typed_ast.Require(proposals[0].span, can_be_done, words("That deal could not be carried out.", span)),
        typed_ast.Branches(proposals[0].span, responder, (one, one), prompt, tuple(branches)),
    )
    starts = {me: checker.scope.player(span), partner: first_partner, left: offers, is_struck: no}
    found: list[Statement] = [typed_ast.Let(span, variable, value) for variable, value in starts.items()]
    found.append(
        typed_ast.While(span, typed_ast.condition(span, "not", typed_ast.local(span, is_struck)), (*choices, *offer))
    )
    if otherwise := checker.nested(node.otherwise):
        found.append(
            typed_ast.If(span, typed_ast.condition(span, "not", typed_ast.local(span, is_struck)), otherwise, ())
        )
    return found


def _truth(span: Span, value: bool) -> typed_ast.Term:
    return typed_ast.Constant(span, types.TRUTH, value)
