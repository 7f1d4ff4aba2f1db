"""The terminal's drawing of the table, as a string."""

from rulewright.engine import State
from rulewright.engine.observation import seat_name
from rulewright.text_view.log_text import print_result
from rulewright.text_view.table_text import print_table
from rulewright.text_view.typesetting import new_console, plain


def rendered(state: State, seat: int) -> str:
    console, table = new_console(), state.observe(1 << seat)
    with console.capture() as captured:
        print_table(console, table, table.all_seats, {})
        if (decision := state.decision) is None:
            print_result(console, state)
        elif decision.player == seat:
            console.print(plain(f"{seat_name(seat)}: {decision.prompt}"))
    return captured.get()
