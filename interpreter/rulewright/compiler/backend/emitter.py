"""The IR's functions and statements as Python's."""

import ast
from collections.abc import Callable, Sequence
from typing import Any, assert_never

from rulewright import ir
from rulewright.compiler.backend.cfg import Checkpoint, Chunk, Code, Exit, Fork, Jump, Risk, TailCall
from rulewright.compiler.backend.continuations import Cutter
from rulewright.compiler.backend.expression_emitter import ExpressionEmitter, name_of
from rulewright.compiler.backend.syntax_trees import LOAD, STORE
from rulewright.diagnostics import RulesError
from rulewright.ir.locations import chain_of
from rulewright.ir.value_types import PLANS
from rulewright.runtime import budget
from rulewright.runtime.control import unwind
from rulewright.runtime.exceptions import DeadEnd, Horizon
from rulewright.runtime.frames import CHANCE, CHOICE, DEAD, END, RISKY, RUNNING, Point, QuestionSpec
from rulewright.runtime.memo import memoised
from rulewright.runtime.static_tables import StaticTables


def emit(
    functions: Sequence[ir.Function], tables: StaticTables
) -> tuple[dict[ir.Function, Callable[..., Any]], list[Point]]:
    """Gives the Python function for each, and every point at which they can be paused."""
    emitter = _Emitter(tables)
    for function in functions:
        emitter.function(function)
    namespace = emitter.run()
    for function in functions:
        name = name_of(function)
        if function.memo:
            namespace[name] = memoised(namespace[name], function.memo, tables.seats)
        elif function.checks_depth and not function.can_pause:
            namespace[name] = budget.depth_checked(namespace[name])
    return {function: namespace[name_of(function)] for function in functions}, list(emitter.points.values())


