"""Turns format 1 into format 2, by adding the keys that spell out format 1's defaults.

`old_defaults` finds the keys. When a pack loads, `implying` puts them on its tree, where the model reads them and no
tool shows them. `rulewright upgrade` writes the same keys into the files, with `upgrading`.

Each layer has a format of its own: the game, each expansion, and each scenario, which has the format of its pack. A
layer in format 1 gets the keys that are missing once it is applied, and that were not missing before.
"""

from rulewright.packs.migration.formats import FORMAT, is_old, refuse_newer
from rulewright.packs.migration.old_defaults import KeyToAdd, implying, keys_for_layer

__all__ = ["FORMAT", "KeyToAdd", "implying", "is_old", "keys_for_layer", "refuse_newer"]
