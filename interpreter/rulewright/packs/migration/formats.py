"""The format that a game or an expansion is written in."""

import re

from rulewright.diagnostics import RulesError
from rulewright.packs.nodes import Node

FORMAT = 2


def is_old(tree: Node) -> bool:
    return bool(re.fullmatch("0*1", tree.text_at("format")))


def refuse_newer(tree: Node) -> None:
    """Comes before the schema, which would report each key that the newer format has added."""
    if (node := tree.get("format")) and re.fullmatch("[0-9]{1,18}", node.text) and int(node.text) > FORMAT:
        message = f"This is in format {node.text}, which needs a newer Rulewright."
        hint = f"This version reads formats up to {FORMAT}. Install a newer one: `pip install --upgrade rulewright`."
        raise RulesError.at(node.span, "newer-format", message, hint)
