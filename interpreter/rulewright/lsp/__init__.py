"""The language server.

Only `server`, `protocol` and `document_symbols` know the protocol. The rest answers questions about an unchanging
snapshot of the editor's buffers, by running the ordinary checker on them with a `CheckerListener`:

- `symbol_index` records what each name refers to, for hover, definition and references;
- `completion` writes a marker at the cursor, and `completion_context` records what could stand there;
- `lone_values` does the same for a text that is in no file, such as a field of the workshop.

The checker needs whole files, so `recovery` first repairs half-written lines without moving any. Diagnostics come from
the text as it is.
"""