class _Emitter(ExpressionEmitter):
    def __init__(self, tables: StaticTables) -> None:
        super().__init__(tables)
        self.definitions: list[ast.stmt] = []
        self.chunk_names: dict[Chunk, str] = {}
        self.points: dict[Chunk, Point] = {}
        self.in_pausing = False
        self.looping: Chunk | None = None

    def run(self) -> dict[str, Any]:
        try:
            code = compile(ast.Module(self.definitions, []), "<rules>", "exec")
        except SyntaxError as error:  # Python allows 20 loops inside one another
            span = chain_of(self.spans[(error.lineno or 1) - 1])[0]
            raise RulesError.at(span, "limit", "There are too many loops inside one another here.") from None
        exec(code, self.namespace)
        for chunk, point in self.points.items():
            name = self.chunk_names[chunk]
            point.run = self.namespace[name]
            if isinstance(ask := chunk.cause, ir.Ask):
                parts = {key: self.namespace[f"{name}_{key}"] for key in ask.thunks}
                match ask.thunks["options"].body:
                    case [ir.Return(value=ir.Const(value=options))] if ask.traits.is_distinct:
                        parts["fixed"] = options
                point.question = QuestionSpec(**vars(ask.traits), **parts)
        return self.namespace

    # ---- Functions

    def function(self, function: ir.Function) -> None:
        self.locate(function.span)
        if not function.can_pause:
            self.definitions.append(self.plain(name_of(function), ["S", "M", *function.parameters], [], function.body))
            return
        cutter = Cutter(function)
        for chunk in cutter.chunks:
            self.chunk_names[chunk] = f"k{len(self.chunk_names)}"
            if chunk.has_frame:
                self.points[chunk] = _point_for(chunk)
        check = self.node(ast.Expr, self.call(self.constant(budget.check_depth), self.name("M"), self.name("K")))
        self.in_pausing = True
        entry = [*[check] * function.checks_depth, *self.code(cutter.entry)]
        self.definitions.append(self.define(name_of(function), ["S", "M", "K", *function.parameters], entry))
        for chunk in cutter.chunks:
            self.chunk(chunk)

    def plain(self, name: str, parameters: Sequence[str | ir.Var], start: list[ast.stmt], body: ir.Body) -> ast.stmt:
        """A function that returns its result, and not a frame."""
        outer, self.in_pausing = self.in_pausing, False
        definition = self.define(name, parameters, start + self.body(body))
        self.in_pausing = outer
        return definition

    def chunk(self, chunk: Chunk) -> None:
        name, cause = self.chunk_names[chunk], chunk.cause
        self.looping = chunk if chunk.loops else None
        body = self.code(chunk.code)
        self.looping = None
        self.locate(chunk.span)
        body = [self.node(ast.While, self.constant(True), body, [])] if chunk.loops else body
        if not chunk.has_frame:
            self.definitions.append(self.define(name, ["S", "M", "K", *chunk.live], body))
            return
        self.definitions.append(self.define(name, "SMFA", self.unpack(chunk, cause.target if cause else None) + body))
        for key, thunk in cause.thunks.items() if isinstance(cause, ir.Ask) else ():
            start = self.unpack(chunk, thunk.parameter)
            self.definitions.append(
                self.plain(f"{name}_{key}", "SMFA" if thunk.parameter else "SMF", start, thunk.body)
            )

    def unpack(self, chunk: Chunk, answer: ir.Var | None) -> list[ast.stmt]:
        names = ["_", "K", "_", "_", *(f"v{variable.number}" for variable in chunk.live)]
        variables = self.node(
            ast.Assign, [self.pack([self.name(name, STORE) for name in names], STORE)], self.name("F")
        )
        return [variables, self.assign(answer, self.name("A"))] if answer else [variables]

    def is_risky(self, risk: Risk) -> ast.expr:
        if risk == Risk.INHERITED:
            return self.item(self.name("K"), self.constant(RISKY))
        return self.constant(risk == Risk.RISKY)

    def frame(self, chunk: Chunk, player: ir.Expr = ir.NONE) -> ast.expr:
        head = [self.constant(self.points[chunk]), self.name("K"), self.is_risky(chunk.code.risk)]
        return self.pack([*head, *self.expressions([player, *chunk.live])])

    # ---- Chunks' code

    def code(self, code: Code) -> list[ast.stmt]:
        nodes = self.statements(code.statements)
        self.locate(code.exit.span)
        return nodes + self.exit(code.exit)

    def exit(self, end: Exit) -> list[ast.stmt]:
        match end:
            case ir.Return() | ir.Unwind():
                return self.statement(end)
            case Fork():
                test, here = self.expression(end.test), self.position
                return [ast.If(test, self.code(end.then), self.code(end.otherwise), **here)]
            case TailCall(by=call):
                following = self.invoke(call.function, call.operands, self.name("K"))
            case Jump(by=ir.Ask() as ask):
                following = self.frame(end.chunk, ask.value)
            case Jump(by=ir.Call() as call):
                following = self.invoke(call.function, call.operands, self.frame(end.chunk))
            case Jump(chunk=chunk) if chunk is self.looping:
                return [self.node(ast.Continue)]
            case Jump(chunk=chunk) if chunk.has_frame:
                following = self.frame(chunk)
            case Jump(chunk=chunk):
                passed = [*map(self.name, "SMK"), *self.expressions(chunk.live)]
                following = self.call(self.name(self.chunk_names[chunk]), *passed)
            case _:
                assert_never(end)
        return [self.node(ast.Return, following)]

    # ---- Statements

    def body(self, statements: ir.Body) -> list[ast.stmt]:
        return self.statements(statements) or [self.node(ast.Pass)]

    def statements(self, statements: Sequence[ir.Stmt | Checkpoint]) -> list[ast.stmt]:
        nodes = []
        for statement in statements:
            self.locate(statement.span)
            nodes += self.statement(statement)
        return nodes

    def statement(self, s: ir.Stmt | Checkpoint) -> list[ast.stmt]:
        value, here = self.expression, self.position
        match s:
            case ir.Assign() | ir.RunPrimitive():
                return [self.assign(s.target or "_", value(s.value))]
            case ir.Store():
                return self.store(s)
            case ir.Call():
                return [self.assign(s.target or "_", self.invoke(s.function, s.operands))]
            case ir.UseFuel():
                spend = self.node(ast.AugAssign, self.machine("steps", STORE), ast.Sub(), value(s.value))
                is_spent = self.node(ast.Compare, self.machine("steps"), [ast.Lt()], [self.constant(0)])
                return [spend, self.only_if(is_spent, ast.Expr, self.call(self.constant(budget.out_of_steps)))]
            case ir.If():
                return [ast.If(value(s.value), self.body(s.body), self.statements(s.otherwise), **here)]
            case ir.Loop():
                return [ast.While(self.constant(True), self.body(s.body), [], **here)]
            case ir.ForEach():
                return [ast.For(self.name(f"v{s.target.number}", STORE), value(s.value), self.body(s.body), [], **here)]
            case ir.NoFail():
                return self.statements(s.body)
            case ir.Break() | ir.Continue():
                return [self.node(ast.Break) if isinstance(s, ir.Break) else self.node(ast.Continue)]
            case ir.Return() if self.in_pausing:
                result = self.node(ast.Assign, [self.machine("result", STORE)], value(s.value))
                return [result, self.node(ast.Return, self.name("K"))]
            case ir.Return():
                return [self.node(ast.Return, value(s.value))]
            case ir.Unwind():
                target = self.call(self.constant(unwind), *map(self.name, "MK"), self.constant(s.scope))
                return [self.node(ast.Return, target)]
            case ir.Fail():
                return self.fail(s)
            case ir.EndOfMove():
                return [self.only_if(self.mode("observers"), ast.Raise, self.constant(Horizon))]
            case Checkpoint():
                is_safe = self.node(ast.UnaryOp, ast.Not(), self.is_risky(s.risk))
                may_stop = self.node(ast.BoolOp, ast.And(), [self.mode("stops_when_safe"), is_safe])
                return [self.only_if(may_stop, ast.Return, self.constant(END))]
            case ir.Define(thunk=thunk):
                return [self.plain(f"v{s.target.number}", [thunk.parameter or "_"], [], thunk.body)]
            case ir.Ask():
                raise AssertionError("a question always ends a chunk")
            case _:
                assert_never(s)

    def only_if(self, test: ast.expr, statement: Callable[..., ast.stmt], operand: ast.expr) -> ast.stmt:
        return self.node(ast.If, test, [self.node(statement, operand)], [])

    def fail(self, statement: ir.Fail) -> list[ast.stmt]:
        explained = self.statements(statement.body)
        self.locate(statement.span)
        explained.append(self.node(ast.Raise, self.call(self.constant(DeadEnd), self.expression(statement.value))))
        how, what = (ast.Return, DEAD) if self.in_pausing else (ast.Raise, DeadEnd)
        return [self.node(ast.If, self.mode("explains"), explained, []), self.node(how, self.constant(what))]

    def store(self, statement: ir.Store) -> list[ast.stmt]:
        slots, slot, value = self.name("S"), self.name("i"), self.name("n")
        note = self.node(ast.Attribute, self.machine("journal"), "append", LOAD)
        return [
            self.assign("n", self.expression(statement.value)),
            self.assign("i", self.slot(statement.column, statement.index)),
            self.node(ast.Expr, self.call(note, self.pack([slot, self.item(slots, slot)]))),
            self.node(ast.Assign, [self.item(slots, slot, STORE)], value),
        ]


def _point_for(chunk: Chunk) -> Point:
    cause, chain = chunk.cause, chain_of(chunk.span)
    span, callers = next(iter(chain), None), chain[1:]
    point = Point(RUNNING, span=span, callers=callers, variables=tuple(variable.type for variable in chunk.live))
    point.holds_secret = any(variable.is_secret for variable in chunk.live)
    point.holds_secret_beside_plans = any(one.is_secret and one.type is not PLANS for one in chunk.live)
    if isinstance(cause, ir.Ask):
        point.waits_for = CHANCE if cause.traits.is_chance else CHOICE
    elif cause:
        point.catches = cause.catches
    return point
