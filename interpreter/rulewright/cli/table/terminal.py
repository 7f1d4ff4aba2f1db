"""The conversation with the people at the keyboard."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from rich.columns import Columns
from rich.table import Table
from rich.text import Text

from rulewright.bots import BOTS
from rulewright.cli.common import out, plain, print_diagnostics
from rulewright.cli.table.summary import print_log, print_marked_boards, print_result, print_table
from rulewright.diagnostics import RulesError, did_you_mean
from rulewright.engine.decision import Decision, IllegalMove
from rulewright.engine.log import log_lines
from rulewright.engine.options import Option
from rulewright.engine.sight import Sight, seat_name
from rulewright.engine.state import State
from rulewright.engine.view import running_phases
from rulewright.model.declarations import State as Stored
from rulewright.runtime.frames import POINT
from rulewright.runtime.world import TURN

HUMAN = "human"
_HELP = {
    "a number or an id": "take that option; Enter alone takes `Go on`, or a lone option",
    "why [ID]": "why options are missing, or why that one is",
    "look [SEAT]": "the whole table, or one player's part of it",
    "card NAME": "what is printed on a card",
    "log": "all that has happened",
    "undo": "take back the last choice that a person made",
    "save [FILE]": "save the game",
    "quit": "leave",
}
_LINES_ON_RESUMING = 25
_MOST_IN_ONE_COLUMN = 14


class _Quit(Exception):  # noqa: N818
    pass


class Terminal:
    def __init__(self, state: State, seats: Sequence[str], seed: int, save_path: Path | None) -> None:
        self.state, self.save_path = state, save_path
        self.bots = {seat: BOTS[name](seed + seat) for seat, name in enumerate(seats) if name != HUMAN}
        self.humans = [seat for seat, name in enumerate(seats) if name == HUMAN]
        self.read_up_to: dict[int, int] = {}
        """For each audience, as bits of seats, the first step whose log it has not been shown."""
        self.at_keyboard: int | None = None
        self.table_shown_for: object = None
        self.commands: dict[str, Callable[[Decision, str], None]] = {
            "why": self.why, "look": self.look, "card": self.card, "log": self.log,
            "save": self.save, "help": self.help, "?": self.help, "quit": self.quit, "exit": self.quit,
        }  # fmt: skip

    def run(self) -> int:
        """The exit status."""
        out.print(plain(f"{self.state._session.game.title}. Type `help` for the commands.", "bold"))
        try:
            self.autosave()
            while decision := self.state.decision:
                if decision.player in self.bots:
                    self.state.apply(self.bots[decision.player].choose(self.state))
                else:
                    self.autosave()
                    self.human_turn(decision)
        except (_Quit, EOFError, KeyboardInterrupt):
            self.autosave()
            out.print(
                plain(
                    f"\nGo on with: rulewright play --resume {self.save_path}"
                    if self.save_path
                    else "\nLeft without saving."
                ),
                soft_wrap=True,
            )
            return 0
        except RulesError as error:
            print_diagnostics(error.diagnostics, out)
            return 1
        self.autosave()
        self.show_log(self.everyone_here)
        print_table(self.sight(self.everyone_here), range(self.state._session.game.players), {})
        print_result(self.state)
        return 0

    def autosave(self) -> None:
        if self.save_path:
            self.state.save(self.save_path)

    # ---- Secrets

    @property
    def everyone_here(self) -> int:
        return sum(1 << seat for seat in self.humans)

    def sight(self, seats: int) -> Sight:
        session = self.state._session
        return Sight(session.game._program.layout, session.runner.slots, seats)

    def audience(self, seat: int) -> int:
        """People share the screen until one of them knows something that another could not work out."""
        session, here = self.state._session, self.everyone_here
        layout, slots = session.game._program.layout, session.runner.slots
        seen = slots[layout.world.seen : layout.world.seen + len(layout.pieces)]
        states = (state for state in layout.model.attributes if isinstance(state, Stored))
        has_secrets = (
            session.frame[POINT].question.secret
            or any(viewers & here not in (0, here) for viewers in seen)
            or any(state.audience in ("owner", "others") and not state.announced for state in states)
        )
        return 1 << seat if has_secrets else here

    def hand_over(self, seat: int, audience: int) -> None:
        is_private = audience != self.everyone_here
        if self.at_keyboard != seat and (is_private or self.at_keyboard is not None):
            out.clear()
            if out.is_terminal:
                out.file.write("\x1b[3J")  # the scrollback too
            input(f"Pass the keyboard to {seat_name(seat)}, then press Enter. ")
            self.table_shown_for = None
        self.at_keyboard = seat if is_private else None

    # ---- Asking

    def show_log(self, audience: int) -> None:
        session = self.state._session
        known = [step for seats, step in self.read_up_to.items() if seats & audience == audience]
        lines = log_lines(session, audience, max(known, default=0))
        print_log(lines if known else lines[-_LINES_ON_RESUMING:])
        self.read_up_to[audience] = session.last.number + 1

    def human_turn(self, decision: Decision) -> None:
        audience, session = self.audience(decision.player), self.state._session
        self.hand_over(decision.player, audience)
        self.show_log(audience)
        keys = _keys(decision.options)
        marked = {option.cell: key for key, option in reversed(keys.items()) if option.cell}
        # The table is drawn when a turn starts, and again whenever the choice is one of its cells.
        turn = (decision.player, self.turn_began(), tuple(running_phases(session)))
        if turn != self.table_shown_for:
            print_table(self.sight(audience), [decision.player], marked)
        elif marked:
            print_marked_boards(self.sight(audience), marked)
        self.table_shown_for = turn
        self.ask(decision, keys)
        while not self.obey(decision, keys, input(f"{seat_name(decision.player)}> ").strip()):
            pass

    def turn_began(self) -> int:
        step = self.state._session.last
        while step.previous and all(slot != TURN for slot, _ in step.journal):
            step = step.previous
        return step.number

    def ask(self, decision: Decision, keys: dict[str, Option]) -> None:
        out.print(plain(f"{seat_name(decision.player)}: {decision.prompt}", "bold"))
        if len(keys) > _MOST_IN_ONE_COLUMN and not any(option.detail for option in keys.values()):
            out.print(Columns(Text.assemble((f"{key:>3} ", "bold cyan"), plain(o.label)) for key, o in keys.items()))
            return
        table = Table.grid(padding=(0, 2))
        table.add_column(justify="right", style="bold cyan", min_width=3)
        for key, option in keys.items():
            table.add_row(key, plain(option.label), plain(option.detail, "dim"))
        out.print(table)

    def obey(self, decision: Decision, keys: dict[str, Option], typed: str) -> bool:
        """Whether the game has moved."""
        word, _, rest = typed.partition(" ")
        by_label = [option.id for option in keys.values() if option.label.lower() == typed.lower()]
        by_enter = [o.id for o in keys.values() if not typed and (len(keys) == 1 or o.label == "Go on")]
        matches = [keys[typed].id] if typed in keys else by_enter or decision._matching(typed) or by_label
        try:
            if len(matches) == 1:
                self.state.apply(matches[0])
                return True
            if word == "undo":
                return self.undo()
            if word in self.commands:
                self.commands[word](decision, rest.strip())
            elif not typed:
                self.ask(decision, keys)
            elif (refusal := decision._refusal(typed)) and refusal.is_known:
                out.print(plain(f"Not now. {refusal}"), soft_wrap=True)
            else:
                hint = did_you_mean(word, [*self.commands, "undo"]) or "Type an option's number, or `help`."
                out.print(plain(f"`{typed}` is not {'just one' if matches else 'one'} of the options. {hint}"))
        except RulesError as error:
            print_diagnostics(error.diagnostics, out)
        return False

    # ---- Commands

    def undo(self) -> bool:
        earlier = self.state.clone()
        try:
            earlier.undo()
            while earlier.decision and earlier.decision.player in self.bots:
                earlier.undo()
        except IllegalMove:
            out.print("There is nothing to take back.")
            return False
        self.state, self.table_shown_for = earlier, None
        next_step = earlier._session.last.number + 1
        self.read_up_to = {seats: min(step, next_step) for seats, step in self.read_up_to.items()}
        out.print(plain("Taken back.", "bold"))
        return True

    def why(self, decision: Decision, option_id: str) -> None:
        missing = [option_id] if option_id else decision._missing()
        for one in missing:
            out.print(plain(f"{one}: ", "bold") + plain(decision.why_not(one) or "It is on offer."), soft_wrap=True)
        if not missing:
            out.print("No option was ruled out by what would follow it. To ask about something else, type `why ID`.")

    def look(self, decision: Decision, seat: str) -> None:
        seats = range(self.state._session.game.players)
        wanted = [one for one in seats if seat.lower().lstrip("player ") == str(one + 1)] or seats
        print_table(self.sight(self.audience(decision.player)), wanted, {})

    def card(self, decision: Decision, name: str) -> None:
        sight = self.sight(self.audience(decision.player))
        components = sight.model.components.values()
        found = [c for c in components if name and (name.lower() in c.label.lower() or name == c.id)]
        for component in found:
            values = {field: v for field, v in component.printed.items() if not field.node.flag_at("secret")}
            facts = [", ".join(sight.printed_words(values)), " ".join(component.node.text_at("text").split())]
            out.print(plain(f"{component.label}: ", "bold") + plain(". ".join(filter(None, facts))))
        if not found:
            out.print(plain(f"No card has `{name}` in its name. {did_you_mean(name, sight.model.components) or ''}"))

    def log(self, decision: Decision, _: str) -> None:
        print_log(log_lines(self.state._session, self.audience(decision.player)))

    def save(self, _: Decision, name: str) -> None:
        path = Path(name).expanduser() if name else self.save_path or _unused_path(self.state._session.game.id)
        if (
            path != self.save_path
            and path.exists()
            and input(f"Replace {path}? [y/N] ").strip().lower() not in ("y", "yes")
        ):
            return
        self.state.save(path)
        self.save_path = path
        out.print(plain(f"Saved to {path}, which will be kept up to date."), soft_wrap=True)

    def help(self, _: Decision, __: str) -> None:
        table = Table.grid(padding=(0, 2))
        for command, meaning in _HELP.items():
            table.add_row(plain(f"  {command}", "bold"), plain(meaning))
        out.print(table)

    def quit(self, _: Decision, __: str) -> None:
        raise _Quit


def _keys(options: Sequence[Option]) -> dict[str, Option]:
    """Options are numbered from 1, unless they are numbers themselves."""
    if any(option.id.lstrip("-").isdigit() for option in options):
        return {option.id: option for option in options}
    return {str(number): option for number, option in enumerate(options, 1)}


def _unused_path(game: str) -> Path:
    paths = (Path(f"{game}{f'-{number}' if number > 1 else ''}.json") for number in range(1, 10_000))
    return next(path for path in paths if not path.exists())
