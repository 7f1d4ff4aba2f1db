"""The server: keeps the buffers, lints them when typing pauses, and answers requests.

The event loop only passes messages. Answers, the quick lint and the full lint have a thread each, so that none queues
behind a slower one.
"""

import asyncio
import logging
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from rulewright.diagnostics import Diagnostic, RulesError, Span
from rulewright.lint.check import lint, lint_everything
from rulewright.lsp.completion import complete
from rulewright.lsp.document_symbols import flattened, outline
from rulewright.lsp.hover import hover
from rulewright.lsp.projects import Buffers, path_of, root_of, sources_at
from rulewright.lsp.protocol import Translator, markup, plain_text
from rulewright.lsp.symbol_index import Cursor, Snapshot
from rulewright.packs.finder import expansions_inside

T = TypeVar("T")
_PAUSE_SECONDS = 0.3
_log = logging.getLogger(__name__)


def _path(uri: str) -> Path | None:
    """None for a buffer that is no file, such as an untitled one."""
    path = to_fs_path(uri)
    return Path(os.path.abspath(path)) if path else None


class Server(LanguageServer):
    def __init__(self) -> None:
        # Full sync: for incremental edits pygls splits lines at characters that editors do not treat as line ends.
        super().__init__("rulewright", version("rulewright"), types.TextDocumentSyncKind.Full)
        self.snapshot = Snapshot({})
        self._uris: dict[Path, str] = {}
        self._versions: dict[Path, int | None] = {}
        self._answerer, self._quick, self._thorough = (ThreadPoolExecutor(1) for _ in range(3))
        self._unloadable: set[Path] = set()
        self._linting: asyncio.Task[None] | None = None
        self._findings: dict[Path, list[Diagnostic]] = {}
        """By the root of the pack that was linted. An expansion's can lie in its game's files."""
        self._published: dict[Path, list[types.Diagnostic]] = {}

    @property
    def translator(self) -> Translator:
        return Translator(self.snapshot.buffers, self._uris, self.workspace.position_codec)

    @property
    def findings(self) -> list[Diagnostic]:
        return [one for found in self._findings.values() for one in found if _is_current(one, self.snapshot.buffers)]

    def changed(self, uri: str | None) -> None:
        """Start linting anew. A lint of older text that is under way cannot be stopped, but is never published."""
        documents = {path: one for one in self.workspace.text_documents.values() if (path := _path(one.uri))}
        self.snapshot = Snapshot({path: plain_text(one.source) for path, one in documents.items()})
        self._uris = {path: one.uri for path, one in documents.items()}
        self._versions = {path: one.version for path, one in documents.items()}
        self.stop_linting()
        self._linting = asyncio.create_task(self._lint(self.snapshot.buffers, _path(uri) if uri else None))

    def stop_linting(self) -> None:
        if self._linting:
            self._linting.cancel()

    async def _lint(self, buffers: Buffers, edited: Path | None) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        roots = {path: root_of(path, buffers) for path in sorted(buffers, key=lambda path: path != edited)}
        self._findings = {root: found for root, found in self._findings.items() if root in roots.values()}
        for root in dict.fromkeys(filter(None, roots.values())):
            if found := await asyncio.wrap_future(self._quick.submit(_or_bug, _faults_in, root, buffers)):
                self._unloadable.add(root)
            else:
                if root in self._unloadable:  # what was repaired need not wait for the full lint
                    self._unloadable.remove(root)
                    self._findings[root] = []
                    self._publish(set())
                found = await asyncio.wrap_future(self._thorough.submit(_or_bug, _findings_in, root, buffers))
            self._findings[root] = found
            self._publish({path for path, own in roots.items() if own == root})
        self._publish(set())

    def _publish(self, linted: set[Path]) -> None:
        """Send the diagnostics that have changed, and those of each open file that was linted, even if it has none."""
        translator, with_links = (
            self.translator,
            self.capability("text_document.publish_diagnostics.related_information"),
        )
        by_file: dict[Path, list[types.Diagnostic]] = {path: [] for path in (*self._published, *linted)}
        for found in self.findings:
            path, diagnostic = path_of(found.span.file), translator.diagnostic(found, bool(with_links))
            if diagnostic not in by_file.setdefault(path, []):
                by_file[path].append(diagnostic)
        for path, diagnostics in by_file.items():
            if path in linted or diagnostics != self._published.get(path):
                params = types.PublishDiagnosticsParams(translator.uri(path), diagnostics, self._versions.get(path))
                self.text_document_publish_diagnostics(params)
        self._published = {path: diagnostics for path, diagnostics in by_file.items() if diagnostics}

    async def answer(self, params: Any, ask: Callable[[Snapshot, Cursor, Translator], T]) -> T | None:
        """Answer from the text as it is now, whatever is typed meanwhile."""
        if (path := _path(params.text_document.uri)) is None:
            return None
        snapshot, translator = self.snapshot, self.translator
        cursor = translator.cursor(path, getattr(params, "position", types.Position(0, 0)))
        return await asyncio.wrap_future(self._answerer.submit(ask, snapshot, cursor, translator))

    def capability(self, path: str) -> Any:
        """None if the client leaves out any step of the path."""
        part: Any = self.client_capabilities
        for name in path.split("."):
            part = getattr(part, name, None)
        return part

    def takes_markdown(self, formats: str) -> bool:
        return types.MarkupKind.Markdown in (self.capability(formats) or ())


