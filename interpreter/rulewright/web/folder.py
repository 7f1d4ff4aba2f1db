"""The one folder in which the studio writes, and from which a page may name files."""

from pathlib import Path

from rulewright.packs.bundled import data_folder
from rulewright.packs.overwriting import KeptFile
from rulewright.web.json_routes import Refused


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.autosaves: dict[str, KeptFile] = {}
        """By game, the file in which this studio keeps the game in progress."""
        self.named_game: Path | None = None
        """The one on the command line. Wherever it lies, the workshop can be told to save edits into it."""

    def inside(self, name: str | Path) -> Path:
        """The path, with links followed. It is refused unless it lies in the folder and outside the bundled games."""
        try:
            path = (self.root / name).resolve()
            path.exists()  # a name that the system cannot take fails here
        except (OSError, ValueError, RuntimeError):
            raise Refused("That is not the name of a file.") from None
        if not path.is_relative_to(self.root):
            raise Refused("That path is outside the studio's folder.", 403)
        if path.is_relative_to(data_folder("rules").resolve()):
            raise Refused("The bundled games are read-only.", 403)
        return path

    def to_write(self, name: str | Path) -> Path:
        """As `inside`, with the folders above it made."""
        path = self.inside(name)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Refused(f"The folder `{self.name_of(path.parent)}` cannot be made: {error.strerror}.") from None
        return path

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()
