"""The board shapes. Each module holds one subclass of `Geometry`, and is found without being listed anywhere.

To add a shape, add a module here, and its name and keys to `boards` in the pack schema.
"""

import pkgutil
from functools import cache
from importlib import import_module

from rulewright.model.geometry import Geometry


@cache
def board_shapes() -> dict[str, type[Geometry]]:
    """By the value of `shape` in a pack."""
    modules = [import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]
    classes = (one for module in modules for one in vars(module).values() if isinstance(one, type))
    return {one.shape: one for one in classes if issubclass(one, Geometry) and "shape" in vars(one)}
