"""Ties the options of a decision, and the news, to the pieces and places on the table."""

from rulewright.engine import Answer, AnyTimeAction, Decision
from rulewright.engine.observation import PieceHandle
from rulewright.presentation.moves import Move
from rulewright.web.json_routes import Json
from rulewright.web.table.news import News


class Marks:
    """Says what a click on a piece or place does: it picks among `options`, or sends `ask` to learn why it cannot."""

    def __init__(self, decision: Decision | None, news: News) -> None:
        self._decision, self.news = decision, news
        self._form = decision.question.form if decision else None
        self._pieces: dict[int, list[str]] = {}
        self.places: dict[int, list[str]] = {}
        """The ids of the options that each place is, or is part of."""
        self.in_mind: int | None = None
        """The cell for which a piece is being turned."""
        for option_id, value in decision.answers.items() if decision else ():
            if (piece := piece_of(self._form, value)) is not None:
                self._pieces.setdefault(piece, []).append(option_id)
            elif value is not None and not isinstance(value, AnyTimeAction) and self._form in ("place", "line"):
                for place in value if self._form == "line" else [value]:
                    self.places.setdefault(place, []).append(option_id)

    def on_piece(self, piece: int) -> Json:
        return self._mark(self._pieces, "piece", piece) | _told(self.news.pieces.get(piece))

    def on_place(self, place: int) -> Json:
        mark = self._mark(self.places, "place", place) | _told(self.news.places.get(place))
        return mark | {"isInMind": True} if place == self.in_mind else mark

    def on_key(self, member: str | None) -> Json:
        """Where there is a board for each member of an enum, it stands for that member."""
        return self._chosen_as("name", member)

    def on_seat(self, seat: int) -> Json:
        return self._chosen_as("player", seat)

    def _chosen_as(self, form: str, value: object) -> Json:
        answers = self._decision.answers if self._decision and self._form == form and value is not None else {}
        options = [option for option, answer in answers.items() if answer == value]
        return {"options": options} if options else {}

    def _mark(self, options: dict[int, list[str]], form: str, value: int) -> Json:
        if value in options:
            return {"options": options[value]}
        if self._decision and form == self._form:
            return {"ask": self._decision.spellings(value)[-1]}
        return {}


def _told(move: Move | None) -> Json:
    return {"news": {"seat": move.seat, "words": move.headline}} if move and move.seat is not None else {}


def piece_of(form: object, value: Answer) -> PieceHandle | None:
    """The piece that an option is, or the card that grants it."""
    if isinstance(value, AnyTimeAction):
        return value.piece
    piece: PieceHandle | None = value if form == "piece" else value[1] if form == "action" and value else None
    return piece
