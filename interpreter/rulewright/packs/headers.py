"""Reads only the header of a game or an expansion, to list packs without loading them."""

from pathlib import Path
from typing import Literal, NamedTuple

from rulewright.diagnostics import Report, RulesError, SourceFile
from rulewright.packs.files import read_text
from rulewright.packs.sources import main_file
from rulewright.packs.yaml_reader import read_yaml


class PackHeader(NamedTuple):
    id: str
    title: str
    summary: str
    extends: str


def read_header(location: Path, key: Literal["game", "expansion"]) -> PackHeader | None:
    """None if the main file cannot be read, or has no such header."""
    try:
        file = main_file(location)
        header = read_yaml(SourceFile(file.name, read_text(file)), Report()).get(key)
    except RulesError:
        return None
    if header is None:
        return None
    name = header.text_at("id")
    return PackHeader(name, header.text_at("title", name), header.text_at("summary"), header.text_at("extends"))
