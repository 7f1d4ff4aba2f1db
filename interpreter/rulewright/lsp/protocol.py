"""Turns our spans and answers into the protocol's, counting columns in the encoding that the client asked for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from lsprotocol import types
from pygls.workspace import PositionCodec

from rulewright.diagnostics import Diagnostic, Span
from rulewright.lsp.completion import Suggestion
from rulewright.lsp.projects import Buffers, path_of, text_of
from rulewright.lsp.symbol_index import Cursor

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "note": types.DiagnosticSeverity.Information,
}
_ITEM = types.CompletionItemKind
_ITEMS = {
    **dict.fromkeys(("function", "value"), _ITEM.Function),
    **dict.fromkeys(("verb", "procedure", "action", "phase"), _ITEM.Method),
    **dict.fromkeys(("field", "part"), _ITEM.Field),
    **dict.fromkeys(("kind", "record"), _ITEM.Class),
    **dict.fromkeys(("member", "cell", "component"), _ITEM.Value),
    **dict.fromkeys(("clause", "event"), _ITEM.Reference),
    "enum": _ITEM.Enum,
    "key": _ITEM.Property,
    "keyword": _ITEM.Keyword,
}


def plain_text(source: str) -> str:
    """Normalise line ends and drop a byte order mark, as the loader does."""
    return re.sub(r"\r\n?", "\n", source.removeprefix("\ufeff"))


@dataclass(frozen=True)
class Translator:
    buffers: Buffers
    uris: Mapping[Path, str]
    """Open files keep the spelling that the editor gave them."""
    codec: PositionCodec

    def uri(self, path: Path) -> str:
        return self.uris.get(path) or path.as_uri()

    def cursor(self, path: Path, position: types.Position) -> Cursor:
        lines = text_of(path, self.buffers).split("\n")
        number = min(position.line, len(lines) - 1)
        on_line = types.Position(0, position.character)
        column = self.codec.position_from_client_units([lines[number] + "\n"], on_line).character
        return Cursor(path, number + 1, min(column, len(lines[number])) + 1)

    def _position(self, line: int, text: str, column: int) -> types.Position:
        return types.Position(max(line - 1, 0), self.codec.client_num_units(text[: max(column - 1, 0)]))

    def range(self, span: Span) -> types.Range:
        text = span.source_line
        return types.Range(*(self._position(span.line, text, span.column + n) for n in (0, span.length)))

    def range_to_line(self, span: Span, last_line: int) -> types.Range:
        """From the start of a span to the end of a line."""
        first, text = self.range(span), span.file.lines[:last_line][-1]
        return types.Range(first.start, max(first.end, self._position(last_line, text, len(text) + 1)))

    def location(self, span: Span) -> types.Location:
        return types.Location(self.uri(path_of(span.file)), self.range(span))

    def diagnostic(self, found: Diagnostic, with_links: bool) -> types.Diagnostic:
        """For a client that takes no related information, the other places are named in the message."""
        related = [types.DiagnosticRelatedInformation(self.location(span), why) for why, span in found.related]
        places = [] if with_links else [f"{why}: {span}" for why, span in found.related]
        return types.Diagnostic(
            self.range(found.span),
            "\n".join(filter(None, [found.message, found.hint, *places])),
            _SEVERITIES[found.severity],
            code=found.code,
            source="rulewright",
            related_information=related if related and with_links else None,
        )

    def completions(self, cursor: Cursor, suggestions: list[Suggestion], markdown: bool) -> types.CompletionList:
        line = text_of(cursor.path, self.buffers).split("\n")[cursor.line - 1]
        end = self._position(cursor.line, line, cursor.column)
        items = [
            types.CompletionItem(
                one.label,
                kind=_ITEMS.get(one.role, _ITEM.Variable),
                detail=one.detail or None,
                documentation=markup(one.help, markdown) if markdown and one.help else one.help or None,
                sort_text=f"{rank:05}",
                text_edit=types.TextEdit(
                    types.Range(self._position(cursor.line, line, one.start), end), one.label + one.suffix
                ),
            )
            for rank, one in enumerate(suggestions)
        ]
        return types.CompletionList(is_incomplete=False, items=items)


def markup(text: str, markdown: bool) -> types.MarkupContent:
    if markdown:
        return types.MarkupContent(types.MarkupKind.Markdown, text)
    return types.MarkupContent(types.MarkupKind.PlainText, re.sub(r"(?m)^```+\w*\n?", "", text).strip())
