"""Starts `serve --share` on 127.0.0.1, seats four guests at each of 20 tables, and times the answers to their moves.

python tests/benchmarks/shared_tables.py [PACK] [--tables 20] [--think 5] [--seconds 60]

Each guest does what the page does: it waits for news, fetches its picture, thinks, and chooses at random. A move is
answered when its player has the picture that follows from it. The tables first play different numbers of moves
untimed, so that all stages of a game are measured.

On a busy machine the clock mostly shows the wait for a core. So one row counts only the CPU time that the server spent,
on any table, while a move was waiting for its answer.
"""

import argparse
import asyncio
import math
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path

import httpx
import psutil

from rulewright.engine import Game
from rulewright.packs.finder import find_sources
from rulewright.presentation.seating import HUMAN
from rulewright.web.folder import Folder
from rulewright.web.playtests.archive import Archive
from rulewright.web.sharing import links
from rulewright.web.studio import Studio

SEATS, TARGET_MS = 4, 200


def lay_tables(folder, pack, count):
    """Writes games that are under way, as an earlier run of the server would have left them, and gives their links."""
    game, archive, tables = Game(find_sources(pack), SEATS), Archive(Studio(Folder(folder))), []
    for number in range(count):
        state, dice, options = game.start(number), random.Random(number), []
        while state.decision:
            options.append(dice.choice(list(state.decision.answers)))
            state.apply(options[-1])
        state = game.start(number)
        for option in options[: int(0.9 * len(options) * number / count)]:
            state.apply(option)
        record = archive.new(game.id)
        record.start(state, [HUMAN] * SEATS, is_shared=True)
        tokens = {f"p{seat + 1}": links.new_token() for seat in range(SEATS)}
        links.write_links(record, tokens)
        tables.append(list(tokens.values()))
    return tables


def cpu_seconds(process):
    return sum(process.cpu_times()[:2])


class Guest:
    def __init__(self, client, table, times, think, server):
        self.client, self.table, self.times, self.think, self.server = client, table, times, think, server
        self.picture, self.news, self.dice = None, asyncio.Event(), random.Random(id(self))

    async def ask(self, path, body=None):
        response = await self.client.request("POST" if body else "GET", path, json=body)
        return response.raise_for_status().json()

    def take(self, picture):
        self.picture = max(self.picture, picture, key=lambda one: one["version"])

    async def follow(self):
        number = (await self.ask("notifications"))["number"]
        while True:
            update = await self.ask(f"notifications?after={number}")
            number = update["number"]
            if update["topics"]:
                self.take(await self.ask("table/picture"))
                self.news.set()
                if self.table.get("mover") not in (None, self):
                    self.times["the others have their pictures"].append(time.perf_counter() - self.table["moved"])

    async def play(self):
        while True:
            self.news.clear()
            if not (decision := self.picture["game"]["decision"]):
                await self.news.wait()
                continue
            move = {"option": self.dice.choice(decision["options"])["id"], "version": self.picture["version"]}
            await asyncio.sleep(self.dice.expovariate(1 / self.think))
            self.table.update(mover=self, moved=(start := time.perf_counter()))
            spent = cpu_seconds(self.server)
            self.take(await self.ask("table/choose", move))
            self.times["its player has the new picture"].append(time.perf_counter() - start)
            self.times["the same, in the server's CPU"].append(cpu_seconds(self.server) - spent)


async def measure(address, tables, server, think, seconds):
    times, guests = defaultdict(list), []
    async with AsyncExitStack() as stack:
        for tokens in tables:
            table = {}
            for token in tokens:
                headers = {"Authorization": f"Bearer {token}"}
                client = httpx.AsyncClient(
                    base_url=address, headers=headers, timeout=120, trust_env=False, verify=False
                )
                guests.append(guest := Guest(await stack.enter_async_context(client), table, times, think, server))
                guest.picture = await guest.ask("table/picture")
        before = cpu_seconds(server)
        tasks = [asyncio.create_task(work()) for guest in guests for work in (guest.follow, guest.play)]
        failed, _ = await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
        spent = cpu_seconds(server) - before
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in failed:
        task.result()
    return times, spent


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("pack", nargs="?", default="helios")
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--think", type=float, default=5, help="the mean seconds over a decision")
    parser.add_argument("--seconds", type=float, default=60)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        tables = lay_tables(Path(folder), given.pack, given.tables)
        with socket.create_server(("127.0.0.1", 0)) as free:
            where = f"127.0.0.1:{free.getsockname()[1]}"
        command = [sys.executable, "-m", "rulewright", "serve", "--share", where, "--dir", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
            try:
                assert process.stdout.readline(), "the server did not start"
                server = psutil.Process(process.pid)
                times, spent = asyncio.run(measure(f"http://{where}/api/", tables, server, given.think, given.seconds))
                memory = server.memory_info().rss / 2**20
            finally:
                process.terminate()
    moves = len(times["its player has the new picture"])
    print(f"{given.pack}: {given.tables} tables of {SEATS}, {moves} moves in {given.seconds:g} s")
    print(f"{'ms until':32} median    95%   most")
    for label, seconds in times.items():
        median, high, most = (1000 * sorted(seconds)[math.ceil(share * len(seconds)) - 1] for share in (0.5, 0.95, 1))
        print(f"{label:32} {median:6.0f} {high:6.0f} {most:6.0f}")
    print(f"The target is {TARGET_MS} ms at 95% for the player's own picture.")
    print(f"The server: {1000 * spent / moves:.0f} ms of CPU for a move with its {SEATS} pictures, ", end="")
    print(f"{spent / given.seconds:.0%} of a core, {memory:.0f} MB. Load average: {psutil.getloadavg()[0]:.1f}.")


if __name__ == "__main__":
    main()
