"""Shared tables: what guests can do, and all that they cannot."""

import json
import re
import socket
from collections import namedtuple
from itertools import cycle, islice
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from starlette.routing import Mount, Route

from guests import SECRETS, Guest, ask, guests_of, menagerie, open_table, secrets_in, sharing_studio, tell
from packs import EXAMPLES
from rulewright.engine import Game
from rulewright.packs.finder import find_sources
from rulewright.presentation import lanes
from rulewright.web import app
from rulewright.web.sharing import addresses, guest_app, hall
from rulewright.web.sharing.addresses import Address, BadAddress
from rulewright.web.sharing.guest_routes import FAULT
from running import run
from studios import TOKEN, studio_client

SEED = 918273645
STATIC = Path(app.__file__).with_name("static")
FOR_ANYONE = {"GET /", "GET /static/{name:path}"}
FOR_WATCHERS = {
    "GET /api/notifications", "GET /api/table/picture", "GET /api/table/log", "POST /api/table/why",
    "POST /api/table/note", "GET /api/table/face",
}  # fmt: skip
FOR_SEATS = FOR_WATCHERS | {
    f"POST /api/table/{name}" for name in ("choose", "undo", "consent", "play_on", "why_not", "hint", "previews")
}
"""Before a route is added to these, `everything_said_to` must ask it, so that the tests of secrets cover it."""


@pytest.fixture(scope="module", autouse=True)
def no_limit_of_rate():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hall, "BURST", 10**6)
        patch.setattr(guest_app, "STRANGERS_BURST", 10**6)
        yield


@pytest.fixture(scope="module")
def host(tmp_path_factory, no_limit_of_rate):
    folder = tmp_path_factory.mktemp("studio")
    with sharing_studio(folder, menagerie(tmp_path_factory.mktemp("menagerie"))) as host:
        yield host


def routes_of(routes, start=""):
    """Each as its method and path. A mounted app that has no routes, such as the static files, is any path in it."""
    for route in routes:
        if isinstance(route, Mount) and route.routes:
            yield from routes_of(route.routes, start + route.path)
        elif isinstance(route, Mount):
            yield f"GET {start}{route.path}/{{name}}"
        else:
            assert isinstance(route, Route), "this test must learn to walk such a route"
            yield from (f"{one} {start}{route.path}" for one in route.methods or ("GET", "POST") if one != "HEAD")


def status_of(client, route, token):
    method, path = re.sub(r"\{[^}]*\}", "x", route).split()
    fields = {"version": 0, "text": "A note", "name": "gold"}
    body = json.dumps(fields) if method != "GET" else None
    return client.send(method, f"{path}?token={token}", body, Authorization=f"Bearer {token}").status


# ---- Who may ask what


def test_every_route_refuses_whoever_should_not_have_it(host):
    game, (seat, gone, watcher) = open_table(host)
    tell(host, "sharing/withdraw", game=game, roles=["p2"])
    studios = set(routes_of(host.app.routes))
    guests = set(routes_of(guest_app.create_guest_app(host.hall, STATIC).routes))
    assert guests == FOR_ANYONE | FOR_SEATS
    assert len(studios - guests) > 30
    for route in studios | guests:
        for token in (seat.token, watcher.token):
            assert status_of(host, route, token) == 403, route
        if route.startswith(("GET /static/", "GET / ")) or route in FOR_ANYONE:
            continue
        for token in ("", "wrong", gone.token, TOKEN):
            assert status_of(seat, route, token) == 403, route
        for guest, allowed in ((seat, FOR_SEATS), (watcher, FOR_WATCHERS)):
            assert (status_of(guest, route, guest.token) in (403, 404, 405)) == (route not in allowed), route


def test_guests_get_the_code_of_their_page_and_no_other_file(host):
    _, (seat, *_) = open_table(host)
    page = seat.send("GET", "/")
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert "set-cookie" not in page.headers
    wanted, needed = [STATIC.parent / name for name in re.findall(r'"(static/[^"]+)"', page.text)], set()
    while wanted:
        if (path := wanted.pop().resolve()) not in needed:
            needed.add(path)
            response = seat.send("GET", f"/static/{path.relative_to(STATIC).as_posix()}")
            assert response.status == 200, path
            wanted += [path.parent / name for name in re.findall(r'(?:from|import) "([^"]+\.\w+)";', response.text)]
    assert len(needed) > 15
    closed = [path for name in ("workshop", "playtests") for path in (STATIC / name).iterdir()]
    for name in (*(path.relative_to(STATIC).as_posix() for path in closed), "index.html", "../app.py", "%2e%2e/app.py"):
        assert seat.send("GET", f"/static/{name}", Authorization=f"Bearer {seat.token}").status == 403


