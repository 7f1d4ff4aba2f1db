"""What spreadsheets do to a cell's text, and how to prevent or undo it."""

import re

from rulewright.packs.nodes import TRUTH_WORDS

WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,10}")
"""An integer that is short enough for a spreadsheet to show, and so save, with all its digits."""

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_TAKEN_FOR_SOMETHING_ELSE = re.compile(
    rf"[=+\-@#\uff1d\uff0b\uff0d\uff20].*|true|false|(?=.*\d)([\d\s.,:/%()$\u20ac\xa3+-]|(?<=\d)[et]|{_MONTH})+([ap]m?)?",
    re.IGNORECASE | re.DOTALL,
)
_PADDED_NUMBER = re.compile(r"(-?[0-9]+)[.,]00?")
DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d.*|\d\d?[./-]\d\d?[./-](\d\d|\d{{4}})|\d\d?[-.] ?{_MONTH}(-\d+)?|{_MONTH}-\d+", re.IGNORECASE
)


def guarded(text: str, is_prose: bool) -> str:
    """CSV has no types, so a text that would be run or converted gets an apostrophe in front."""
    is_safe = not is_prose and (text in TRUTH_WORDS or WHOLE_NUMBER.fullmatch(text))
    return f"'{text}" if _is_at_risk(text) and not is_safe else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _is_at_risk(text) else text


def _is_at_risk(text: str) -> bool:
    bare = text.lstrip("'")
    return not WHOLE_NUMBER.fullmatch(bare) and bool(_TAKEN_FOR_SOMETHING_ELSE.fullmatch(bare))


def tidied(text: str, is_prose: bool) -> str:
    """One spelling for what a spreadsheet may write in several, so that only a real edit counts as one."""
    text = "\n".join(line.rstrip() for line in text.replace("\u00a0", " ").strip().splitlines())
    if is_prose:
        return text
    if padded := _PADDED_NUMBER.fullmatch(text):
        return padded[1]
    # Spreadsheets curl the quotes of a prompt as it is typed.
    text = text if '"' in text else re.sub("[\u201c\u201d\u201e]", '"', text)
    return text.lower() if text in TRUTH_WORDS else text
