"""The intermediate form (IR): what rules are compiled to, and what a back end runs.

It is typed and complete. Every expression has an `IrType`, constants are plain data, and all that the IR cannot spell
out is a call of one of the `PRIMITIVES`, whose signatures are known. A value that may be none has a `maybe` type, and
is checked before anything that needs a value gets it.

| Module        | Job                                                            |
|---------------|----------------------------------------------------------------|
| `value_types` | The types                                                      |
| `nodes`       | Expressions, statements and functions                          |
| `primitives`  | How a primitive is declared, and the list of them              |
| `operations`  | The one table of operators, and the primitives on plain values |
| `construct`   | Makes well-typed expressions                                   |
| `assembler`   | Appends statements to a function                               |
| `traversal`   | Walks through nodes; `liveness` finds the variables that a body needs |
| `printer`     | The IR as text                                                 |
| `verifier`    | Checks that a function is well formed and well typed           |
"""

from rulewright.ir import operations
from rulewright.ir.construct import (
    FALSE, NONE, TRUE, ZERO, both, can_finish, coerced, const, either, field, invoke, list_, load, op, phrase, record, select,
    unchecked,
)  # fmt: skip
from rulewright.ir.nodes import (
    Ask, Assign, Body, Break, Build, Call, CanFinish, Cast, Closure, Column, Const, Continue, Define, EndOfMove, Expr,
    Fail, ForEach, Function, GetField, If, Invoke, Load, Loop, NoFail, Op, Phrase, QuestionTraits, Reads, Return, Run,
    Select, Stmt, Store, Thunk, Unwind, UseFuel, Var,
)  # fmt: skip
from rulewright.ir.traversal import (
    bodies_of, functions_in, has_return, operands_of, parts_of, statements_in, target_of, thunks_of, with_operands,
)  # fmt: skip

__all__ = [
    "FALSE", "NONE", "TRUE", "ZERO", "Ask", "Assign", "Body", "Break", "Build", "Call", "CanFinish", "Cast", "Closure",
    "Column", "Const", "Continue", "Define", "EndOfMove", "Expr", "Fail", "ForEach", "Function", "GetField", "If",
    "Invoke", "Load", "Loop", "NoFail", "Op", "Phrase", "QuestionTraits", "Reads", "Return", "Run", "Select", "Stmt",
    "Store", "Thunk", "Unwind", "UseFuel", "Var", "bodies_of", "both", "can_finish", "coerced", "const", "either", "field",
    "functions_in", "has_return", "invoke", "list_", "load", "op", "operands_of", "operations", "parts_of", "phrase",
    "record", "select", "statements_in", "target_of", "thunks_of", "unchecked", "with_operands",
]  # fmt: skip
