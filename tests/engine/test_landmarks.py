"""On a grid under `display.landmarks`, options go by the pieces that lie there."""

import pytest

import rulewright

RULES = """
format: 2
game: {id: village, players: 1}
kinds: {house: {}, secret: {seen_by: nobody}}
components:
  house: {mill: {label: Mill}, hut: {label: hut, copies: 12}}
zones: {stock: {contains: hut}, spare: {contains: secret, seen_by: nobody}}
boards:
  land: {SHAPE, radius: 6}
  road: {shape: track, length: 3}
display: {landmarks: [LISTED]}
phases:
  game:
    do: |
      move mill to land[0, 0]
      move top(stock) to land[1, 0]
      move top(stock) to land[0, -2]
      EFFECT
"""


@pytest.fixture
def labels(tmp_path):
    def after(*effect, shape="shape: square", listed="land"):
        text = RULES.replace("SHAPE", shape).replace("LISTED", listed).replace("EFFECT", "\n      ".join(effect))
        (tmp_path / "game.yaml").write_text(text)
        return {option.id: option.label for option in rulewright.load(tmp_path).start(1).decision.options}

    return after


def test_a_cell_goes_by_the_neighbour_with_the_fewest_namesakes(labels):
    assert labels("choose cell in [land[0, -1], land[2, 0], land[0, 0], land[5, 5]]") == {
        "0,-1": "north of the Mill",
        "2,0": "east of the hut (2nd from the top)",
        "0,0": "at the Mill",
        "5,5": "land (5,5)",
    }


@pytest.mark.parametrize(
    ("orientation", "bearings"),
    [("flat", ["south", "south-west", "north-west"]), ("pointy", ["south-east", "south-west", "west"])],
)
def test_hexes_lie_as_they_are_drawn(labels, orientation, bearings):
    choice = "choose cell in [land[0, 1], land[-1, 1], land[-1, 0]]"
    found = labels(choice, shape=f"shape: hex, orientation: {orientation}")
    assert list(found.values()) == [f"{bearing} of the Mill" for bearing in bearings]


def test_namesakes_are_counted_from_the_top_and_then_from_the_left(labels):
    found = labels("for x in -4..5: move top(stock) to land[x, 3]", "choose piece in land.pieces")
    ordinals = ["1st", "2nd", "3rd", *(f"{number}th" for number in range(4, 13))]
    huts = ["0,-2", "1,0", *(f"{x},3" for x in range(-4, 6))]
    expected = {f"hut@{cell}": f"hut ({ordinal} from the top)" for cell, ordinal in zip(huts, ordinals, strict=True)}
    assert found == {"mill": "Mill", **expected}


def test_an_authors_label_uses_landmarks_too(labels):
    found = labels('choose cell in [land[-1, 0], land[0, 1]] as "{cell}, near the {first(land.pieces, 2)}"')
    assert found["-1,0"] == "west of the Mill, near the hut (1st from the top) and Mill"


def test_a_hidden_piece_is_no_landmark(labels):
    assert labels("move top(spare) to land[4, 4]", "choose cell in [land[4, 5], land[0, 1]]")["4,5"] == "land (4,5)"


def test_other_grids_keep_their_coordinates(labels):
    assert labels("choose cell in [land[-1, 0], land[0, 1]]", listed="")["-1,0"] == "land (-1,0)"


def test_only_a_grid_can_have_landmarks(labels):
    with pytest.raises(rulewright.RulesError, match="no square or hex board named `road`"):
        labels("pass", listed="road")