def test_a_link_leads_to_its_own_seat_at_its_own_table(host):
    (game, (first, second, _)), (_, (other, *_)) = open_table(host), open_table(host)
    assert len({first.token, second.token, other.token}) == 3
    assert len(bytes.fromhex(first.token)) >= 16
    second.act("choose", 409, option="rest", seat=0)
    assert second.get("picture", seat=0, game=game)["game"]["people"] == [1]
    first.choose("rest")
    assert (first.options, bool(second.options), other.game["stops"]) == ([], True, 0)


def test_a_withdrawn_link_stops_and_a_new_one_has_the_seat(host):
    game, (first, second, _) = open_table(host)
    before = first.game
    tell(host, "sharing/withdraw", game=game, roles=["p1"])
    first.post("choose", 403, option="rest", version=0)
    tell(host, "sharing/renew", game=game, roles=["p1"])
    first.post("choose", 403, option="rest", version=0)
    renewed, same, _ = guests_of(host, game)
    assert (renewed.game, same.token) == (before, second.token)
    tell(host, "sharing/renew", 404, game=game, roles=["p3"])
    tell(host, "sharing/renew", 404, game=f"../playtests/{game}", roles=["p1"])


def test_requests_have_limits_of_size_and_rate(host, monkeypatch):
    _, (first, *_) = open_table(host)
    first.post("note", 413, text="x" * guest_app.MOST_BYTES)
    first.post("note", 400, text="x" * 2001)
    monkeypatch.setattr(hall, "BURST", 45)
    monkeypatch.setattr(hall, "PER_SECOND", 0.001)
    _, (first, second, _) = open_table(host)
    assert [status_of(first, "GET /api/table/picture", first.token) for _ in range(17)] == [200] * 15 + [429] * 2
    assert int(first.send("GET", "/api/table/log", Authorization=f"Bearer {first.token}").headers["retry-after"]) > 0
    assert [status_of(second, "POST /api/table/note", second.token) for _ in range(3)] == [200, 200, 429]


def test_guessing_links_is_slowed_and_leaves_guests_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(guest_app, "STRANGERS_BURST", 3)
    monkeypatch.setattr(guest_app, "_STRANGERS_PER_SECOND", 0.001)
    with sharing_studio(tmp_path, EXAMPLES / "tic-tac-toe") as host:
        _, (first, *_) = open_table(host)
        assert [status_of(first, "GET /api/table/picture", "guess") for _ in range(4)] == [403, 403, 403, 429]
        assert first.options


@pytest.mark.parametrize(
    "fields",
    [
        {"seats": ["human", "bot.py:Bot"]},
        {"seats": ["random", "random"]},
        {"seats": ["human"] * 2, "names": ["x" * 31, ""]},
    ],
)
def test_a_table_that_makes_no_sense_is_refused(host, fields):
    assert tell(host, "sharing/open", 400, **fields)["error"]


def test_without_share_there_is_no_table_to_open(tmp_path):
    with studio_client(tmp_path, EXAMPLES / "tic-tac-toe") as host:
        assert "--share" in tell(host, "sharing/open", 409, seats=["human", "human"])["error"]


# ---- Secrets


def everything_said_to(guest):
    """The answer to all that the guest can ask without moving, less the version, which follows the clock."""
    picture = guest.get("picture")
    game, version, start = picture["game"], picture["version"], len(guest.heard)
    for stop in range(game["stops"]):
        guest.get("picture", stop=stop)
    guest.get("log")
    for key in sorted(set(re.findall(r'"print": "(\w+)"', json.dumps(game)))):
        guest.get("face", key=key)
    asks = [("why", {"name": name, "seat": seat}) for name in ("gold", "rank", "hand") for seat in (0, 1)]
    asks += [("why_not", {"ask": text}) for text in ("splurge", "trip", "deck#1", "p1.hand#1", "p2.hand#1", "@deck")]
    asks += [
        ("choose", {"option": "none"}),
        ("hint", {}),
        ("previews", {}),
        ("consent", {"agrees": True}),
        ("play_on", {}),
    ]
    for route, fields in [*asks, ("note", {"text": "Hm"})]:
        body = json.dumps(fields | {"version": version})
        guest.send("POST", f"/api/table/{route}", body, Authorization=f"Bearer {guest.token}")
    return [json.dumps(game), *(re.sub(r'"version":\d+', "", text) for text in guest.heard[start:])]


