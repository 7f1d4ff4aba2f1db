"""The terminal's drawing of the table, as a string."""

from rulewright.cli.common import out, plain
from rulewright.cli.table.holdings import print_table
from rulewright.cli.table.summary import print_result
from rulewright.engine.observation import seat_name
from rulewright.engine.state import State


def picture(state: State, seat: int) -> str:
    sight = state._session.sight(seat)
    with out.capture() as captured:
        print_table(sight, sight.all_seats, {})
        if (decision := state.decision) is None:
            print_result(state)
        elif decision.player == seat:
            out.print(plain(f"{seat_name(seat)}: {decision.prompt}"))
    return captured.get()
