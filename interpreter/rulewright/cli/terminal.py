"""Plays a game at the terminal: shows the table, reads what people type, and moves the bots."""

import os
import select
import shlex
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from itertools import groupby
from pathlib import Path

from rich.table import Table
from rich.text import Text

from rulewright.bots import Player, UnknownBot, strongest_bot
from rulewright.chance import mix
from rulewright.cli.common import out, plain, print_diagnostics
from rulewright.cli.menu import Menu
from rulewright.diagnostics import RulesError, closest, did_you_mean, printable
from rulewright.engine import Decision, Refusal, State
from rulewright.engine.observation import seat_id, seat_name
from rulewright.engine.saves import continued_by
from rulewright.model.figures import Figure
from rulewright.packs.overwriting import KeptFile, Output
from rulewright.presentation import undo
from rulewright.presentation.scene import piece_in_hand
from rulewright.presentation.screen import Screen
from rulewright.presentation.seating import Seating
from rulewright.text_view.figure_text import picture
from rulewright.text_view.log_text import print_log, print_result
from rulewright.text_view.styles import Styles
from rulewright.text_view.table_text import print_marked_boards, print_table
from rulewright.text_view.typesetting import print_lines, wrapped

_HELP = {
    "a number or a name": "take that option; Enter alone takes `Go on`, or a lone option",
    "why [NAME]": "why options are missing, or why that one is",
    "hint [BOT]": "what `mcts`, or another bot, would choose, knowing only what you know",
    "look [SEAT]": "the whole table, or one player's part of it",
    "card NAME": "what is printed on a card",
    "log": "all that has happened",
    "undo": "take back the last choice that a person made",
    "save [FILE]": "save the game",
    "quit": "leave",
}
_LINES_ON_RESUMING = 25
_QUIET_SECONDS = 0.7
_FIRST_HINT = "`why NAME` explains a missing option, `hint` suggests one, `undo` takes back, `help` lists the rest."


class _Quit(Exception):  # noqa: N818
    pass