def notifications(guest):
    return ask(guest, "notifications")["number"]


def hands(host, game):
    table = host.hall.table(game).state.observe(0)
    places = table.places_in(table.model.names["hand"])
    return [[table.piece_id(piece) for piece in table.contents(place)] for place in places]


def test_nothing_that_a_guest_hears_holds_a_secret_or_names_a_file(host):
    game, guests = open_table(host, seed=SEED)
    first, second, watcher = guests
    mine, theirs = hands(host, game)
    first.act("choose", 422, option="trip")
    assert "It is" in ask(host, "playtests/game", game=game)["fault"]
    moves = [(first, "sell"), (second, "sell"), (second, theirs[0]), (first, mine[0]), (second, "sigh")]
    for guest, option in [*moves, (first, "sigh"), (first, "rest")]:
        guest.choose(option)
        for one in guests:
            everything_said_to(one)
    for guest, own in ((first, mine), (second, theirs), (watcher, [])):
        assert secrets_in(guest.heard) == set(own)
        others = [one.token for one in guests if one is not guest]
        for secret in (str(SEED), str(host.studio.folder.root.parent), TOKEN, *others):
            assert secret not in " ".join(guest.heard)


def test_two_games_that_differ_only_in_anothers_secrets_sound_the_same(host):
    def hand_of_first(seed):
        return host.studio.rules.game.start(seed).view(0)

    twin = next(seed for seed in range(2, 999) if hand_of_first(seed) == hand_of_first(1))
    heard, dealt = [], []
    for seed, rest in ((1, ["sigh"]), (twin, ["cheer", "2"])):
        game, (first, second, watcher) = open_table(host, seed=seed)
        dealt.append(hands(host, game)[1])
        start, said = first.get("picture")["version"], []
        first.choose("rest")
        for options in (["sell"], [dealt[-1][0]], rest):
            second.choose(*options)
            counts = first.get("picture")["version"] - start, notifications(first), notifications(watcher)
            said += [everything_said_to(first), everything_said_to(watcher), counts]
        first.choose(first.options[0], "sigh")
        heard.append([*said, everything_said_to(first), everything_said_to(watcher)])
    assert dealt[0] != dealt[1]
    assert heard[0] == heard[1]


def test_why_not_says_the_same_of_a_card_in_anothers_hand_and_of_one_in_the_deck(host):
    game, (first, *_) = open_table(host)
    first.choose("show")
    unseen = set(SECRETS) - set(hands(host, game)[0])
    assert len({json.dumps(first.act("why_not", ask=name)) for name in unseen}) == 1


def test_a_fault_in_a_bots_move_stops_the_table_and_only_the_designer_learns_where(host):
    game, (first, watcher) = open_table(host, ["human", "random"])
    bots = host.hall.table(game).seating.bots
    bots[1] = SimpleNamespace(choose=lambda _: "trip")
    first.choose("rest")
    assert first.asked()["fault"] == watcher.game["fault"] == FAULT
    assert secrets_in(first.heard) == set(hands(host, game)[0])
    assert secrets_in([ask(host, "playtests/game", game=game)["fault"]])
    bots[1] = SimpleNamespace(choose=lambda state: next(iter(state.decision.answers)))
    first.act("play_on")
    assert first.asked()["decision"]["prompt"] == "Bury which?"


def test_hints_are_given_only_where_the_host_allows_them(host):
    (_, (without, *_)), (_, (first, second, _)) = open_table(host), open_table(host, hints=True)
    without.act("hint", 403)
    second.act("hint", 409)
    assert first.act("hint")["option"] in first.options
    assert (without.game["canHint"], first.game["canHint"]) == (False, True)


# ---- Playing


