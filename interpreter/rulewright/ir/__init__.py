"""The intermediate form (IR): what rules are compiled to, and what a back end runs.

It is typed and complete. Every expression has an `IrType`, constants are plain data, and all that the IR cannot spell
out is a call of one of the `PRIMITIVES`, whose signatures are known. A value that may be none has a `maybe` type, and
is checked before anything that needs a value gets it.

| Module        | Job                                                            |
|---------------|----------------------------------------------------------------|
| `value_types` | The types                                                      |
| `ops`         | Expressions, statements and functions                          |
| `primitives`  | How a primitive is declared, and the list of them              |
| `operations`  | The one table of operators, and the primitives on plain values |
| `construct`   | Makes well-typed expressions                                   |
| `assembler`   | Appends statements to a function                               |
| `traversal`   | Walks through nodes                                            |
| `liveness`    | Finds the variables that a body needs from outside             |
| `printer`     | The IR as text                                                 |
| `verifier`    | Checks that a function is well formed and well typed           |
"""

# ruff: noqa: F401, F403 - these make one namespace, `ir.If` and `ir.op`, for the code that writes IR
from rulewright.ir import operations
from rulewright.ir.construct import *
from rulewright.ir.ops import *
from rulewright.ir.traversal import *