class Terminal:
    def __init__(self, state: State, seats: Sequence[str], seed: int, save_path: Path | None) -> None:
        """Whatever is at `save_path` is replaced."""
        self.state, self.seating, self.seed, self.first_save = state, Seating(seats, seed), seed, save_path
        self.saved: KeptFile | None = None
        """The save that is kept up to date."""
        self.read_up_to: dict[int, int] = {}
        """For each person's seat, the first step whose log they have not been shown."""
        self.screen = Screen(self.seating)
        self.table_shown_for: object = None
        self.typed: tuple[int, int] | None = None
        """The audience and the step of the last answer typed. They saw it typed, so their log leaves it out."""
        self.has_hinted = False
        self.commands: dict[str, Callable[[Decision, str], None]] = {
            "why": self.why, "hint": self.hint, "look": self.look, "card": self.card, "log": self.log,
            "save": self.save, "help": self.help, "?": self.help, "quit": self.quit, "exit": self.quit,
        }  # fmt: skip

    def run(self) -> int:
        """Plays until the end or until someone quits, and gives the exit status."""
        game = self.state.rules
        out.print(plain(game.title, "bold"))
        if summary := game.model.pack.summary:
            out.print(plain(summary))
        _allow_line_editing()
        try:
            if self.first_save:
                self.save_as(self.first_save)
            while decision := self.state.decision:
                if decision.player in self.seating.bots:
                    self.bot_turn(decision.player)
                else:
                    self.autosave()
                    self.human_turn(decision)
        except (_Quit, EOFError, KeyboardInterrupt):
            if self.screen.holder is not None:
                _wipe()
            self.autosave()
            out.print(plain(self.farewell()), soft_wrap=True)
            return 0
        except RulesError as error:
            print_diagnostics(error.diagnostics, out)
            return 1
        self.pass_the_keyboard()
        self.autosave()
        self.show_log(self.seating.human_mask)
        print_table(out, self.state.observe(self.seating.human_mask), self.seating.humans, {})
        print_result(out, self.state)
        return 0

    def bot_turn(self, seat: int) -> None:
        try:
            with _waiting(f"{seat_name(seat)} is thinking"):
                self.seating.move_bot(self.state)
        except RulesError:
            self.autosave()
            raise

    def farewell(self) -> str:
        if self.saved is None:
            return "Left without saving."
        path = shlex.quote(str(self.saved.path))
        return f"Go on with: rulewright play --resume {path} --save {path}"

    def autosave(self) -> None:
        if self.saved is None:
            return
        path = self.saved.path
        self.saved.write(text := self.state.save_text(path, self.seating.names), continued_by(text))
        if self.saved.path != path:
            words = f"Something else has changed {path}, so this game is now saved in {self.saved.path}."
            out.print(plain(words), soft_wrap=True)

    def save_as(self, path: Path) -> None:
        """Replaces whatever is there."""
        self.saved = KeptFile.started(path, self.state.save_text(path, self.seating.names))

    # ---- Secrets

    @property
    def audience(self) -> int:
        return self.screen.audience(self.state)

    def pass_the_keyboard(self) -> None:
        """Where the screen changes hands, wipes it and waits for the next person."""
        holder = self.screen.holder
        self.screen.follow(self.state)
        seat = self.screen.awaited(self.state)
        if seat is not None or holder != self.screen.holder:
            _wipe()
            self.table_shown_for = None
        if seat is not None:
            _drop_stray_keys()
            _read(f"Pass the keyboard to {seat_name(seat)}, then press Enter. ")
            self.screen.hand_over(self.state)

    # ---- Asking

    def show_log(self, audience: int) -> None:
        readers = [seat for seat in self.seating.humans if audience >> seat & 1]
        first_step = min((self.read_up_to.get(seat, 0) for seat in readers), default=0)
        lines = self.state.log(audience, first_step)
        lines = [line for line in lines if line.tone != "choice" or (audience, line.event.step) != self.typed]
        print_log(out, lines if first_step else lines[-_LINES_ON_RESUMING:])
        self.read_up_to |= dict.fromkeys(readers, self.state.length + 1)

    def human_turn(self, decision: Decision) -> None:
        self.pass_the_keyboard()
        audience = self.audience
        self.show_log(audience)
        table = self.state.observe(audience)
        menu = Menu(decision, piece_in_hand(self.state, table))
        marked = menu.marked
        # The table is drawn when a turn starts, and again whenever the choice is one of its cells.
        turn = (decision.player, self.state.last_change_of_turn() or 0, tuple(table.phases))
        if turn != self.table_shown_for:
            print_table(out, table, [decision.player], marked)
        elif marked:
            print_marked_boards(out, table, marked)
        self.table_shown_for = turn
        menu.print()
        if not self.has_hinted:
            out.print(plain(_FIRST_HINT, "dim"))
        self.has_hinted = True
        while not self.obey(menu, _read(f"{seat_name(decision.player)}> ")):
            pass

    def obey(self, menu: Menu, typed: str) -> bool:
        """Carries out what was typed, and says whether the game has moved."""
        word, _, rest = typed.partition(" ")
        decision, matches = menu.decision, menu.meant(typed)
        try:
            if len(matches) == 1:
                answer = self.audience, self.state.length + 1
                self.state.apply(matches[0])
                self.typed = answer
                return True
            if word.lower() == "undo":
                return self.undo()
            if word.lower() in self.commands:
                self.commands[word.lower()](decision, rest.strip())
            elif not typed:
                menu.print()
            else:
                self.refuse(menu, typed, bool(matches))
        except RulesError as error:
            print_diagnostics(error.diagnostics, out)
        return False

    def refuse(self, menu: Menu, typed: str, is_ambiguous: bool) -> None:
        refusal = None if is_ambiguous else menu.decision.refusal(menu.named(typed))
        if refusal and refusal.is_known:
            _print_refusals([("Not now", refusal)])
            return
        words = [*self.commands, "undo", *(option.id for option in menu.keys.values())]
        near = closest(typed.partition(" ")[0], (word for word in words if len(word) > 2 and word[0].isalpha()))
        hint = f"Did you mean `{near}`?" if near else "Enter shows them again, and `help` the commands."
        out.print(plain(f"`{typed}` is not {'just one' if is_ambiguous else 'one'} of the options. {hint}"))

    # ---- Commands

    def undo(self) -> bool:
        if (last := undo.last_choice(self.state, self.seating)) is None:
            out.print("There is nothing to take back.")
            return False
        if len(self.seating.humans) > 1 and undo.is_revealed_since(self.state, last, self.seating):
            why = "chance or something hidden has come into play since"
            why = "a simultaneous choice stands once it is made" if last.question.is_simultaneous else why
            out.print(f"That cannot be taken back: {why}.")
            return False
        earlier = undo.before(self.state, last)
        self.state, self.table_shown_for, self.typed = earlier, None, None
        next_step = earlier.length + 1
        self.read_up_to = {seat: min(step, next_step) for seat, step in self.read_up_to.items()}
        out.print(plain("Taken back.", "bold"))
        return True

    def why(self, decision: Decision, typed: str) -> None:
        menu = Menu(decision)
        if typed and menu.meant(typed):
            out.print(plain(f"`{typed}` is on offer."))
            return
        missing = {menu.named(typed): typed} if typed else menu.missing()
        _print_refusals([(label, why) for key, label in missing.items() if (why := decision.refusal(key))])
        if not missing:
            out.print("Every option that was tried is on offer. To ask about something else, type `why NAME`.")

    def hint(self, decision: Decision, name: str) -> None:
        try:
            adviser = Player(name or strongest_bot(self.state.rules), mix(self.seed, -self.state.length - 2))
            with _waiting("Thinking"):
                advice = adviser.choose(self.state)
        except UnknownBot as error:
            out.print(plain(error))
            return
        key, option = next(entry for entry in Menu(decision).keys.items() if entry[1].id == advice)
        out.print(plain(f"{adviser.name} would choose {key}" + ("." if option.label == key else f": {option.label}")))

    def look(self, decision: Decision, seat: str) -> None:
        table = self.state.observe(self.audience)
        seats = table.all_seats
        wanted = [one for one in seats if seat.lower() in (str(one + 1), seat_id(one), seat_name(one).lower())]
        if seat and not wanted:
            out.print(plain(f"The seats go from 1 to {len(seats)}."))
            return
        print_table(out, table, wanted or seats, Menu(decision).marked if not wanted else {}, has_others=not wanted)

    def card(self, decision: Decision, name: str) -> None:
        table = self.state.observe(self.audience)
        components = table.model.components.values()
        labels = {one: "\n".join([one.label, *(face.label for face in one.faces.values())]) for one in components}
        found = [one for one in components if name and (name.lower() in labels[one].lower() or name == one.id)]
        for component in found:
            for face in component.faces or [""]:
                values = {field: v for field, v in component.printed_on(face).items() if not field.is_secret}
                facts = ["; ".join(table.printed_words(values)), " ".join(component.text_on(face).split())]
                out.print(plain(f"{component.face_label(face)}: ", "bold") + plain(". ".join(filter(None, facts))))
            if component.poses and not Figure(component).is_blank:
                print_lines(out, picture(Styles(table), Figure(component)))
        if not name:
            out.print("Type `card` and part of a name.")
        elif not found:
            out.print(plain(f"No card has `{name}` in its name. {did_you_mean(name, table.model.components) or ''}"))

    def log(self, decision: Decision, _: str) -> None:
        print_log(out, self.state.log(self.audience))

    def save(self, _: Decision, name: str) -> None:
        if self.saved and (not name or Path(os.path.expanduser(name)) == self.saved.path):
            self.autosave()
        else:
            path = Path(os.path.expanduser(name) or f"{self.state.rules.id}.json")
            output = Output(path, continued_by(self.state.save_text(path)))
            if name and not output.is_free and _read(printable(f"Replace {path}? [y/N] ")).lower() not in ("y", "yes"):
                return
            self.save_as(path if name else output.settle())
        assert self.saved is not None
        out.print(plain(f"Saved to {self.saved.path}, which will be kept up to date."), soft_wrap=True)

    def help(self, _: Decision, __: str) -> None:
        table = Table.grid(padding=(0, 2))
        for command, meaning in _HELP.items():
            table.add_row(plain(f"  {command}", "bold"), plain(meaning))
        out.print(table)

    def quit(self, _: Decision, __: str) -> None:
        raise _Quit


