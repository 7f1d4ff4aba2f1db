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


def test_a_yes_shows_the_text_of_the_one_card_that_the_question_names(tmp_path):
    (tmp_path / "game.yaml").write_text("""
format: 2
game: {id: labels, players: 1}
kinds: {card: {}}
components: {card: {well: {text: Draw water.}, mill: {text: Grind corn.}}}
zones: {played: {contains: card}}
phases:
  game:
    do: |
      may "Use the {well}?": pass
      may "Use the {well} and the {mill}?": pass
      may "Use the {well}? Draw water.": pass
""")
    state = rulewright.load(tmp_path).start(1)
    for details in (["Draw water.", ""], ["", ""], ["", ""]):
        assert [option.detail for option in state.decision.options] == details
        state.apply("no")


def test_others_read_the_plain_name_of_a_cell_whose_label_tells_a_secret(tmp_path):
    (tmp_path / "game.yaml").write_text("""
format: 2
game: {id: labels, players: 2}
resources: {gold: {start: 7, seen_by: owner}}
boards: {road: {shape: track, length: 2}}
phases:
  game:
    do: |
      choose cell in road "Go where?" as "{cell}, with {gold} gold"
""")
    state = rulewright.load(tmp_path).start(1)
    state.apply("2")
    assert "Player 1: Go where? space 2, with 7 gold" in map(str, state.log(0b01))
    assert "Player 1: Go where? space 2" in map(str, state.log(0b10))