def test_simultaneous_choices_are_made_in_any_order(host):
    game, (first, second, watcher) = open_table(host)
    first.choose("rest")
    second.choose("rest")
    mine, theirs = hands(host, game)
    version = first.get("picture")["version"]
    second.choose(theirs[1], "sigh")
    assert (second.game["waiting"], watcher.game["awaited"]) == ("Waiting for Player 1", [0])
    second.act("undo")
    second.choose("cheer", "2")
    first.post("choose", option=mine[0], version=version)
    first.post("choose", 409, option="sigh", version=version)
    first.choose("sigh")
    assert hands(host, game) == [[mine[1]], [theirs[0]]]
    assert "Player 2 gains 2 gold (now 3)" in [line["text"] for move in second.get("log") for line in move["lines"]]


@pytest.mark.parametrize("pack", ["traders", "goofspiel"])
def test_choosing_in_lanes_comes_to_the_same_as_choosing_in_turn(pack):
    state, random, blocks = Game(find_sources(EXAMPLES / pack)).start(5), Random(5), 0
    while not state.over:
        if not lanes.is_simultaneous(state):
            state.apply(random.choice(list(state.decision.answers)))
            continue
        picks, ids = {}, {}
        for seat in reversed(range(state.rules.players)):
            while lane := lanes.next_question(state, seat, picks.setdefault(seat, [])):
                option, answer = random.choice(list(lane.decision.answers.items()))
                picks[seat].append(lane.legal().index(answer))
                ids.setdefault(seat, []).append(option)
        together, blocks = lanes.carried_out(state, picks), blocks + 1
        while any(ids.values()):
            state.apply(ids[state.chooser].pop(0))
        assert together.moves() == state.moves()
    assert blocks > 3


def play_to_the_market(people):
    """In The Pepper Quay, until the first of them is to take an action."""
    for guest in islice(cycle(reversed(people)), 500):
        picture = guest.get("picture")
        options = [option["id"] for option in (picture["game"]["decision"] or {}).get("options", ())]
        if "tout" in options:
            return
        if options:
            guest.post("choose", option=options[0], version=picture["version"])
    raise AssertionError("the market never opens")


@pytest.mark.slow
def test_people_and_a_bot_draft_bid_and_trade(tmp_path):
    with sharing_studio(tmp_path, EXAMPLES / "traders") as host:
        _, (first, second, watcher) = open_table(host, ["human", "human", "random"], seed=2)
        play_to_the_market([first, second])
        first.choose("barter", "p2")
        first.choose(first.options[-1])
        first.choose(first.options[0])
        assert not first.options
        assert "Player 1 offers" in second.game["decision"]["prompt"]
        second.choose("counter")
        second.choose(second.options[-1])
        second.choose(second.options[0])
        first.choose("accept")
        assert any(line["text"].endswith("Player 1 accepts") for move in watcher.get("log") for line in move["lines"])


def test_undo_needs_the_consent_of_every_other_person(tmp_path):
    with sharing_studio(tmp_path, EXAMPLES / "traders") as host:
        _, (*people, watcher) = open_table(host, ["human"] * 3, seed=2)
        first, second, third = people
        play_to_the_market(people)
        before = first.game["stops"]
        first.choose("tout")
        first.act("undo")
        stale = third.get("picture")["version"]
        second.act("consent", agrees=True)
        first.act("consent", agrees=True)
        watcher.act("consent", 403, agrees=True)
        assert (watcher.game["undoRequest"]["awaited"], first.game["stops"]) == ([2], before + 1)
        third.act("consent", agrees=False)
        assert (first.game["undoRequest"]["refusedBy"], first.game["stops"]) == (2, before + 1)
        first.act("undo")
        third.post("consent", 409, agrees=True, version=stale)
        third.act("consent", agrees=True)
        second.act("consent", agrees=True)
        assert (first.game["stops"], first.game["undoRequest"]) == (before, None)
        first.choose("tout")
        first.act("undo")
        second.choose("tout")
        third.act("consent", 409, agrees=True)


def test_undo_takes_back_a_card_that_was_shown_and_never_one_that_was_drawn(host):
    _, (first, second, _) = open_table(host)
    first.choose("show")
    first.choose(first.options[0])
    first.act("undo")
    second.act("consent", agrees=True)
    first.choose(first.options[1])
    assert first.game["canUndo"]
    second.choose("take")
    for guest in (first, second):
        assert not guest.game["canUndo"]
        guest.act("undo", 409)


# ---- Restarts


