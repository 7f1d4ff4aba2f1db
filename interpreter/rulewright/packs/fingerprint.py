"""A hash of what decides how a game plays. It stays the same when only words, looks, comments or layout change."""

import json
from hashlib import sha256

from rulewright.packs.nodes import Node
from rulewright.packs.pack import Pack
from rulewright.packs.schema_keys import KeyPath, holds

_NOT_PLAY = ("format", "display", "hints", "invariants", "strategies")


def fingerprint_of(pack: Pack) -> str:
    rules = _essence(pack.tree.without(_NOT_PLAY), ())
    return sha256(json.dumps(rules, sort_keys=True).encode()).hexdigest()[:16]


def _essence(node: Node, path: KeyPath) -> object:
    if isinstance(node.value, tuple):
        return [_essence(item, path) for item in node.value]
    if isinstance(node.value, str):
        lines = (line.rstrip() for line in node.value.split("\n"))
        return [line for line in lines if line and not line.lstrip().startswith("#")]
    kept = {
        key: child for key, child in node.value.items() if key != "stand_in" and holds((*path, key)).content != "text"
    }
    return {key: _essence(child, (*path, key)) for key, child in kept.items()} | {
        flag: ["true"] for flag in node.implied
    }
