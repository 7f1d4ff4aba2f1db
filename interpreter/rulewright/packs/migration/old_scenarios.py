"""Keeps the meaning of a format 1 scenario. The keys that it needs go under its `set`, and so hold for it alone."""

from collections.abc import Sequence
from contextlib import suppress

from rulewright.diagnostics import RulesError
from rulewright.packs.edits import Edit, setting
from rulewright.packs.migration.old_defaults import KeyToAdd, keys_for_layer, keys_for_scenario
from rulewright.packs.nodes import Node


class ScenarioMigration:
    """An edit that cannot be made is passed over here, and reported when the scenario is checked."""

    def __init__(self, tree: Node, helpers: Sequence[Edit]) -> None:
        for helper in helpers:
            with suppress(RulesError):
                tree = helper.applied(tree)
        self._tree, self._helpers = tree, {helper.path: helper.value for helper in helpers}

    def keys_for(self, scenario: Node) -> list[KeyToAdd]:
        tree, settings = self._tree, scenario.entries_at("set")
        for name, value in settings.items():
            with suppress(RulesError):
                tree = setting(name, value, value.where, tree).applied(tree)
        is_more_than_params = any("." in name and not name.startswith("params.") for name in settings)
        of_settings = keys_for_layer(self._tree, tree) if is_more_than_params else []
        return list(dict.fromkeys([*of_settings, *keys_for_scenario(tree, scenario, self._helpers)]))


def with_settings(scenario: Node, keys: Sequence[KeyToAdd]) -> Node:
    added = {key.dotted: Node("true", scenario.span) for key in keys}
    return scenario.with_entry("set", Node(scenario.entries_at("set") | added, scenario.span)) if keys else scenario
