"""One seeded game of each pack, as its log tells it. A change to the rules or their wording shows up as a diff."""

import os
from pathlib import Path

import pytest

from packs import GAMES, OWN_EXPANSIONS, finished_game

FOLDER = Path(__file__).parent / "transcripts"
SEED = 1
INDENTS = {"phase": "\n# ", "turn": "", "choice": "  ", "change": "    "}
TRANSCRIBED = [*GAMES, *OWN_EXPANSIONS]


def transcript(rules):
    game = rules.tables()[0].game
    state = finished_game(game, SEED)
    lines = [f"{rules}, played by {game.players} at random from seed {SEED}"]
    lines += [f"{INDENTS[line.tone]}{line}" for line in state.log()]
    lines += ["\n# Result", *(f"{name}: {points}" for name, points in state.breakdown.items())]
    lines += [
        f"scores: {state.scores}",
        f"winners: {', '.join(f'Player {seat + 1}' for seat in state.winners) or 'none'}",
    ]
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("rules", TRANSCRIBED, ids=str)
def test_a_game_goes_as_its_transcript(rules):
    path, text = FOLDER / f"{rules}.txt", transcript(rules)
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        path.write_text(text, encoding="utf-8", newline="\n")
    assert path.exists(), "run `make transcripts`"
    assert text.splitlines() == path.read_text(encoding="utf-8").splitlines(), "if intended, run `make transcripts`"


def test_every_transcript_has_its_pack():
    assert {path.stem for path in FOLDER.glob("*.txt")} <= set(map(str, TRANSCRIBED))
