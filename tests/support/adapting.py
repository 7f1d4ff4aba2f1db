"""What the tests of the adapters share."""

import random
from textwrap import dedent

from packs import EXAMPLES, GAMES, RULES

BUNDLED = [game.name for game in GAMES if game.path.is_relative_to(RULES)]
KUHN = EXAMPLES / "kuhn-poker"

SEALED_BIDS = """
    state:
      bid: {per: player, start: 0, seen_by: owner}
      open: 0
    phases:
      game:
        do: |
          for player in players:
            as player:
              choose n in 1..2 "Bid?" secretly
              bid = n
          for player in players:
            as player:
              choose n in 1..2 "Raise?"
              open += n
              bid = 0
          choose n in 1..2 "Last?"
"""


def miniature(folder, text, players=2):
    path = folder / "game.yaml"
    path.write_text(f"format: 2\ngame: {{id: case, title: Case, players: {players}}}\n{dedent(text)}")
    return folder


def random_states(game, seed):
    """Yields the one OpenSpiel state at each of its nodes, and at its end."""
    state, dice = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        yield state
        state.apply_action(dice.choice(state.legal_actions()))
    yield state


def every_state(state):
    yield state
    for action in state.legal_actions():
        yield from every_state(state.child(action))


def offered(state):
    return [state.action_to_string(action) for action in state.legal_actions()]


def seen(state, seat):
    entries = zip(state.get_game().observation_names, state.observation_tensor(seat), strict=True)
    return {name: value for name, value in entries if value}


def after(state, *words):
    for word in words:
        state = state.child(state.string_to_action(word))
    return state