def _waiting(text: str) -> AbstractContextManager[object]:
    return out.status(plain(text, "dim")) if sys.stdout.isatty() else nullcontext()


def _allow_line_editing() -> None:
    """Without a history, from which one player could call up another's secret answer."""
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline

            readline.set_auto_history(False)


def _wipe() -> None:
    out.clear()
    if out.is_terminal:
        out.file.write("\x1b[3J")  # the scrollback too
        out.file.flush()


def _drop_stray_keys() -> None:
    """Waits until the keyboard is quiet, so that an Enter pressed twice, or held, does not show the next hand."""
    while sys.stdin.isatty():
        time.sleep(_QUIET_SECONDS)
        if sys.platform == "win32":
            import msvcrt

            if not msvcrt.kbhit():
                return
            while msvcrt.kbhit():
                msvcrt.getwch()
        else:
            import termios

            if not (select.select([sys.stdin], [], [], 0)[0] and os.read(sys.stdin.fileno(), 1)):
                return
            termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _read(prompt: str) -> str:
    """Ends the prompt's line where the terminal has not: with piped input, and when the person breaks off."""
    try:
        typed = input(prompt).strip()
    except (EOFError, KeyboardInterrupt):
        print()
        raise
    if not sys.stdin.isatty():
        print(printable(typed))
    return typed


def _print_refusals(refusals: Sequence[tuple[str, Refusal]]) -> None:
    """Refusals that come from the same line of the rules quote it only once."""
    for span, group in groupby(refusals, lambda entry: entry[1].span):
        for subject, refusal in group:
            start = plain(f"{subject}: " if refusal.is_known else "", "bold")
            print_lines(out, wrapped(Text.assemble(start, plain(refusal.reason)), out.width))
        if span:
            out.print(plain(f"  {span.file.name}:{span.line}: {span.source_line.strip()}", "dim"), soft_wrap=True)
