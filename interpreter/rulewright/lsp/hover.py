"""What to show for the word under the cursor."""

import re
from collections.abc import Iterable
from dataclasses import replace

from rulewright.diagnostics import Diagnostic, Span
from rulewright.lint.codes import explanation
from rulewright.lsp import symbols
from rulewright.lsp.descriptions import hover_text
from rulewright.lsp.entries import Key, entries_in, is_prose
from rulewright.lsp.projects import path_of
from rulewright.lsp.symbol_index import Cursor, Snapshot
from rulewright.packs.schema_keys import schema_at

_WORD = re.compile(r"\b(" + "|".join(sorted(symbols.WORDS, key=len, reverse=True)) + r")\b")


def hover(snapshot: Snapshot, cursor: Cursor, findings: Iterable[Diagnostic]) -> tuple[Span, str] | None:
    """What the word means, and then why anything that lint marks there is a mistake."""
    here = {one.code: one.span for one in findings if cursor.is_on(one.span) and path_of(one.span.file) == cursor.path}
    parts = list(filter(None, [_meaning(snapshot, cursor)]))
    parts += [(span, f"`{code}`: {text}") for code, span in here.items() if (text := explanation(code))]
    return (parts[0][0], "\n\n---\n\n".join(text for _, text in parts)) if parts else None


def _meaning(snapshot: Snapshot, cursor: Cursor) -> tuple[Span, str] | None:
    index = snapshot.index_for(cursor.path)
    if index and (mention := index.at(cursor)):
        return mention.span, hover_text(mention.symbol, index.model)
    for entry in entries_in(snapshot.tree_of(cursor.path)):
        if isinstance(entry, Key):
            if cursor.is_on(entry.span) and (about := schema_at((*entry.parent, entry.name)).get("description")):
                return entry.span, about
        elif entry.covers(cursor.line) and entry.syntaxes:
            start = entry.node.span
            code = entry.node.text.split("\n")[cursor.line - start.line]
            for match in _WORD.finditer(code):
                span = replace(start, line=cursor.line, column=start.column + match.start(), length=len(match[0]))
                if cursor.is_on(span) and span.text == match[0] and not is_prose(code[: match.start()]):
                    return span, symbols.WORDS[match[0]]
    return None
