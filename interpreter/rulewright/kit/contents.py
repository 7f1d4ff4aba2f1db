"""What is in the box: every copy of every piece, the boards, and the player boards."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from rulewright.diagnostics import Diagnostic, Report, Span
from rulewright.engine import Game
from rulewright.engine.observation import PieceHandle, PlaceHandle
from rulewright.faces import Drawing, Faces
from rulewright.faces.boards import BoardFace, board_face, is_printed
from rulewright.faces.content import style_of
from rulewright.faces.drawing import texts_in
from rulewright.faces.fonts import font_to_get
from rulewright.faces.mats import Mat, mat
from rulewright.faces.sizes import is_die, is_plain
from rulewright.model.declarations import Component, Kind


@dataclass(frozen=True)
class Lot:
    """Pieces that are all alike."""

    component: Component
    seat: int | None
    """Whose they are, if each player has a set."""
    copies: int


class Contents:
    def __init__(self, game: Game) -> None:
        self.game, self.model, self.faces = game, game.model, Faces(game.model)
        self.table = game.blank().observe(0)
        self.report: Report = self.faces.report

    @cached_property
    def seats(self) -> dict[PieceHandle, int | None]:
        """A piece is marked as a player's if all of its kind start with the players. Else they mix, and look alike."""
        table = self.table
        owners = {piece: table.zone_owner(table.place_of(piece)) for piece in table.pieces()}
        shared = {table.kind(piece) for piece, owner in owners.items() if owner is None}
        return {piece: None if table.kind(piece) in shared else owner for piece, owner in owners.items()}

    @cached_property
    def lots(self) -> list[Lot]:
        """Kind by kind, and in a kind player by player."""
        counts = Counter((self.table.component(piece), seat) for piece, seat in self.seats.items())
        kinds = {kind: place for place, kind in enumerate(self.model.kinds.values())}
        places = {component: place for place, component in enumerate(self.model.components.values())}
        lots = [Lot(component, seat, copies) for (component, seat), copies in counts.items() if component]
        return sorted(lots, key=lambda lot: (kinds[lot.component.kind], lot.seat or 0, places.get(lot.component, 0)))

    def sides(self, component: Component, seat: int | None) -> list[tuple[Drawing, Drawing]]:
        return self.faces.sides(component, seat, component.kind in self._hidden_kinds)

    @cached_property
    def _hidden_kinds(self) -> set[Kind]:
        return {self.table.kind(piece) for piece in self.table.pieces() if self.table.can_be_hidden(piece)}

    def is_printed(self, component: Component) -> bool:
        """Dice and plain tokens are gathered instead, unless the pack gives them a size or a picture."""
        style, kind = style_of(self.faces.palette, component), component.kind
        if style.is_printed is not None:
            return style.is_printed
        is_token = self.faces.size(kind).form == "round" and is_plain(self.model, kind)
        return not is_die(self.model, kind) and bool(not is_token or style.size or style.at("picture"))

    @cached_property
    def boards(self) -> dict[PlaceHandle, BoardFace]:
        found = {}
        for board in (one for one in self.model.boards if is_printed(self.faces, one)):
            for handle in self.table.places_in(board):
                place = self.table.place(handle)
                seat = place.holder if board.holder in ("player", "team") else None
                found[handle] = board_face(self.faces, board, seat, place.key)
        return found

    @cached_property
    def mats(self) -> dict[int | None, Mat]:
        """By seat, and under None the table's."""
        return {seat: found for seat in (*self.table.all_seats, None) if (found := mat(self.faces, seat))}

    def check_all(self) -> None:
        """Raises the errors of every piece and board."""
        for lot in self.lots:
            for sides in self.sides(lot.component, lot.seat):
                for side in sides:
                    self.check(side, lot.component.span)
        for place, board in self.boards.items():
            self.check(board.drawing, (self.table.place(place).zone or self.model).span)
        for one in self.mats.values():
            self.check(one.drawing, self.model.span)
        self.report.raise_errors()

    def check(self, drawing: Drawing, where: Span) -> None:
        """Reports the characters that no font has, once for each font to get; and text that does not fit."""
        for text in texts_in(drawing.items):
            if text.font.file is None and (wanted := font_to_get(text.text[0])) not in self._missing_fonts:
                self._missing_fonts.add(wanted)
                message = f"No font on this machine has the character `{text.text[0]}` (U+{ord(text.text[0]):04X})."
                hint = f"Install the font {wanted}, or put its file in a folder `fonts` in the pack."
                self.report.error(where, "missing-font", message, hint)
        if drawing.is_cut_short:
            message = "This does not fit even in the smallest type, so the end is left to the rules pages."
            hint = "Shorten it, or give a larger `size` under `display.faces`."
            self.report.add(Diagnostic("text-overflow", message, where, hint, severity="warning"))

    @cached_property
    def _missing_fonts(self) -> set[str]:
        return set()
