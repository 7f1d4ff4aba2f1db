"""The terminal can draw every pack, and take every option."""

import pytest

from packs import ALL_RULES, random_game
from rulewright.cli.common import out
from rulewright.cli.table.holdings import print_marked_boards, print_table
from rulewright.cli.table.menu import Menu

DECISIONS_BETWEEN_TABLES = 15
WIDTH = 80


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_a_game_can_be_drawn_and_typed(rules, monkeypatch):
    monkeypatch.setattr(out, "_width", WIDTH)
    game = rules.tables()[-1].game
    for number, state in enumerate(random_game(game, 2)):
        if state.over:
            break
        menu, seat = Menu(state.decision), state.decision.player
        assert [menu.meant(key) for key in menu.keys] == [[option.id] for option in state.decision.options]
        with out.capture() as capture:
            menu.print()
            if number % DECISIONS_BETWEEN_TABLES == 0:
                print_table(state._session.sight(seat), [seat], menu.marked)
                print_marked_boards(state._session.sight(seat), menu.marked)
        assert f"Player {seat + 1}: " in capture.get()
        assert "…" not in capture.get()
