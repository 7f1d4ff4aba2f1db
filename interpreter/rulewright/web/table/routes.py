"""The table's HTTP routes, and the background work of moving bots and autosaving."""

import logging
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.routing import BaseRoute

from rulewright.diagnostics import Report, RulesError
from rulewright.engine import Game, IllegalMove
from rulewright.packs.pack import RuleSources, assemble
from rulewright.web.json_routes import Fields, Json, Refused, get, post
from rulewright.web.match import Match
from rulewright.web.studio import Rules, Studio
from rulewright.web.table import answers, bot_names, secrecy
from rulewright.web.table.catalogue import Catalogue
from rulewright.web.table.picture import picture
from rulewright.web.table.save_folder import Saves, why_unsaved
from rulewright.web.worker import Worker

_WATCHING_SECONDS = 0.4
"""The pause between moves in a game that has only bots."""
_terminal = logging.getLogger(__name__)


class TableRoutes:
    def __init__(self, studio: Studio) -> None:
        self.studio, self.saves = studio, Saves(studio)
        self.catalogue = Catalogue(studio.folder, studio.rules.sources if studio.rules else None)
        self.workers = Worker(self.move_a_bot), Worker(self.autosave, rest=1)
        self.save_trouble: str | None = None
        self._checked: Game | None = None
        """The rules that the lobby last asked about, which are likely to be started next."""
        studio.on_change += [worker.wake for worker in self.workers]

    def routes(self) -> list[BaseRoute]:
        reading = [self.picture, self.log, self.face, self.games, self.saved]
        asking = [self.previews, self.why_not, self.why, self.hint, self.players, self.bots]
        doing = [self.start, self.choose, self.undo, self.take_screen, self.play_on, self.save, self.load]
        return [
            *(get(f"/{handler.__name__}", handler) for handler in reading),
            *(post(f"/{handler.__name__}", handler) for handler in (*asking, *doing)),
        ]

    @contextmanager
    def running(self) -> Iterator[None]:
        for worker in self.workers:
            worker.start()
            worker.wake()
        try:
            yield
        finally:
            for worker in self.workers:
                worker.stop()
            self.autosave()

    @contextmanager
    def playing(self, fields: Fields | None = None) -> Iterator[Match]:
        """The match, under the lock. With `fields`, it must still be at the `version` that the page shows."""
        with self.studio.lock:
            match = self.studio.match
            if match is None:
                raise Refused("No game is in progress.", 409)
            if fields and fields.required("version", int) != self.studio.version:
                raise Refused("The game has moved on.", 409)
            try:
                yield match
            except RulesError as error:
                _terminal.error("%s", error)
                raise Refused(secrecy.fault_words(error, match.state), 422) from None

    # ---- Looking

    def picture(self, fields: Fields) -> Json:
        if self.studio.match is None:
            return {"version": self.studio.version, "game": None}
        with self.playing() as match:
            game = picture(match, answers.stop_in(fields))
            return {"version": self.studio.version, "game": game | {"saveTrouble": self.save_trouble}}

    def log(self, fields: Fields) -> list[Json]:
        with self.playing() as match:
            return answers.log(secrecy.viewpoint(match), fields)

    def face(self, fields: Fields) -> Json:
        with self.playing() as match:
            return answers.face(secrecy.viewpoint(match), fields)

    def previews(self, fields: Fields) -> Json:
        with self.playing(fields) as match:
            return answers.previews(secrecy.viewpoint(match), fields)

    def why_not(self, fields: Fields) -> Json:
        with self.playing(fields) as match:
            return answers.why_not(secrecy.viewpoint(match), fields)

    def why(self, fields: Fields) -> list[Json]:
        with self.playing() as match:
            return answers.why(secrecy.viewpoint(match), fields)

    def hint(self, fields: Fields) -> Json:
        with self.playing(fields) as match:
            state = secrecy.viewpoint(match).at_question.clone()
        try:
            return answers.hint(state, fields)
        except RulesError as error:
            _terminal.error("%s", error)
            raise Refused(secrecy.fault_words(error, state), 422) from None

    # ---- Playing

    def choose(self, fields: Fields) -> Json:
        with self.playing(fields) as match:
            state = secrecy.viewpoint(match).at_question.clone()
            try:
                state.apply(fields.required("option", str))
            except IllegalMove:
                raise Refused("That is not on offer.") from None
            self.leave_divergence(match)
            match.move_to(state)
            return self.changed()

    def undo(self, fields: Fields) -> Json:
        with self.playing(fields) as match:
            earlier = secrecy.before_last_choice(match)
            if earlier is None:
                raise Refused("Nothing can be taken back since the last reveal.", 409)
            self.leave_divergence(match)
            match.move_to(earlier)
            return self.changed()

    def take_screen(self, fields: Fields) -> Json:
        with self.playing(fields) as match:
            match.screen.hand_over(match.state)
            return self.changed()

    def play_on(self, fields: Fields) -> Json:
        """Lets the bots move again after a divergence or a fault."""
        with self.playing(fields) as match:
            self.leave_divergence(match)
            match.move_to(match.state.clone())
            return self.changed()

    def leave_divergence(self, match: Match) -> None:
        if match.divergence:
            self.saves.keep_diverged(match)

    def changed(self) -> Json:
        self.studio.changed()
        return {"version": self.studio.version}

    def move_a_bot(self) -> None:
        """The bot thinks about a clone, outside the lock. If the game has changed by then, its move is dropped."""
        with self.studio.lock:
            match = self.studio.match
            if match is None or (seat := match.state.chooser) is None or match.divergence or match.fault:
                return
            asked, state = match.state, match.state.clone()
        if seat not in match.seating.bots:
            return
        time.sleep(0 if match.seating.humans else _WATCHING_SECONDS)
        fault = None
        try:
            match.seating.move_bot(state)
        except RulesError as error:
            _terminal.error("%s", error)
            fault = error
        with self.studio.lock:
            if self.studio.match is match and match.state is asked:
                match.move_to(state)
                match.fault = fault
                self.changed()

    # ---- Starting and saving

    def games(self, _: Fields) -> Json:
        rules = self.studio.rules
        current = rules and {"title": rules.game.title, "players": rules.game.players}
        return {"current": current, "games": self.catalogue.games()}

    def sources(self, fields: Fields) -> RuleSources:
        """Without a `game`, the rules in force, with whatever the workshop has changed."""
        if game := fields.optional("game", str):
            return self.catalogue.sources(game, fields.texts("expansions"))
        if self.studio.rules is None:
            raise Refused("Pick a game.")
        return self.studio.rules.sources

    def players(self, fields: Fields) -> list[int]:
        report = Report()
        pack = assemble(self.sources(fields), report)
        report.raise_errors()
        return list(pack.player_counts)

    def checked(self, fields: Fields, players: int) -> Game:
        sources = self.sources(fields)
        known = (self.studio.rules and self.studio.rules.game, self._checked)
        game = next((one for one in known if one and (one.sources, one.players) == (sources, players)), None)
        self._checked = game = game or Game(sources, players)
        return game

    def bots(self, fields: Fields) -> Json:
        """An expert may fit one number of players and not another."""
        return bot_names.on_offer(self.checked(fields, fields.required("players", int)))

    def start(self, fields: Fields) -> Json:
        seats = fields.texts("seats")
        game = self.checked(fields, len(seats))
        bot_names.check_seats(seats, game)
        rules = Rules(game.sources, game.compiled())
        seed = fields.optional("seed", int)
        # The seed is large because a small one could be found from the visible cards by brute force.
        match = Match(rules.game.start(secrets.randbits(63) if seed is None else seed), seats)
        kept = self.saves.switch_to(rules, match, _is_forced(fields))
        return {"version": self.studio.version, "kept": kept}

    def saved(self, _: Fields) -> list[Json]:
        return self.saves.listing()

    def save(self, fields: Fields) -> Json:
        with self.studio.lock:
            if self.studio.match is None:
                raise Refused("No game is in progress.", 409)
            return {"file": self.saves.save(self.studio.match, fields.required("name", str), _is_forced(fields))}

    def load(self, fields: Fields) -> Json:
        kept = self.saves.load(fields.required("name", str), _is_forced(fields))
        return {"version": self.studio.version, "kept": kept}

    def autosave(self) -> None:
        before = self.save_trouble
        try:
            self.saves.autosave()
            self.save_trouble = None
        except (Refused, RulesError) as error:
            why = why_unsaved(error)
            self.save_trouble = f"This game is not being saved. {why} Start the studio with another --dir."
        if self.save_trouble != before:
            self.studio.notifier.publish("table")


def _is_forced(fields: Fields) -> bool:
    """The page's `--force`."""
    return bool(fields.optional("replace", bool))
