"""Texts. Their words and values are kept apart until it is known who reads them, and so what the reader may see."""

from typing import Any

ValueFormat = str | tuple[Any, ...]
"""How to show a value: `number`, `truth`, `text`, `name`, `player`, `piece`, `place`, `line`, `bundle`,
`("list", format)` or `("record", (field, format), ...)`. A `pose` is a piece, a rotation and whether it is mirrored: it
is drawn, and has no words."""
Message = tuple[str | tuple[ValueFormat, Any], ...]
