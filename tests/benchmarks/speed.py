"""Measures the bundled games beside two hand-written engines, in one run: `make bench`.

Contestants take turns in short rounds, and each gets the median of its rounds, so that a busy machine slows all alike.
Times are the process's CPU time, and include setting each game up.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import count
from pathlib import Path
from statistics import geometric_mean, median

import pyspiel
from catanatron import Color, RandomPlayer
from catanatron import Game as Catan

import rulewright
from rulewright.packs.bundled import bundled_packs

CONNECT_FOUR = Path(__file__).parents[2] / "examples" / "connect-four"
PLAYERS = 4
ROUND = 0.25
COPIES = 200


def asked_in(state):
    """How many decisions of a finished game `apply` would have been needed for. A playout does not find that out."""
    past, asked = state.clone(), 0
    while past.length:
        past.rewind(past.length - 1)
        asked += past.is_asked
    return asked


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return result, time.process_time() - start


def playouts(game):
    def play(seed):
        state = game.start(seed)
        state.playout(seed)
        return state

    for seed in count():
        state, seconds = timed(play, seed)
        yield asked_in(state), seconds


def stepping(game):
    def play(seed):
        state, chance, decisions = game.start(seed), random.Random(seed), 0
        while not state.over:
            state.apply(chance.choice(state.decision.options).id)
            decisions += 1
        return decisions

    return (timed(play, seed) for seed in count())


def copying(copy):
    def copy_often():
        for _ in range(COPIES):
            copy()
        return COPIES

    return (timed(copy_often) for _ in count())


def halfway(game):
    state = game.start(0)
    state.playout(0)
    for _ in range(asked_in(state) // 2):
        state.undo()
    return state


def new_catan(seed):
    return Catan([RandomPlayer(colour) for colour in list(Color)[:PLAYERS]], seed=seed + 1)


def catan_playouts():
    def play(seed):
        game = new_catan(seed)
        game.play()
        return len(game.state.actions)

    return (timed(play, seed) for seed in count())


def catan_halfway():
    game = new_catan(0)
    game.play()
    game, actions = new_catan(0), len(game.state.actions)
    while len(game.state.actions) < actions // 2 and game.winning_color() is None:
        game.play_tick()
    return game.state


def open_spiel_playouts():
    game, chance = pyspiel.load_game("connect_four"), random.Random(0)

    def play():
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
        return state.move_number()

    return (timed(play) for _ in count())


def with_unused_cards(name, game, folder):
    """Ten times the components: each that has an ability or an effect is copied, under new ids, and left in the box."""
    model = game.model
    cards = [
        one
        for one in model.components.values()
        if one.placements and (one.routines or "ability" in str(one.node.plain()))
    ]
    components, patch = defaultdict(dict), {}
    for number in range(9 * len(model.components)):
        card = cards[number % len(cards)]
        components[card.kind.id][f"{card.id}_spare_{number}"] = card.node.plain() | {"copies": "1"}
    # A zone that `contains` a kind would deal them, so it gets the list of what it has now.
    for zone, node in model.pack.section("zones").items():
        for kind in (kind for kind in model.kinds.values() if any(one.id in components for one in kind.family)):
            contents = patch.get(f"zones.{zone}.contains") or [
                part.strip() for item in node.items_at("contains") for part in item.text.split(",")
            ]
            if kind.id in contents:
                at = contents.index(kind.id)
                patch[f"zones.{zone}.contains"] = [
                    *contents[:at],
                    *(one.id for one in kind.all_components),
                    *contents[at + 1 :],
                ]
    header = {"id": "spares", "extends": name}
    path = Path(folder, f"{name}-spares.yaml")
    path.write_text(json.dumps({"format": 2, "expansion": header, "components": components, "patch": patch}))
    larger = rulewright.load(name, PLAYERS, [path])
    ends = [one.start(0) for one in (game, larger)]
    for state in ends:
        state.playout(0)
    assert ends[0].breakdown == ends[1].breakdown, f"the added cards changed {name}"
    return larger


def race(contestants, rounds):
    """Each contestant's decisions, or copies, a second; and its games a second."""
    rates = defaultdict(list)
    for _ in range(rounds):
        for key, runs in contestants.items():
            done = games = seconds = 0
            while seconds < ROUND:
                decisions, spent = next(runs)
                done, games, seconds = done + decisions, games + 1, seconds + spent
            rates[key].append((done / seconds, games / seconds))
    return {key: tuple(map(median, zip(*found, strict=True))) for key, found in rates.items()}


def wall_time(jobs):
    command = [sys.executable, "-m", "rulewright", "simulate", "helios", "--players", str(PLAYERS), "--games", "3000"]
    start = time.perf_counter()
    subprocess.run([*command, "--jobs", str(jobs)], check=True, capture_output=True)
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--only", nargs="*", default=["playouts", "stepping", "clone", "cards", "jobs"])
    options = parser.parse_args()
    games = {name: rulewright.load(name, PLAYERS) for name in bundled_packs()}
    contestants = {
        "catanatron": catan_playouts(),
        "catanatron's copy": copying(catan_halfway().copy),
        "open_spiel": open_spiel_playouts(),
        "connect-four": playouts(rulewright.load(CONNECT_FOUR)),
    }
    with tempfile.TemporaryDirectory() as folder:
        measures = {
            "playouts": lambda name: playouts(games[name]),
            "stepping": lambda name: stepping(games[name]),
            "clone": lambda name: copying(halfway(games[name]).clone),
            "cards": lambda name: playouts(with_unused_cards(name, games[name], folder)),
        }
        contestants |= {
            (key, name): make(name) for key, make in measures.items() if key in options.only for name in games
        }
    rates = race(contestants, options.rounds)

    def table(title, measure, rival):
        print(f"\n{title:44}{'a second':>10}{'games':>9}{'ratio':>8}")
        rows = {key[1]: rate for key, rate in rates.items() if key[0] == measure} or {measure: rates[measure]}
        for name, (rate, per_game) in {rival: rates[rival], **rows}.items():
            played = "" if measure == "clone" else f"{per_game:,.0f}"
            print(f"  {name:42}{rate:10,.0f}{played:>9}{rate / rates[rival][0]:7.2f}x")
        if len(rows) > 1:
            print(f"  {'geometric mean':61}{geometric_mean(rate for rate, _ in rows.values()) / rates[rival][0]:7.2f}x")

    table("Connect Four playouts: decisions", "connect-four", "open_spiel")
    for measure, title, rival in (
        ("playouts", "Random playouts: decisions", "catanatron"),
        ("stepping", "Through `decision` and `apply`: decisions", "catanatron"),
        ("clone", "Copies of a game at its middle", "catanatron's copy"),
    ):
        if measure in options.only:
            table(title, measure, rival)
    if {"cards", "playouts"} <= set(options.only):
        print("\nTime for a decision with ten times the cards")
        for name in games:
            print(f"  {name:61}{rates['playouts', name][0] / rates['cards', name][0]:7.2f}x")
    if "jobs" in options.only:
        print(f"\n{'Two jobs against one, for the whole command':63}{wall_time(1) / wall_time(2):7.2f}x")


if __name__ == "__main__":
    main()
