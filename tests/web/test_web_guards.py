"""Who may use the studio, and which files it touches."""

import json
import re
import socket

import pytest

from browsing import serving
from packs import EXAMPLES, RULES
from rulewright.web.folder import Folder
from rulewright.web.json_routes import Refused
from running import run
from studios import TOKEN, Client, studio_client


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outer") / "inner"
    folder.mkdir()
    with studio_client(folder, EXAMPLES / "kuhn-poker") as client:
        client.post("start", seats=["human", "random"], seed=1)
        yield client


@pytest.mark.parametrize(
    "path", ["/", "/static/api.js", "/api/notifications", "/api/table/picture", "/api/workshop/x", "/x"]
)
@pytest.mark.parametrize("query", ["", "?token=", "?token=wrong", "?token=%C3%A9"])
def test_a_request_without_the_token_is_refused(client, path, query):
    assert client.send("GET", path + query).status == 403
    assert client.send("POST", path + query, "{}").status == 403


@pytest.mark.parametrize(
    "headers", [{"Host": "elsewhere.test"}, {"Host": "127.0.0.1"}, {"Origin": "http://127.0.0.1"}, {"Origin": "null"}]
)
def test_another_host_or_origin_is_refused_even_with_the_token(client, headers):
    assert client.send("GET", f"/?token={TOKEN}").status == 200
    assert client.send("GET", f"/?token={TOKEN}", **headers).status == 403


def test_the_cookie_opens_only_the_pages_own_files(client):
    page = client.send("GET", f"/?token={TOKEN}")
    cookie = page.headers["set-cookie"].partition(";")[0]
    assert TOKEN not in cookie
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert client.send("GET", "/static/api.js", Cookie=cookie).status == 200
    assert client.send("GET", "/api/table/picture", Cookie=cookie).status == 403
    for path in ("/static/../server.py", "/static/%2e%2e/server.py", "/static/../api/table/picture"):
        assert client.send("GET", path, Cookie=cookie).status == 404


@pytest.mark.parametrize("action", ["save", "load"])
def test_a_path_outside_the_folder_is_refused(client, action):
    outer = client.studio.folder.root.parent
    for name in ("../../escaped", str(outer / "escaped")):
        client.post(action, 403, name=name)
    for name in ("", "../beside", "a/b", "nul\0", "x" * 300):
        client.post(action, 400, name=name)
    assert [path.name for path in outer.iterdir()] == ["inner"]


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner" / "saves").symlink_to(tmp_path / "outside")
    with studio_client(tmp_path / "inner", EXAMPLES / "tic-tac-toe") as client:
        client.post("start", seats=["human", "human"])
        client.post("save", 403, name="game")
    assert not list((tmp_path / "outside").iterdir())


def test_the_bundled_games_are_read_only():
    with pytest.raises(Refused, match="read-only"):
        Folder(RULES.parent).inside("rules/helios/game.yaml")


def test_a_page_names_a_game_only_by_its_key(client):
    client.post("start", 404, game=str(EXAMPLES / "hex"), seats=["human", "human"])
    client.post("players", 404, game="helios", expansions=[str(EXAMPLES / "helios-eclipse")])


def test_neither_a_page_nor_a_save_can_name_python_as_a_bot(tmp_path):
    ran, bot = tmp_path / "ran", tmp_path / "bot.py"
    bot.write_text(f"open({str(ran)!r}, 'w').close()\nclass Bot: pass\n")
    with studio_client(tmp_path, EXAMPLES / "tic-tac-toe") as client:
        client.post("start", 400, seats=["human", f"{bot}:Bot"])
        client.post("start", seats=["human", "random"])
        path = tmp_path / client.post("save", name="game")["file"]
        path.write_text(json.dumps(json.loads(path.read_text()) | {"seats": ["human", f"{bot}:Bot"]}))
        client.post("load", name="game")
        assert client.settled()["playedBy"] == ["human", "random"]
    assert not ran.exists()


@pytest.mark.parametrize(
    "body",
    ["{", "[]", '{"seats": 3}', '{"seats": [1]}', '{"game": "\\ud800"}', '{"seats": ["human", "human"], "seed": "x"}'],
)
def test_a_malformed_request_gets_a_message(client, body):
    response = client.send("POST", f"/api/table/start?token={TOKEN}", body)
    assert response.status == 400
    assert json.loads(response.text)["error"]


def test_a_port_in_use_is_wrong_usage(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--port", taken.getsockname()[1], "--dir", tmp_path)
    assert result.status == 2
    assert "cannot be used" in result.err


def test_a_game_survives_a_restart_of_the_real_command(tmp_path):
    def client_at(address):
        start, _, token = address.partition("/?token=")
        return Client(int(start.rpartition(":")[2]), token)

    def without_keys(picture):
        """Each run of the server makes up its own for the printed faces."""
        return re.sub(r'"print": "\w+"', "", json.dumps(picture))

    with serving(tmp_path, EXAMPLES / "connect-four") as address:
        client = client_at(address)
        client.post("start", seats=["human", "random"], seed=3)
        before = client.play("4", "4")
    with serving(tmp_path) as second_address:
        assert second_address.partition("token=")[2] != client.token
        assert without_keys(client_at(second_address).settled()) == without_keys(before)
