"""The intermediate form: its types, its printer and its verifier, and what the compiler makes of none."""

import textwrap

import pytest

import rulewright
from rulewright import ir
from rulewright.builtins import FUNCTIONS, VERBS, Effect
from rulewright.builtins.declaration import RuleAssembler
from rulewright.compiler.layout import Layout
from rulewright.compiler.program import lowered
from rulewright.ir import value_types as vt
from rulewright.ir.assembler import Assembler
from rulewright.ir.locations import BUILT_IN
from rulewright.ir.primitives import PRIMITIVES, Primitive
from rulewright.ir.printer import printed
from rulewright.ir.verifier import verify
from rulewright.runtime.static_tables import StaticTables

HEAD = """\
format: 2
game: {id: small, players: 1}
resources: {gold: {}, vp: {}}
kinds: {card: {fields: {points: number}}}
zones: {deck: {holds: card}}
scoring: {lines: {vp: vp}}
"""


def small_game(folder, effect, more=""):
    body = textwrap.indent(effect, "      ")
    (folder / "game.yaml").write_text(f"{HEAD}phases:\n  game:\n    do: |\n{body}\n{more}")
    return rulewright.load(folder)


def test_a_procedure_is_printed_with_its_types_its_question_and_its_checks(tmp_path):
    trade = "procedures:\n  trade: |\n    choose n in 0..gold\n    pay n gold\n    gain top(deck).points vp\n"
    game = small_game(tmp_path, "pass", trade)
    entries, _ = lowered(Layout(game.model), [game.model.effects["trade"]])
    assert printed(entries[game.model.effects["trade"]]) == textwrap.dedent("""\
        function trade(v0: int) -> none can_pause can_fail:
          v1: int = ask v0 for number can_be_empty is_distinct:
            options() -> list[int]:
              return `..`(0, gold[v0])
            prompt() -> text:
              return ('Which n?',)
            universe() -> list[int]:
              return `..`(0, gold[v0])
          v2: int = spendable('gold', v0, None)
          if `<`(v2, v1):
            fail:
              return text('It takes ', v1 as number, ' ', 'gold' as name, ', and you have ', v2 as number, '.')
          run pay('gold', v0, None, v1)
          v3: piece = present(last(contents[7]), 'top(deck).points')
          run gain('vp', v0, None, by_number({}, v3))
          return None""")


def function_of(write, *parameters, result=vt.NOTHING):
    function = ir.Function("trial", BUILT_IN, [*map(ir.Var, parameters)], result)
    write(Assembler(function), *function.parameters)
    return function


ADD = PRIMITIVES["+"]
ILL_FORMED = {
    r"\[int\?, int, int\] stands where": lambda a, n: a.let(ir.Op(vt.INT, (n, ir.ZERO), ADD)),
    r"\[int\?\] stands where \[bool\]": lambda a, n: a.add(ir.If, n, [], []),
    r"\[int\?\] stands where \[int\]": lambda a, n: a.add(ir.Store, ir.Column("gold", 9, vt.INT), ir.ZERO, n),
    "not plain data": lambda a, _: a.let(ir.Const(vt.list_of(vt.INT), range(3))),
    "is no primitive": lambda a, _: a.let(ir.Op(vt.INT, (ir.ZERO, ir.ZERO), Primitive("+", ADD.implementation))),
    "is given 1 operands": lambda a, _: a.let(ir.Op(vt.INT, (ir.ZERO,), ADD)),
    "read before it is set": lambda a, _: a.let(ir.Var(vt.INT)),
    "no loop to leave": lambda a, _: a.add(ir.Break),
    "may not ask": lambda a, _: a.ask(ir.ZERO, ir.QuestionTraits(form="number"), lambda: ir.list_(1), ir.phrase),
    r"\[int\?\] stands where \[none\]": lambda a, n: a.add(ir.Return, n),
}


@pytest.mark.parametrize("problem", ILL_FORMED)
def test_the_verifier_refuses_what_is_ill_formed_and_shows_it(problem):
    with pytest.raises(vt.IrError, match=rf"{problem}.*, in:\nfunction trial\(v0: int\?\) -> none:"):
        verify([function_of(ILL_FORMED[problem], vt.maybe(vt.INT))])


def test_an_operand_that_may_be_none_gets_its_check():
    def write(a, number, numbers):
        a.give_back(ir.op("+", number, ir.op("total", numbers)))

    function = function_of(write, vt.maybe(vt.INT), vt.list_of(vt.maybe(vt.INT)), result=vt.INT)
    verify([function])
    assert printed(function).endswith("return `+`(present(v0, ''), total(all_present(v1)))")


