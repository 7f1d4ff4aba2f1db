"""A checksum inside a file of any format, which shows that we wrote the file and that nobody has changed it."""

import re
import zlib
from pathlib import Path

UNSIGNED = "rulewright-checksum-00000000"
"""To be written as it is, once, somewhere in the file."""
_SIGNATURE = re.compile(rb"(?<=rulewright-checksum-)[0-9a-f]{8}")
_LARGEST = 1_000_000_000


def signed(data: bytes) -> bytes:
    blank = _SIGNATURE.sub(b"00000000", data)
    return _SIGNATURE.sub(b"%08x" % zlib.crc32(blank), blank)


def is_intact(path: Path) -> bool:
    data = path.read_bytes() if path.stat().st_size <= _LARGEST else b""
    return bool(_SIGNATURE.search(data)) and signed(data) == data
