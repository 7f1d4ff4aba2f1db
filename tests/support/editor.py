"""An editor for the tests of the language server: pytest-lsp's client, talking to the real command."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path
from pytest_lsp import ClientServerConfig, client_capabilities

COMMAND = ["rulewright", "lsp"]
CURSOR = "▮"
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}

GROVE = {
    "game.yaml": """\
format: 2
game: {id: grove, players: 2..3}
params:
  rounds: {value: 4 if player_count == 2 else 3, help: How long a game lasts.}
enums:
  season: [summer, winter]
records:
  errand: {target: cell, reward: number}
resources:
  wood: {start: 2}
  blé: {}
state:
  weather: {type: season, start: summer}
kinds:
  card:
    fields:
      cost: bundle
      when_played: {type: effect, takes: {helpers: number}}
    active_in: [played]
  tree:
    fields: {cost: number, tall: {type: truth, default: false}}
components:
  card:
    axe:
      cost: 1 wood
      text: Felling gives more.
      when_played: gain helpers blé
      ability: {modify: fell.yield, add: size wood}
zones:
  hand: {per: player, holds: card}
  deck: {contains: card}
  played: {per: player, holds: card}
  forest: {contains: tree}
boards:
  roads: {shape: graph, holds: tree, links: {mill: [ford], ford: []}}
phases:
  game:
    repeat: {times: rounds}
    actions: [main]
scoring:
  lines: {timber: wood}
""",
    "turn.yaml": """\
values:
  price:
    takes: {plant: tree}
    is: plant.cost + 1
actions:
  fell:
    group: main
    do: |
      choose pick in forest "Abattre quel chêne 🌳🌳 ?"
      let size = price(pick)
      [yield] gain size wood
      tell "Forêt 🌲 déjà {blé}"
  play:
    group: main
    do: |
      choose pick in deck
      pay pick.cost
      let rounds = count(roads[mill])
      pick.when_played(rounds)
      if weather is winter: move pick to played
""",
    "tree.csv": "id,label,cost,tall\noak,Chêne 🌳,rounds,true\nbirch,,1,\n",
    "RULES.md": "- GRO-001 Felling a tree gives wood.\n- GRO-002 Cards are paid for.\n",
    "scenarios/felling.yaml": """\
- name: felling gives wood
  covers: [GRO-001]
  given: let before = wood
  run: fell
  play: [birch]
  expect: |
    p1.wood == before + 2
""",
    "expansions/frost/expansion.yaml": """\
format: 2
expansion: {id: frost, extends: grove}
rules:
  cold: {after: fell, do: weather = winter}
patch:
  components.card.axe.cost: 2 wood
""",
}


def write_grove(folder):
    for name, text in GROVE.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@asynccontextmanager
async def editing(folder, like="visual-studio-code", encoding="utf-16"):
    client = await ClientServerConfig([sys.executable, "-m", *COMMAND]).start()
    capabilities = client_capabilities(like) if like else types.ClientCapabilities()
    capabilities.general = types.GeneralClientCapabilities(position_encodings=[encoding])
    client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda params: None)
    try:
        result = await client.initialize_session(types.InitializeParams(capabilities))
        assert result.capabilities.position_encoding == encoding
        yield Editor(client, folder, encoding)
        await client.shutdown_session()
        assert not client.messages, "the server reported an error"
    finally:
        await client.stop()


class Editor:
    def __init__(self, client, folder, encoding):
        self.client, self.folder = client, folder
        self.codec, self.unit = _CODECS[encoding]
        self.texts, self.versions = {}, count(1)

    def document(self, name):
        return types.TextDocumentIdentifier(Path(os.path.normpath(self.folder / name)).as_uri())

    def saved(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def type(self, name, text):
        """Open a file, or change it, without saving."""
        uri, version = self.document(name).uri, next(self.versions)
        if name in self.texts:
            whole = types.TextDocumentContentChangeWholeDocument(text)
            changed = types.VersionedTextDocumentIdentifier(version, uri)
            self.client.text_document_did_change(types.DidChangeTextDocumentParams(changed, [whole]))
        else:
            item = types.TextDocumentItem(uri, "yaml", version, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        self.texts[name] = text
        self.client.diagnostics.pop(uri, None)

    def close(self, name):
        del self.texts[name]
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.document(name)))

    def close_all(self):
        for name in list(self.texts):
            self.close(name)

    def edit(self, name, old, new, newline="\n"):
        """The saved file with `old` replaced. Gives the position of the cursor in `new`."""
        assert old in self.saved(name)
        text = self.saved(name).replace(old, new, 1)
        self.type(name, text.replace(CURSOR, "").replace("\n", newline))
        lines = text.partition(CURSOR)[0].split("\n")
        return types.Position(len(lines) - 1, len(lines[-1].encode(self.codec)) // self.unit)

    def point(self, name, new, old=None, newline="\n"):
        return self.document(name), self.edit(name, old or new.replace(CURSOR, ""), new, newline)

    def shown(self, uri, where):
        """A range as its file, its line from 1, and the text that an editor would mark."""
        path = Path(to_fs_path(uri))
        name = path.relative_to(self.folder).as_posix() if path.is_relative_to(self.folder) else path.name
        line = (self.texts.get(name) or path.read_text(encoding="utf-8")).splitlines()[where.start.line]
        marked = line.encode(self.codec)[where.start.character * self.unit : where.end.character * self.unit]
        return name, where.start.line + 1, marked.decode(self.codec)

    async def diagnostics(self, name, until=lambda found: True):
        uri = self.document(name).uri
        async with asyncio.timeout(120):
            while uri not in self.client.diagnostics or not until(self.client.diagnostics[uri]):
                await asyncio.sleep(0.02)
        return list(self.client.diagnostics[uri])

    async def errors(self, name, until=lambda found: True):
        def errors_in(found):
            return [one for one in found if one.severity == types.DiagnosticSeverity.Error]

        return errors_in(await self.diagnostics(name, lambda found: until(errors_in(found))))

    async def completions(self, *place):
        result = await self.client.text_document_completion_async(types.CompletionParams(*self.point(*place)))
        return {item.label: item for item in sorted(result.items, key=lambda item: item.sort_text)}

    async def hover(self, *place):
        result = await self.client.text_document_hover_async(types.HoverParams(*self.point(*place)))
        return result and result.contents.value

    async def definition(self, *place):
        found = await self.client.text_document_definition_async(types.DefinitionParams(*self.point(*place)))
        return found and self.shown(found.uri, found.range)

    async def references(self, *place, with_declaration=True):
        params = types.ReferenceParams(types.ReferenceContext(with_declaration), *self.point(*place))
        found = await self.client.text_document_references_async(params)
        return sorted(self.shown(one.uri, one.range) for one in found)
