"""`choose ... as "words"` labels each option, and leaves its id alone."""

import rulewright

RULES = """
format: 2
game: {id: labels, players: 1}
resources: {gold: {}}
phases:
  game:
    do: |
      may choose n in 1..2 "Dig?" as "{n} days, for {3 * n} gold": gain 3 * n gold
"""


def test_options_have_the_authors_words(tmp_path):
    (tmp_path / "game.yaml").write_text(RULES)
    state = rulewright.load(tmp_path).start(1)
    labels = {option.id: option.label for option in state.decision.options}
    assert labels == {"1": "1 days, for 3 gold", "2": "2 days, for 6 gold", "no": "No"}
    state.apply("2")
    assert "Player 1: Dig? 2 days, for 6 gold" in map(str, state.log())
