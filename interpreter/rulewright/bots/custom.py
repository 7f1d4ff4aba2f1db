"""A user's own bot: loads its class, and turns whatever goes wrong in it into an error at its line."""

import importlib
import importlib.util
import inspect
import linecache
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import cache
from pathlib import Path
from types import ModuleType

from rulewright.diagnostics import RulesError, SourceFile, Span, did_you_mean, listed
from rulewright.engine import Option, State
from rulewright.packs.files import shown

_MOST_IDS_SHOWN = 12


class CustomBot:
    def __init__(self, bot_class: type, seed: int) -> None:
        self._name, module = bot_class.__name__, bot_class.__module__
        self._file: str = getattr(sys.modules.get(module), "__file__", None) or module
        with _running(f"`{self._name}` could not be made", self._file):
            self._bot = bot_class(seed=seed) if _takes_seed(bot_class) else bot_class()

    def choose(self, state: State) -> str:
        assert state.decision is not None
        ids = list(state.decision.answers)
        with _running(f"`{self._name}` could not choose", self._file):
            answer = self._bot.choose(state)
        option_id = answer.id if isinstance(answer, Option) else answer
        if isinstance(option_id, str) and option_id in ids:
            return option_id
        code = getattr(self._bot.choose, "__code__", None)
        where = _span(code.co_filename, code.co_firstlineno) if code else Span.of_file(self._file)
        offered = [*map(repr, ids[:_MOST_IDS_SHOWN]), *["more"] * (len(ids) > _MOST_IDS_SHOWN)]
        message = f"`{self._name}` chose {answer!r:.80}, which is not on offer."
        hint = f"Return an option of `state.decision`, or its id: {listed(offered)}."
        raise RulesError.at(where, "bot", message, hint)


@cache
def loaded_class(source: str, name: str) -> type:
    """`source` is the path of a Python file, or the name of a module."""
    is_file = source.endswith(".py")
    if is_file and not Path(source).expanduser().is_file():
        raise RulesError.at(Span.of_file(source), "bot", "There is no such file.")
    file = str(Path(source).expanduser().absolute()) if is_file else source
    if (folder := str(Path(file).parent if is_file else Path.cwd())) not in sys.path:
        sys.path.append(folder)  # for the bot's own imports
    with _running("This bot could not be loaded", file):
        module = _module_at(Path(file)) if is_file else importlib.import_module(source)
    found, where = getattr(module, name, None), Span.of_file(source)
    if not isinstance(found, type):
        classes = [key for key, value in vars(module).items() if isinstance(value, type) and hasattr(value, "choose")]
        raise RulesError.at(where, "bot", f"There is no class `{name}` here.", did_you_mean(name, classes))
    if not callable(getattr(found, "choose", None)):
        hint = "A bot has `def choose(self, state):`, which returns an option of `state.decision`, or its id."
        raise RulesError.at(where, "bot", f"`{name}` has no method `choose`.", hint)
    return found


@cache
def _module_at(path: Path) -> ModuleType:
    """Under a name of its own, since a bot in `random.py` must not take the place of Python's module."""
    spec = importlib.util.spec_from_file_location(f"_bot_{len(sys.modules)}_{path.stem}", path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _takes_seed(bot_class: type) -> bool:
    with suppress(ValueError):
        return "seed" in inspect.signature(bot_class).parameters
    return False


@contextmanager
def _running(failure: str, file: str) -> Iterator[None]:
    """What a bot prints goes to stderr, where it cannot spoil `--json`."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except RulesError:
        raise  # the pack is at fault, in a game that the bot tried out
    except (Exception, SystemExit) as error:
        calls = [call for call in traceback.extract_tb(error.__traceback__) if call.filename == file]
        where, reason = Span.of_file(shown(Path(file))), str(error)
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            where, reason = _span(error.filename, error.lineno), error.msg
        elif calls:
            where = _span(file, calls[-1].lineno or 1)
        raise RulesError.at(where, "bot", f"{failure}. {type(error).__name__}: {reason}".removesuffix(": ")) from error


def _span(file: str, line: int) -> Span:
    text = linecache.getline(file, line)
    source = SourceFile(shown(Path(file)), "".join(linecache.getlines(file)))
    return Span(source, line, len(text) - len(text.lstrip()) + 1, len(text.strip()))
