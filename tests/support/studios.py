"""The studio's server in this process, spoken to over a real socket as its page would."""

import http.client
import json
import threading
import time
from contextlib import contextmanager
from urllib.parse import urlencode

import uvicorn

from rulewright.packs.finder import find_sources
from rulewright.web.app import create_app, listening
from rulewright.web.folder import Folder
from rulewright.web.studio import Rules, Studio

TOKEN = "the-token"


class Client:
    def __init__(self, port, token=TOKEN, studio=None):
        self.port, self.token, self.studio = port, token, studio
        self.heard = []
        """The text of every answer so far."""

    def send(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            response.text = response.read().decode()
        finally:
            connection.close()
        self.heard.append(response.text)
        return response

    def _call(self, method, path, body, status):
        response = self.send(method, f"/api/table/{path}", body, Authorization=f"Bearer {self.token}")
        assert response.status == status, response.text
        return json.loads(response.text)

    def get(self, path, **query):
        return self._call("GET", f"{path}?{urlencode(query)}", None, 200)

    def post(self, path, status=200, **fields):
        return self._call("POST", path, json.dumps(fields), status)

    def act(self, path, status=200, **fields):
        return self.post(path, status, version=self.get("picture")["version"], **fields)

    def settled(self):
        """The picture, once the bots have moved."""
        for _ in range(6000):
            game = self.get("picture")["game"]
            waits = game["divergence"] or game["fault"] or game["handOver"] is not None
            if game["decision"] or game["asked"] is None or waits:
                return game
            time.sleep(0.01)
        raise AssertionError("the bots never finish")

    def play(self, *options):
        for option in options:
            self.settled()
            self.act("choose", option=option)
        return self.settled()


def studio_client(folder, pack=None):
    studio = Studio(Folder(folder))
    if pack:
        studio.open(Rules.compiled(find_sources(pack)))
    return served(studio)


@contextmanager
def served(studio, sharing=None):
    with listening(0) as listener:
        port = listener.getsockname()[1]
        app = create_app(studio, TOKEN, port, sharing)
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            client = Client(port, studio=studio)
            client.app = app
            yield client
        finally:
            server.should_exit = True
            thread.join()
