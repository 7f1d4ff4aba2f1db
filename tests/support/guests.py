"""A studio that shares, in this process and on 127.0.0.1 alone, and its guests."""

import json
import time
from contextlib import contextmanager
from urllib.parse import urlencode

from rulewright.packs.finder import find_sources
from rulewright.web.app import Sharing, listening
from rulewright.web.folder import Folder
from rulewright.web.playtests.archive import Archive
from rulewright.web.sharing.hall import Hall
from rulewright.web.studio import Rules, Studio
from studios import Client, served


class Guest(Client):
    def __init__(self, link):
        start, _, token = link.partition("/#")
        super().__init__(int(start.rpartition(":")[2]), token)

    @property
    def game(self):
        return self.get("picture")["game"]

    @property
    def options(self):
        return [option["id"] for option in (self.game["decision"] or {"options": []})["options"]]

    def choose(self, *options):
        for option in options:
            self.act("choose", option=option)

    def asked(self):
        """The picture, once the bots have made way for this guest or have ended the game."""
        for _ in range(6000):
            if (game := self.game)["decision"] or game["asked"] is None or game["fault"]:
                return game
            time.sleep(0.01)
        raise AssertionError("the bots never finish")


def ask(host, path, status=200, **query):
    """A GET of any of the studio's routes under `/api`."""
    response = host.send("GET", f"/api/{path}?{urlencode(query)}", Authorization=f"Bearer {host.token}")
    assert response.status == status, response.text
    return json.loads(response.text) if "json" in response.headers["content-type"] else response.text


def tell(host, path, status=200, **fields):
    response = host.send("POST", f"/api/{path}", json.dumps(fields), Authorization=f"Bearer {host.token}")
    assert response.status == status, response.text
    return json.loads(response.text)


def guests_of(host, game):
    """The people in the order of their seats, and then whoever watches."""
    return [Guest(one["link"]) for one in ask(host, "sharing/links", game=game)["links"] if one["link"]]


def open_table(host, seats=("human", "human"), **fields):
    game = tell(host, "sharing/open", seats=list(seats), **fields)["game"]
    return game, guests_of(host, game)


@contextmanager
def sharing_studio(folder, pack=None):
    """Gives the designer's client."""
    studio = Studio(Folder(folder))
    if pack:
        studio.open(Rules.compiled(find_sources(pack)))
    with listening(0) as listener:
        hall = Hall(Archive(studio), f"http://127.0.0.1:{listener.getsockname()[1]}/")
        with served(studio, Sharing(hall, listener)) as host:
            host.hall = hall
            yield host


SECRETS = ["aardvark", "zebra", "walrus", "narwhal", "okapi", "quokka"]
MENAGERIE = """
format: 2
game: {id: menagerie, title: Menagerie, players: 2}
resources:
  gold: {start: 1, seen_by: owner}
kinds:
  card: {fields: {rank: number}}
components:
  card:
    aardvark: {rank: 1}
    zebra: {rank: 2}
    walrus: {rank: 3}
    narwhal: {rank: 4}
    okapi: {rank: 5}
    quokka: {rank: 6}
zones:
  deck: {contains: card, seen_by: nobody}
  hand: {per: player, holds: card, seen_by: owner}
  shown: {per: player, holds: card}
  buried: {per: player, holds: card, seen_by: owner}
actions:
  rest: gain 0 gold
  take: draw 1 from deck to hand
  show: |
    choose card in hand "Show which?"
    move card to shown
  sell: gain sum(card.rank for card in hand) gold
  splurge: pay 99 gold
  trip: |
    let card = top(deck)
    require card.rank > 9 "It is {card}."
procedures:
  bury:
    do: |
      simultaneously:
        choose card in hand "Bury which?"
        choose one of "And then?":
          sigh: gain 0 gold
          cheer:
            choose n in 1..2 "How loudly?"
            gain n gold
        move card to buried
phases:
  setup:
    do: |
      shuffle deck
      for player in players: draw 2 from deck to player.hand
  game: {steps: [day, bury, night]}
  day: {turns: {}, actions: [rest, take, show, sell, splurge, trip]}
  night: {turns: {}, actions: [rest, sell]}
scoring:
  lines: {gold: gold, beasts: sum(card.rank for card in hand)}
"""
"""Hands, a deck and a purse that are secret, a simultaneous choice of two or three questions, and a fault."""


def menagerie(folder):
    (folder / "game.yaml").write_text(MENAGERIE)
    return folder


def secrets_in(texts):
    text = " ".join(texts).lower()
    return {name for name in SECRETS if name in text}