@pytest.mark.parametrize(
    ("a", "b", "joined"),
    [
        (vt.INT, vt.NOTHING, "int?"),
        (vt.list_of(vt.NEVER), vt.list_of(vt.NAME), "list[name]"),
        (vt.record_of(vt.INT, vt.NOTHING), vt.record_of(vt.NOTHING, vt.BOOL), "record[int?, bool?]"),
    ],
)
def test_two_types_join_in_the_narrowest_that_both_fit(a, b, joined):
    assert repr(vt.join(a, b)) == repr(vt.join(b, a)) == joined
    assert vt.fits(a, vt.join(a, b))


def test_every_primitive_has_a_signature():
    assert all(primitive.signature for primitive in PRIMITIVES.values())


WRITING_IR = [form for forms in VERBS.values() for form in forms if not form.primitive]
OPERAND_TYPES = {"list of player": vt.list_of(vt.INT), "piece": vt.PIECE, "bundle": vt.BUNDLE, "text": vt.TEXT}


@pytest.mark.parametrize("verb", WRITING_IR, ids=lambda verb: verb.signature)
def test_a_verb_declares_the_effects_that_its_routine_has(verb):
    function, routines = ir.Function("trial", BUILT_IN, [], vt.NOTHING), {}
    operands = [ir.Var(OPERAND_TYPES.get(type_, vt.INT)) for _, type_ in [("", "player"), *verb.parameters]]
    verb.implementation(RuleAssembler(function, StaticTables(2), routines), *operands)
    statements = [one for written in (function, *routines.values()) for one in ir.statements_in(written.body)]
    draws = {one.traits.is_chance for one in statements if isinstance(one, ir.Ask)}
    found = {
        Effect.CHANCE: True in draws,
        Effect.ASKS: False in draws,
        Effect.FAILS: any(isinstance(one, ir.Fail) for one in statements),
        Effect.ENDS: any(isinstance(one, ir.Unwind) for one in statements),
    }
    assert {effect: effect in verb.effects for effect in found} == found


def test_a_function_declares_that_it_reads_just_if_it_can():
    forms = [form for forms in FUNCTIONS.values() for form in forms]
    reading = [form.signature for form in forms if not form.primitive or form.primitive.access == "state"]
    assert [form.signature for form in forms if form.effects] == reading


@pytest.mark.parametrize(
    "line",
    [
        "gain sum([1, top(deck).points]) vp",
        "gain max([1, top(deck).points]) vp",
        "for n in [top(deck).points]: gain n + 1 vp",
        "gain count(first([[1]] where it is empty)) vp",
        "gain 1 + sometimes vp",
        "gain doubled([top(deck).points]) vp",
    ],
)
def test_none_where_a_value_is_needed_is_a_fault_of_the_rules(tmp_path, line):
    values = (
        "values:\n  sometimes:\n    returns: number\n    is: |\n      if gold > 0: return 1\n"
        "  doubled: {takes: {all: list of number}, is: sum(2 * n for n in all)}\n"
    )
    with pytest.raises(rulewright.RulesError, match="is none at this point of the game") as raised:
        small_game(tmp_path, line, values).start(0)
    assert raised.value.diagnostics[0].code == "rule-fault"


def test_none_may_pass_through_a_list_that_is_only_tested(tmp_path):
    values = "values:\n  known: {takes: {all: list of number}, is: count(n in all where n is not none)}\n"
    assert small_game(tmp_path, "gain known([1, top(deck).points]) vp", values).start(0).scores == [1]


def test_a_holder_formula_may_use_a_value_of_the_table_but_not_of_a_player(tmp_path):
    def scores(leader):
        (tmp_path / "game.yaml").write_text(
            "format: 2\ngame: {id: small, players: 2}\nresources: {vp: {}, gold: {}}\nscoring: {lines: {vp: vp}}\n"
            "kinds: {card: {active_in: [row], holder: leader}}\nzones: {row: {contains: card}}\n"
            "components: {card: {crown: {ability: {after: game, do: gain 1 vp}}}}\n"
            f"values: {{leader: '{leader}'}}\nphases: {{game: {{do: pass}}}}\n"
        )
        return rulewright.load(tmp_path).start(0).scores

    assert scores("last(players)") == [0, 1]
    with pytest.raises(rulewright.RulesError, match="is none at this point"):
        scores("players[gold + 1]")


def test_a_bug_of_the_runtime_is_not_blamed_on_the_pack(tmp_path, monkeypatch):
    def broken(*_):
        raise TypeError("ours")

    monkeypatch.setattr("rulewright.runtime.economy.Economy.ways", broken)
    with pytest.raises(TypeError, match="ours"):
        small_game(tmp_path, "lose 1 vp or 2 vp").start(0)
