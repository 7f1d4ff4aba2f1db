"""The data that ships with the program: the games and the schemas."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]


def data_folder(name: str) -> Path:
    """A wheel holds the folder inside the package; a checkout holds it at its top."""
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parents[1] / name


def bundled_packs() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(data_folder("rules").glob("*/game.yaml"))}