def moved_to(host, guest):
    """The same link, at the port of a studio that was started again."""
    return Guest(f"{host.hall._start_of_links}#{guest.token}")


def test_games_links_and_half_made_choices_outlast_a_restart_and_an_edit(tmp_path):
    with sharing_studio(tmp_path, menagerie(tmp_path)) as host:
        game, (first, second, watcher) = open_table(host, names=["Ann", "Bo"])
        first.choose("take")
        second.choose("sell")
        second.choose(second.options[0], "cheer")
        before, version = [first.game, second.game], second.get("picture")["version"]
        tell(host, "sharing/withdraw", game=game, roles=["watch"])
    (tmp_path / "game.yaml").write_text("no longer a game")
    with (tmp_path / "playtests" / game / "journal.jsonl").open("a") as journal:
        journal.write('{"is": "moves", "cut sho')
    with sharing_studio(tmp_path) as host:
        first, second, watcher = (moved_to(host, guest) for guest in (first, second, watcher))
        assert [first.game, second.game] == before
        watcher.post("note", 403, text="Still here?")
        second.post("choose", 409, option="1", version=version)
        second.choose("1")
    with sharing_studio(tmp_path) as host:
        assert moved_to(host, first).game["awaited"] == [0]


def test_a_move_that_cannot_be_saved_is_refused_and_a_damaged_record_is_located(tmp_path):
    with sharing_studio(tmp_path, EXAMPLES / "tic-tac-toe") as host:
        game, (first, *_) = open_table(host)
        with (tmp_path / "playtests" / game / "journal.jsonl").open("a") as journal:
            journal.write("written by another\n")
        assert "journal" not in first.act("choose", 422, option=first.options[0])["error"]
        assert first.game["stops"] == 0
        (fault,) = ask(host, "playtests/games")["faults"]
        assert "journal.jsonl:3" in fault


# ---- The command


@pytest.mark.parametrize(
    ("text", "host", "port", "links"),
    [
        ("127.0.0.1", "127.0.0.1", None, "http://127.0.0.1:9/"),
        ("localhost:81", "127.0.0.1", 81, "http://127.0.0.1:9/"),
        ("[::1]:81", "::1", 81, "http://[::1]:9/"),
        ("https://games.example/play", "127.0.0.1", 8417, "https://games.example/play/"),
    ],
)
def test_an_address_says_where_to_listen_and_how_links_start(text, host, port, links):
    address = Address.parsed(text)
    assert (str(address.host), address.port, address.start_of_links(9)) == (host, port, links)


@pytest.mark.parametrize(
    "text", ["helios", "ftp://games.example", "127.0.0.1:99999", "https://", "https://a.example/#x"]
)
def test_what_is_no_address_is_refused(text):
    with pytest.raises(BadAddress, match="is not an address"):
        Address.parsed(text)


def test_without_an_address_it_takes_the_one_on_the_local_network(monkeypatch):
    """The interfaces are made up, and nothing is bound."""
    found = {"lo": "127.0.0.1", "bridge": "172.17.0.1", "down": "192.168.9.9", "wifi": "192.168.1.20"}
    entry, stats = namedtuple("Entry", "family address"), namedtuple("Stats", "isup")
    monkeypatch.setattr(
        addresses.psutil, "net_if_addrs", lambda: {n: [entry(socket.AF_INET, a)] for n, a in found.items()}
    )
    monkeypatch.setattr(addresses.psutil, "net_if_stats", lambda: {name: stats(name != "down") for name in found})
    assert str(Address.parsed("").host) == "192.168.1.20"
    found = {"lo": "127.0.0.1"}
    with pytest.raises(BadAddress, match="no network"):
        Address.parsed("")


@pytest.mark.parametrize(
    ("words", "share"), [(["--share"], ""), (["--share", "--port", "1"], ""), (["--share", "::1"], "::1"), ([], None)]
)
def test_the_address_after_share_is_optional(words, share):
    """The words are only parsed."""
    from rulewright.cli.commands import application

    command = application("serve").commands["serve"]
    assert command.make_context("serve", ["helios", *words]).params["share"] == share


@pytest.mark.slow
def test_a_guests_port_in_use_is_wrong_usage(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--share", f"127.0.0.1:{taken.getsockname()[1]}", "--dir", tmp_path)
    assert result.status == 2
    assert "--share-port" in result.err
