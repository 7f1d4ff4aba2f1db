"""Compiles `rulewright/core` to the extension `rulewright._core`. Hatch runs this when a wheel is built.

The core's modules are joined into one source, so that the C compiler can inline across them. On the way, what Python
has no way to tell Cython is filled in: that `Final` numbers and the members of the enums in `bytecode` are constants,
and the table of the functions that are marked `@native`.
"""

import ast
import os
import re
import runpy
import tempfile
from collections import Counter
from enum import EnumMeta
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension

ROOT = Path(__file__).parent
CORE = ROOT / "rulewright" / "core"
NOT_JOINED = ("__init__", "bytecode", "c", "natives")
DIRECTIVES = {"language_level": 3, "infer_types": True, "auto_pickle": False, "binding": False}
C_FLAGS = [
    "-O2",
    "-fwrapv",
    "-ffp-contract=off",
    "-g0",
    "-fno-tree-vectorize",
    "-DCYTHON_INLINE=inline __attribute__((always_inline))",
]
"""An overflow must wrap round, since it is found by its result, and every machine must round alike. The core's loops
are too short to gain by vectors."""


def joined_source() -> str:
    shared = runpy.run_path(str(CORE / "bytecode.py"))
    enums: dict[str, Any] = {name: value for name, value in shared.items() if isinstance(value, EnumMeta)}
    constants = {name: value for name, value in shared.items() if type(value) is int}
    statements: list[ast.stmt] = []
    for module in _in_order_of_imports():
        for statement in module.body:
            match statement:
                case ast.AnnAssign(
                    target=ast.Name(id=name), annotation=ast.Name(id="Final"), value=ast.expr() as value
                ):
                    assert name not in constants, f"Two modules of the core define `{name}`."
                    constants[name] = eval(ast.unparse(value), {}, constants)
                case ast.Expr() | ast.ImportFrom(module="__future__") | ast.If(ast.Name("TYPE_CHECKING")):
                    pass
                case _ if not _core_module(statement):
                    statements.append(statement)
    defined = [one for one in statements if isinstance(one, ast.FunctionDef | ast.ClassDef)]
    for name, count in Counter(one.name for one in defined).items():
        assert count == 1, f"Two modules of the core define `{name}`."
    for function in (node for one in defined for node in ast.walk(one) if isinstance(node, ast.FunctionDef)):
        _return_no_object(function)
    lines = [(CORE / "c.pxi").read_text("utf-8"), "cdef enum:"]
    lines += [f"    {name}_{member.name} = {member.value}" for name, enum in enums.items() for member in enum]
    lines += [f"cdef const Word {name} = {value}LL" for name, value in constants.items()]
    lines += [re.sub(rf"\b({'|'.join(enums)})\.(?=[A-Z])", r"\1_", ast.unparse(one)) for one in statements]
    natives = [one for one in defined if "native" in map(ast.unparse, one.decorator_list)]
    return "\n".join(lines + _table_of([one for one in natives if isinstance(one, ast.FunctionDef)])) + "\n"


def _return_no_object(function: ast.FunctionDef) -> None:
    """To Cython, `-> None` gives Python's object, with its count of references. A C number costs nothing."""
    gives_none = function.returns is not None and ast.unparse(function.returns) == "None"
    if gives_none and "cfunc" in map(ast.unparse, function.decorator_list):
        function.returns = ast.Name("Nothing")
        for node in ast.walk(function):
            if isinstance(node, ast.Return):
                node.value = ast.Constant(0)


def _core_module(statement: ast.stmt) -> str | None:
    """The module of the core that a statement imports from, if it does."""
    is_inner = isinstance(statement, ast.ImportFrom) and (statement.module or "").startswith("rulewright.core.")
    return ast.unparse(statement).split()[1].rpartition(".")[2] if is_inner else None


def _in_order_of_imports() -> list[ast.Module]:
    """A constant or a class must come before those that are made from it."""
    seen, found = set(NOT_JOINED), []

    def visit(name: str) -> None:
        if name not in seen:
            seen.add(name)
            module = ast.parse((CORE / f"{name}.py").read_text("utf-8"))
            for imported in filter(None, map(_core_module, module.body)):
                visit(imported)
            found.append(module)

    for path in sorted(CORE.glob("*.py")):
        visit(path.stem)
    return found


def _table_of(natives: list[ast.FunctionDef]) -> list[str]:
    """What `core/natives.py` declares."""
    table = {one.name: (number, len(one.args.args) - 1) for number, one in enumerate(natives)}
    signature = "(Vm m, Words words, Code positions) except? -1"
    lines = [f"NATIVES = {table}", f"ctypedef Word (*Native){signature}", f"cdef Native[{len(table)}] _natives"]
    for name, (number, count) in table.items():
        arguments = "".join(f", words[positions[{index}]]" for index in range(count))
        lines += f"cdef Word _call_{name}{signature}: return {name}(m{arguments})", f"_natives[{number}] = _call_{name}"
    caller = "cdef inline Word call_native(Vm m, Word number, Words words, Code positions) except? -1"
    return [*lines, f"{caller}: return _natives[number](m, words, positions)"]


def build(folder: Path, target: Path = ROOT) -> Path:
    """Put the extension in the package under `target`, with its intermediate files in the given folder."""
    source = folder / "_core.pyx"
    source.write_text(joined_source(), "utf-8")
    extension = Extension("rulewright._core", [str(source)], extra_compile_args=[] if os.name == "nt" else C_FLAGS)
    extensions = cythonize([extension], compiler_directives=DIRECTIVES, quiet=True)  # type: ignore[no-untyped-call]
    command: Any = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    command.build_lib, command.build_temp, command.force = str(target), str(folder), True
    command.ensure_finalized()
    command.run()
    return Path(command.get_ext_fullpath("rulewright._core"))


class CoreBuildHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = tempfile.TemporaryDirectory()
        folder = Path(self.folder.name)
        if version == "editable":
            build(folder)
            return
        extension = build(folder, folder)
        build_data["force_include"][str(extension)] = f"rulewright/{extension.name}"
        build_data["pure_python"], build_data["infer_tag"] = False, True

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
