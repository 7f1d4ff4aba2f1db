"""Measures the bundled games beside the first release and two hand-written engines, in one run: `make bench`.

Contestants take turns in short rounds, and each gets the median of its rounds, so that a busy machine slows all alike.
Times are the process's CPU time, and include setting each game up.
"""

import argparse
import json
import os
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
from contestants import BOTS, MEASURES, PLAYERS, copying, game_of, playouts, runs_of, timed
from release import RELEASE, REPOSITORY, unpacked_release
from rulewright.packs.bundled import bundled_packs

CONNECT_FOUR = REPOSITORY / "examples" / "connect-four"
ROUND = 0.25
ROUNDS_OF_COMMANDS = 3
ROUNDS_OF_MCTS = 1
"""One of its games takes up to minutes."""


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


def started_release(variables):
    """A process that runs `contestants.py` on the release."""
    command, environment = [sys.executable, Path(__file__).with_name("contestants.py")], os.environ | variables
    return subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def runs_in(process, measure, pack):
    while True:
        print(measure, pack, file=process.stdin, flush=True)
        yield json.loads(process.stdout.readline())


def compare(measure, release, rival, rounds):
    """One table: each game here and in the release, and beside the rival if there is one."""
    names = list(bundled_packs())
    contestants = {name: runs_of(measure, name) for name in names} | ({"rival": rival} if rival else {})
    rates = race(contestants | {(name, RELEASE): runs_in(release, measure, name) for name in names}, rounds)
    heads = f"{'a second':>12}{'games':>10}{RELEASE:>12}{'games':>10}{'ratio':>8}"
    print(f"\n{measure:18}{heads}{'to rival' * bool(rival):>10}")
    by = 1 if measure in BOTS else 0  # games a second, or else decisions or copies
    ratios = [rates[name][by] / rates[name, RELEASE][by] for name in names]
    for name, ratio in zip(names, ratios, strict=True):
        figures = "".join(f"{rate:12,.0f}{games:10,.2f}" for rate, games in (rates[name], rates[name, RELEASE]))
        beside = f"{rates[name][0] / rates['rival'][0]:9.2f}x" if rival else ""
        print(f"  {name:16}{figures}{ratio:7.2f}x{beside}")
    print(f"  {'geometric mean':60}{geometric_mean(ratios):7.2f}x")
    if rival:
        print(f"  {'Catanatron':16}{rates['rival'][0]:12,.0f}")


def wall_time(*flags):
    command = [sys.executable, "-m", "rulewright", "simulate", "helios", "--players", str(PLAYERS), "--games", "10000"]
    start = time.perf_counter()
    subprocess.run([*command, "--bots", "random", *map(str, flags)], check=True, capture_output=True)
    return time.perf_counter() - start


def commands(page):
    ways = ("--jobs", 1), ("--jobs", 1, "--report", page), ("--jobs", 2)
    rounds = [[wall_time(*flags) for flags in ways] for _ in range(ROUNDS_OF_COMMANDS)]
    print(f"\nThe time with `--report`: {median(report / plain for plain, report, _ in rounds):.2f}x")
    print(f"Two jobs against one: {median(plain / two for plain, _, two in rounds):.2f}x")


def main():
    sys.stdout.reconfigure(line_buffering=True)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--only", nargs="*", default=[*MEASURES, "connect-four", "cards", "start", "commands"])
    options = parser.parse_args()
    rivals = {"playouts": catan_playouts(), "stepping": catan_playouts(), "clone": copying(catan_halfway().copy)}
    with (
        tempfile.TemporaryDirectory() as folder,
        unpacked_release() as variables,
        started_release(variables) as release,
    ):
        for measure in (measure for measure in MEASURES if measure in options.only):
            compare(measure, release, rivals.get(measure), ROUNDS_OF_MCTS if "mcts" in measure else options.rounds)
        if "connect-four" in options.only:
            pair = {"ours": playouts(rulewright.load(CONNECT_FOUR)), "theirs": open_spiel_playouts()}
            ours, theirs = (rate for rate, _ in race(pair, options.rounds).values())
            print(f"\nConnect Four: {ours:,.0f} decisions a second, {ours / theirs:.2f}x OpenSpiel's {theirs:,.0f}")
        for name in bundled_packs() if "cards" in options.only else ():
            pair = {"few": runs_of("playouts", name), "many": playouts(with_unused_cards(name, game_of(name), folder))}
            few, many = (games for _, games in race(pair, options.rounds).values())
            print(f"Time for a game of {name} with ten times the cards: {few / many:.2f}x")
        if "start" in options.only:
            # A child's peak memory starts at its parent's, so this one is too large to start them.
            subprocess.run([sys.executable, Path(__file__).with_name("loading.py"), "games"], check=True)
        if "commands" in options.only:
            commands(Path(folder, "report.html"))


if __name__ == "__main__":
    main()
