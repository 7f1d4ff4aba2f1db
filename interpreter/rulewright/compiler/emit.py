"""Builds Python functions from the intermediate form, as syntax trees.

Every name in them is one of ours with a number, and anything from a pack is a constant. A node's line number is an
index into a table of spans, so a Python traceback through the rules leads back to the author's line.

In the generated code, `S` is the slots, `M` the machine, `K` the frame to return to and `F` the chunk's own frame.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from typing import Any

from rulewright.compiler import ir
from rulewright.compiler.analysis import Analysis
from rulewright.compiler.chunks import Cutter
from rulewright.compiler.jumps import Checkpoint, Chunk, Handover, Leave, Risk
from rulewright.diagnostics import RulesError, Span
from rulewright.runtime import guards
from rulewright.runtime.builtins.table import needs_of
from rulewright.runtime.frames import CHANCE, CHOICE, DEAD, END, RISKY, RUNNING, Point, QuestionSpec
from rulewright.runtime.remembering import remembered
from rulewright.runtime.search import can_finish
from rulewright.runtime.signals import SPANS, DeadEnd, Horizon, chain_of
from rulewright.runtime.world import World

_BINARY = {"+": ast.Add, "-": ast.Sub, "*": ast.Mult, "/": ast.FloorDiv, "mod": ast.Mod}
_COMPARISONS = {"==": ast.Eq, "!=": ast.NotEq, "<": ast.Lt, "<=": ast.LtE, ">": ast.Gt, ">=": ast.GtE, "in": ast.In}
_LOGIC = {"and": ast.And, "or": ast.Or}
_CONVERSIONS: dict[str, Callable[..., Any]] = {"length": len, "freeze": tuple, "true": bool}
_LOAD, _STORE = ast.Load(), ast.Store()


def emit(functions: Sequence[ir.Function], analysis: Analysis, world: World) -> dict[ir.Function, Callable[..., Any]]:
    emitter = _Emitter(analysis, world)
    for function in functions:
        emitter.function(function)
    namespace = emitter.run()
    for function in functions:
        name = _name(function)
        if reads := analysis.worth_remembering(function):
            slots, columns = tuple(sorted(reads.table_slots)), tuple(sorted(reads.player_columns))
            namespace[name] = remembered(namespace[name], slots, columns, world.seats)
        elif function in analysis.depth_checked and function not in analysis.pausing:
            namespace[name] = guards.depth_checked(namespace[name])
    return {function: namespace[_name(function)] for function in functions}


def _name(function: ir.Function) -> str:
    return f"f{function.number}"


class _Emitter:
    def __init__(self, analysis: Analysis, world: World) -> None:
        self.analysis, self.world = analysis, world
        self.spans: list[Span] = []
        self.namespace: dict[str, Any] = {"__builtins__": {}, SPANS: self.spans}
        self.globals: dict[int, str] = {}
        self.definitions: list[ast.stmt] = []
        self.chunk_names: dict[Chunk, str] = {}
        self.points: dict[Chunk, Point] = {}
        self.position: dict[str, Any] = {}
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
                point.question = QuestionSpec(ask.form, **parts, **ask.traits)
                match ask.thunks["options"].body:
                    case [ir.Return(value=ir.Const(value=options))] if point.question.is_distinct:
                        point.question.fixed = options
        return self.namespace

    # ---- Nodes

    def locate(self, span: Span) -> None:
        if not self.spans or self.spans[-1] is not span:
            self.spans.append(span)
            self.position = {"lineno": len(self.spans), "col_offset": 0}

    def node(self, kind: Callable[..., Any], *parts: Any) -> Any:
        return kind(*parts, **self.position)

    def name(self, name: str, context: ast.expr_context = _LOAD) -> ast.expr:
        return ast.Name(name, context, **self.position)

    def constant(self, value: object) -> ast.expr:
        if value is None or isinstance(value, int | str):
            return ast.Constant(value, **self.position)
        name = self.globals.setdefault(id(value), f"c{len(self.globals)}")
        self.namespace[name] = value
        return self.name(name)

    def machine(self, attribute: str, context: ast.expr_context = _LOAD) -> ast.expr:
        return ast.Attribute(self.name("M"), attribute, context, **self.position)

    def mode(self, attribute: str) -> ast.expr:
        return ast.Attribute(self.machine("mode"), attribute, _LOAD, **self.position)

    def call(self, function: ast.expr, *arguments: ast.expr) -> ast.expr:
        return ast.Call(function, list(arguments), [], **self.position)

    def pack(self, items: Sequence[ast.expr], context: ast.expr_context = _LOAD) -> ast.expr:
        return ast.Tuple(list(items), context, **self.position)

    def item(self, items: ast.expr, index: ast.expr, context: ast.expr_context = _LOAD) -> ast.expr:
        return ast.Subscript(items, index, context, **self.position)

    def assign(self, target: str | ir.Var, value: ast.expr) -> ast.stmt:
        name = target if isinstance(target, str) else f"v{target.number}"
        return ast.Assign([self.name(name, _STORE)], value, **self.position)

    def arguments(self, names: Sequence[str | ir.Var]) -> ast.arguments:
        texts = (name if isinstance(name, str) else f"v{name.number}" for name in names)
        return ast.arguments([], [ast.arg(text, **self.position) for text in texts], None, [], [], None, [])

    def define(self, name: str, parameters: Sequence[str | ir.Var], body: list[ast.stmt]) -> ast.stmt:
        return ast.FunctionDef(
            name=name, args=self.arguments(parameters), body=body, decorator_list=[], **self.position
        )  # type: ignore[call-overload,no-any-return,unused-ignore]

    # ---- Functions

    def function(self, function: ir.Function) -> None:
        self.locate(function.span)
        if function not in self.analysis.pausing:
            body = self.body(function.body, in_pausing=False)
            self.definitions.append(self.define(_name(function), ["S", "M", *function.parameters], body))
            return
        cutter = Cutter(self.analysis, function)
        for chunk in cutter.chunks:
            self.chunk_names[chunk] = f"k{len(self.chunk_names)}"
            if chunk.has_frame:
                self.points[chunk] = _point_for(chunk)
        entry = []
        if function in self.analysis.depth_checked:
            entry = [self.node(ast.Expr, self.call(self.constant(guards.check_depth), self.name("M"), self.name("K")))]
        entry += self.body(cutter.entry, in_pausing=True)
        self.definitions.append(self.define(_name(function), ["S", "M", "K", *function.parameters], entry))
        for chunk in cutter.chunks:
            self.chunk(chunk)

    def chunk(self, chunk: Chunk) -> None:
        self.locate(chunk.span)
        name, cause = self.chunk_names[chunk], chunk.cause
        self.looping = chunk if chunk.loops else None
        body = self.body(chunk.body, in_pausing=True)
        self.looping = None
        self.locate(chunk.span)
        body = [self.node(ast.While, self.constant(True), body, [])] if chunk.loops else body
        if not chunk.has_frame:
            self.definitions.append(self.define(name, ["S", "M", "K", *chunk.live], body))
            return
        answer = [self.assign(cause.target, self.name("A"))] if cause and cause.target else []
        body = [self.unpack(chunk), *answer, *body]
        self.definitions.append(self.define(name, ["S", "M", "F", "A"], body))
        for key, thunk in cause.thunks.items() if isinstance(cause, ir.Ask) else ():
            answer = [self.assign(thunk.parameter, self.name("A"))] if thunk.parameter else []
            body = [self.unpack(chunk), *answer, *self.body(thunk.body, in_pausing=False)]
            self.definitions.append(self.define(f"{name}_{key}", ["S", "M", "F", "A"][: 3 + len(answer)], body))

    def unpack(self, chunk: Chunk) -> ast.stmt:
        names = ["_", "K", "_", "_", *(f"v{variable.number}" for variable in chunk.live)]
        targets = self.pack([self.name(name, _STORE) for name in names], _STORE)
        return ast.Assign([targets], self.name("F"), **self.position)

    def is_risky(self, risk: Risk) -> ast.expr:
        if risk == Risk.INHERITED:
            return self.item(self.name("K"), self.constant(RISKY))
        return self.constant(risk == Risk.RISKY)

    def frame(self, chunk: Chunk, player: ir.Expr = ir.NONE) -> ast.expr:
        head = [self.constant(self.points[chunk]), self.name("K"), self.is_risky(chunk.risk), self.expression(player)]
        return self.pack([*head, *map(self.expression, chunk.live)])

    # ---- Statements

    def body(self, statements: ir.Body, in_pausing: bool | None = None) -> list[ast.stmt]:
        outer = self.in_pausing
        self.in_pausing = outer if in_pausing is None else in_pausing
        nodes = []
        for statement in statements:
            self.locate(statement.span)
            nodes += self.statement(statement)
        self.in_pausing = outer
        return nodes or [self.node(ast.Pass)]

    def statement(self, statement: ir.Stmt) -> list[ast.stmt]:
        value, here = self.expression, self.position
        match statement:
            case ir.Assign():
                return [self.assign(statement.target, value(statement.value))]
            case ir.Write():
                return self.write(statement)
            case ir.Append():
                append = ast.Attribute(value(statement.items), "append", _LOAD, **here)
                return [ast.Expr(self.call(append, value(statement.value)), **here)]
            case ir.Run():
                return [ast.Expr(value(statement.value), **here)]
            case ir.Call():
                return [self.assign(statement.target or "_", self.invoke(statement.function, statement.operands))]
            case ir.Charge():
                is_spent = ast.Compare(self.machine("steps"), [ast.Lt()], [self.constant(0)], **here)
                stop = ast.Expr(self.call(self.constant(guards.out_of_steps)), **here)
                spend = ast.AugAssign(self.machine("steps", _STORE), ast.Sub(), value(statement.value), **here)  # type: ignore[arg-type]
                return [spend, ast.If(is_spent, [stop], [], **here)]
            case ir.If():
                test, otherwise = value(statement.value), statement.otherwise
                return [ast.If(test, self.body(statement.body), self.body(otherwise) if otherwise else [], **here)]
            case ir.Loop():
                return [ast.While(self.constant(True), self.body(statement.body), [], **here)]
            case ir.ForEach():
                target, items = self.name(f"v{statement.target.number}", _STORE), value(statement.value)
                return [ast.For(target, items, self.body(statement.body), [], **here)]
            case ir.Assured():
                return self.body(statement.body)
            case ir.Break() | ir.Continue():
                return [self.node(ast.Break if isinstance(statement, ir.Break) else ast.Continue)]
            case ir.Return() if self.in_pausing:
                result = ast.Assign([self.machine("result", _STORE)], value(statement.value), **here)
                return [result, ast.Return(self.name("K"), **here)]
            case ir.Return():
                return [ast.Return(value(statement.value), **here)]
            case ir.Fail():
                explained = self.body(statement.body) if statement.body else []
                self.locate(statement.span)
                explained.append(self.node(ast.Raise, self.call(self.constant(DeadEnd), value(statement.value))))
                bare = (
                    self.node(ast.Return, self.constant(DEAD))
                    if self.in_pausing
                    else self.node(ast.Raise, self.constant(DeadEnd))
                )
                return [self.node(ast.If, self.mode("explains"), explained, []), bare]
            case ir.Boundary():
                reached = self.node(ast.Raise, self.constant(Horizon))
                return [ast.If(self.mode("observers"), [reached], [], **here)]
            case Checkpoint():
                is_safe = ast.UnaryOp(ast.Not(), self.is_risky(statement.risk), **here)
                may_stop = ast.BoolOp(ast.And(), [self.mode("stops_when_safe"), is_safe], **here)
                return [ast.If(may_stop, [ast.Return(self.constant(END), **here)], [], **here)]
            case ir.Define(thunk=thunk):
                assert thunk.parameter is not None
                return [self.define(f"v{statement.target.number}", [thunk.parameter], self.body(thunk.body, False))]
            case Handover(by=call):
                return [ast.Return(self.invoke(call.function, call.operands, self.name("K")), **here)]
            case Leave() if statement.chunk is self.looping:
                return [self.node(ast.Continue)]
        assert isinstance(statement, Leave), statement
        return [ast.Return(self.leave(statement.chunk, statement.by), **here)]

    def write(self, statement: ir.Write) -> list[ast.stmt]:
        before = []

        def simple(value: ir.Expr, name: str) -> ast.expr:
            if isinstance(value, ir.Var | ir.Const):
                return self.expression(value)
            before.append(self.assign(name, self.expression(value)))
            return self.name(name)

        slots, value, index = self.name("S"), simple(statement.value, "n"), simple(statement.slot, "i")
        note = self.node(ast.Attribute, self.machine("journal"), "append", _LOAD)
        return [
            *before,
            self.node(ast.Expr, self.call(note, self.pack([index, self.item(slots, index)]))),
            self.node(ast.Assign, [self.item(slots, index, _STORE)], value),
        ]

    def leave(self, chunk: Chunk, by: ir.Ask | ir.Call | ir.Run | None) -> ast.expr:
        match by:
            case ir.Ask():
                return self.frame(chunk, by.value)
            case ir.Call():
                return self.invoke(by.function, by.operands, self.frame(chunk))
            case ir.Run():
                return self.native(by.value, self.frame(chunk))
        if chunk.has_frame:
            return self.frame(chunk)
        passed = [self.name("S"), self.name("M"), self.name("K"), *map(self.expression, chunk.live)]
        return self.call(self.name(self.chunk_names[chunk]), *passed)

    # ---- Expressions

    def invoke(self, function: ir.Function, operands: Sequence[ir.Expr], *parent: ast.expr) -> ast.expr:
        head = (self.name("S"), self.name("M"), *parent)
        return self.call(self.name(_name(function)), *head, *map(self.expression, operands))

    def native(self, call: ir.Native, parent: ast.expr | None = None) -> ast.expr:
        implicit = {"world": self.constant(self.world), "machine": self.name("M"), "parent": parent}
        head = [given for need in needs_of(call.function) if (given := implicit.get(need))]
        return self.call(self.constant(call.function), *head, *map(self.expression, call.operands))

    def probe(self, probe: ir.Probe) -> ast.expr:
        if probe.function not in self.analysis.failing:
            return self.constant(True)
        starter = self.starter(probe.function, probe.operands[1:])
        return self.call(self.constant(can_finish), self.name("M"), self.expression(probe.operands[0]), starter)

    def starter(self, function: ir.Function, operands: Sequence[ir.Expr]) -> ast.expr:
        if function in self.analysis.pausing:
            start = self.invoke(function, operands, self.name("P"))
        else:
            start = self.item(self.pack([self.invoke(function, operands), self.name("P")]), self.constant(1))
        return ast.Lambda(self.arguments(["S", "M", "P", "A"]), start, **self.position)

    def expression(self, expression: ir.Expr) -> ast.expr:
        match expression:
            case ir.Var():
                return self.name(f"v{expression.number}")
            case ir.Const():
                return self.constant(expression.value)
            case ir.Op():
                return self.operation(expression.operator, [self.expression(part) for part in expression.operands])
            case ir.Native():
                return self.native(expression)
            case ir.Invoke():
                return self.invoke(expression.function, expression.operands)
            case ir.Starter():
                return self.starter(expression.function, expression.operands)
        assert isinstance(expression, ir.Probe)
        return self.probe(expression)

    def operation(self, operator: str, parts: list[ast.expr]) -> ast.expr:
        here = self.position
        if operator in _BINARY:
            return ast.BinOp(parts[0], _BINARY[operator](), parts[1], **here)
        if operator in _COMPARISONS:
            return ast.Compare(parts[0], [_COMPARISONS[operator]()], parts[1:], **here)
        if operator in _LOGIC:
            return ast.BoolOp(_LOGIC[operator](), parts, **here)
        if operator in _CONVERSIONS:
            return self.call(self.constant(_CONVERSIONS[operator]), *parts)
        match operator:
            case "slot":
                return self.item(self.name("S"), parts[0])
            case "item":
                return self.item(parts[0], parts[1])
            case "backwards":
                return self.item(parts[0], ast.Slice(None, None, self.constant(-1), **here))
            case "tuple":
                return self.pack(parts)
            case "not" | "empty":
                return ast.UnaryOp(ast.Not(), parts[0], **here)
            case "some" if isinstance(parts[0], ast.Constant):
                return self.constant(parts[0].value is not None)
            case "some":
                return ast.Compare(parts[0], [ast.IsNot()], [self.constant(None)], **here)
            case "if":
                return ast.IfExp(parts[0], parts[1], parts[2], **here)
        assert operator == "new list", operator
        return ast.List([], _LOAD, **here)


def _point_for(chunk: Chunk) -> Point:
    cause, chain = chunk.cause, chain_of(chunk.span)
    span, callers = chain[0], chain[1:]
    if isinstance(cause, ir.Ask):
        return Point(CHANCE if cause.is_chance else CHOICE, span=span, callers=callers)
    return Point(RUNNING, span=span, catches=cause.catches if cause else None, callers=callers)