def _faults_in(root: Path, buffers: Buffers) -> list[Diagnostic]:
    """The quick lint: the findings if the rules do not load, and otherwise none."""
    sources = sources_at(root, buffers)
    return lint_everything(sources) if lint(sources) else []  # it stops at the same errors, but says more about them


def _findings_in(root: Path, buffers: Buffers) -> list[Diagnostic]:
    sources = sources_at(root, buffers)
    inside = () if sources.expansions else (sources_at(one, buffers) for one in expansions_inside(root).values())
    return lint_everything(sources, inside=inside)


def _is_current(found: Diagnostic, buffers: Buffers) -> bool:
    """Whether a finding still applies: its file is unchanged in the editor, or it is about the file as a whole."""
    file = found.span.file
    return not found.span.line or found.code == "encoding" or buffers.get(path_of(file), file.text) == file.text


def _or_bug(run: Callable[[Path, Buffers], list[Diagnostic]], root: Path, buffers: Buffers) -> list[Diagnostic]:
    """A crash must not pass for a clean pack."""
    try:
        return run(root, buffers)
    except RulesError as error:
        return error.diagnostics
    except Exception as error:
        _log.exception("Linting %s failed", root)
        message = f"Rulewright has a bug, and could not lint this pack: {type(error).__name__}: {error}"
        opened = (path for path in buffers if root_of(path, buffers) == root)
        return [Diagnostic("bug", message, Span.of_file(path), "Please report it with your pack.") for path in opened]


server = Server()


@server.feature(types.INITIALIZED)
def _watch_files(ls: Server, _: types.InitializedParams) -> None:
    if ls.capability("workspace.did_change_watched_files.dynamic_registration"):
        watchers = [
            types.FileSystemWatcher(pattern) for pattern in ("**/*.{yaml,yml,csv,tsv,xlsx,xlsm,ods}", "**/RULES.md")
        ]
        options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
        registration = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        ls.client_register_capability(types.RegistrationParams([registration]))


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def _document_changed(ls: Server, params: Any) -> None:
    ls.changed(params.text_document.uri)


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _files_changed(ls: Server, _: types.DidChangeWatchedFilesParams) -> None:
    ls.changed(None)


@server.feature(types.SHUTDOWN)
def _shut_down(ls: Server, _: None) -> None:
    ls.stop_linting()


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=["."]))
async def _completion(ls: Server, params: types.CompletionParams) -> types.CompletionList | None:
    markdown = ls.takes_markdown("text_document.completion.completion_item.documentation_format")
    return await ls.answer(params, lambda now, cursor, to: to.completions(cursor, complete(now, cursor), markdown))


@server.feature(types.TEXT_DOCUMENT_HOVER)
async def _hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    markdown, findings = ls.takes_markdown("text_document.hover.content_format"), ls.findings

    def ask(snapshot: Snapshot, cursor: Cursor, to: Translator) -> types.Hover | None:
        found = hover(snapshot, cursor, findings)
        return types.Hover(markup(found[1], markdown), to.range(found[0])) if found else None

    return await ls.answer(params, ask)


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
async def _definition(ls: Server, params: types.DefinitionParams) -> types.Location | None:
    def ask(snapshot: Snapshot, cursor: Cursor, to: Translator) -> types.Location | None:
        mention = snapshot.mention_at(cursor)
        return to.location(mention.symbol.span) if mention and mention.symbol.span else None

    return await ls.answer(params, ask)


@server.feature(types.TEXT_DOCUMENT_REFERENCES)
async def _references(ls: Server, params: types.ReferenceParams) -> list[types.Location] | None:
    def ask(snapshot: Snapshot, cursor: Cursor, to: Translator) -> list[types.Location]:
        mentions, with_definition = snapshot.references(cursor), params.context.include_declaration
        return [to.location(one.span) for one in mentions if with_definition or not one.is_definition]

    return await ls.answer(params, ask)


@server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
async def _symbols(
    ls: Server, params: types.DocumentSymbolParams
) -> list[types.DocumentSymbol] | list[types.SymbolInformation] | None:
    found = await ls.answer(params, lambda now, cursor, to: outline(now.tree_of(cursor.path), to))
    if found is None or ls.capability("text_document.document_symbol.hierarchical_document_symbol_support"):
        return found
    return list(flattened(found, params.text_document.uri))
