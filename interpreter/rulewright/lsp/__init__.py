"""The language server.

Only `server` and `protocol` know the protocol. The rest answers questions about an unchanging snapshot of the editor's
buffers, by running the ordinary checker on them with a listener (see `model/listener.py`):

- `index` notes what each name means, for hover, definition and references;
- `completion` writes a marker at the cursor, and `probing` notes what could stand where the checker meets it.

The checker needs whole files, so `mending` first patches up what is half-written, moving nothing. Diagnostics come from
the text as it is.
"""
