"""Values as they are printed on cards, and as the rules spell them. What the rules can read keeps its meaning."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from rulewright.packs.nodes import TRUTH_WORDS
from rulewright.packs.spreadsheets.cells import Problem, UnreadableCell
from rulewright.packs.spreadsheets.names import is_same_noun, name_for, squeezed
from rulewright.packs.spreadsheets.terms import FieldTerm, Terms

DASH = re.compile("[-\u2013\u2014\u2212]{1,3}")
"""It stands for an empty cell."""
YES = {"yes", "y", "true", "x", "1", "\u2713", "\u2714", "wahr", "vrai", "verdadero", "vero", "waar", "ja", "oui"}
NO = {"no", "n", "false", "0", "falsch", "faux", "falso", "onwaar", "nein", "non"}

_CURRENCY = "[$\u20ac\xa3\xa5]"
_NUMBER = re.compile(rf"'?([-+\u2212\u2013]?) ?{_CURRENCY}? ?([0-9]+)(?:[.,]00?)? ?{_CURRENCY}?")
_WIDE_DIGITS = re.compile("[\uff0b\uff0d]?[\uff10-\uff19]+")
_EXPONENT = re.compile(r"-?[0-9]([.,][0-9]{1,15})?E\+0[0-9]")
_TIMES = re.compile(r"(?i)[x\xd7] ?([0-9]+)|([0-9]+) ?[x\xd7]")
_WITH_UNIT = re.compile(r"(.*[0-9]) ?(\D+)")
_COUNT_FIRST = re.compile(r"([0-9]+)(?: ?[x\xd7] | ?)([^\W\d][\w' ]*)")
_COUNT_LAST = re.compile(r"([^\W\d][\w' ]*?)(?:(?: [x\xd7] ?|: ?| )([0-9]+))?")
_BETWEEN_ITEMS = re.compile(r"\s*(?:[,;+&\n]| and )\s*")
_POINTS = ("vp", "pt", "point", "victory point")

_NEGATIVE = ("A spreadsheet may mean a negative number by this.", "Write it with `-`, or bare.")
_SCIENTIFIC = ("This is scientific notation.", "Format the cell as a number.")
# As formulas, `(3)` would be read as 3, `#REF!` as a comment, and the `E` of `3.00E+00` as a resource.
_MISLEADING = [
    (re.compile(r"\([0-9]+\)"), _NEGATIVE),
    (re.compile(r"#(N/A|[A-Z/0]+[!?])"), UnreadableCell.ERROR.value),
    (re.compile(r"-?[0-9][.,][0-9]+E[+-][0-9]+"), _SCIENTIFIC),
]
_NUMBER_HINTS = [
    (r"\([0-9]+\)", " ".join(_NEGATIVE)),
    (r"-?[0-9.,]+[eE][+-]?[0-9]+", " ".join(_SCIENTIFIC)),
    (r"-?[0-9]{1,3}([., '\u202f][0-9]{3})+", "If these are thousands, write them with no separator."),
    (r"-?[0-9]*[.,][0-9]+|.*%", "The rules have no fractions. Round it, or count in smaller units."),
    (r"(?i)n/?a|none|nil|null|tbd|\?+", "For no value, leave the cell empty, and give the field a `default`."),
    (r"(?s).*", "If the column holds more than numbers, make its field a `text`."),
]


def respelled(text: str, field: FieldTerm, terms: Terms) -> str:
    """`Fruit Tree` is `fruit_tree`, `+2` is `2`, `Yes` is `true`, and `2 Coins` is `2 coin`."""
    if field.type in ("text", "effect") or (text in terms.names and field.type != "bundle"):
        return text
    if DASH.fullmatch(text):
        return ""
    if field.type.startswith("list of "):
        return _list(text, field._replace(type=field.type.removeprefix("list of ")), terms)
    if field.type == "number":
        return number_in(text, field) or text
    if field.type == "truth" and text not in TRUTH_WORDS:
        return "true" if text.lower() in YES else "false" if text.lower() in NO else text
    if field.type == "bundle":
        return _bundle(text, terms) or text
    if field.type == "resource":
        return _resource(text, terms) or text
    return _member(text, terms.members.get(field.type, ()), field.type) or text


def number_in(text: str, field: FieldTerm) -> str | None:
    """A whole number may have a sign, a currency, or the field's own name as its unit. Copies may be `x3`."""
    text = unicodedata.normalize("NFKC", text) if _WIDE_DIGITS.fullmatch(text) else text
    if _EXPONENT.fullmatch(text):  # it may hide digits, as `1.23E+04` does
        value = Decimal(text.replace(",", "."))
        return str(int(value)) if value == int(value) and int(value.as_tuple().exponent) <= 0 else None
    if field.id == "copies" and (times := _TIMES.fullmatch(text)):
        return times[1] or times[2]
    if (measure := _WITH_UNIT.fullmatch(text)) and _is_unit(measure[2], field):
        text = measure[1]
    if (found := _NUMBER.fullmatch(text)) is None:
        return None
    return found[2] if found[1] in ("", "+") else f"-{found[2]}"


def _is_unit(word: str, field: FieldTerm) -> bool:
    own = [name for name in (field.id, field.label) if name]
    units = _POINTS if any(is_same_noun(name, unit) for name in own for unit in _POINTS) else ()
    return any(is_same_noun(word, unit) for unit in (*own, *units))


def amounts_in(text: str) -> list[tuple[str, str]] | None:
    """`2 Wood, Stone x3 and Gold` as counts and printed names, if it is all of that sort."""
    amounts = []
    for part in _BETWEEN_ITEMS.split(text):
        if found := _COUNT_FIRST.fullmatch(part):
            amounts.append((found[1], found[2]))
        elif found := _COUNT_LAST.fullmatch(part):
            amounts.append((found[2] or "1", found[1]))
        else:
            return None
    return amounts


def _bundle(text: str, terms: Terms) -> str | None:
    resources = dict(terms.resources)
    words = re.findall(r"[^\W\d]\w*", text)
    if any(word in terms.names and word not in resources for word in words):
        return None
    if text.lower() in ("free", "nothing") and not _resource(text, terms):
        return "0"
    if re.fullmatch(r"[0-9]+ \w+( ?[,+] ?[0-9]+ \w+)*", text) and all(word in resources for word in words):
        return None
    amounts = [(count, _resource(name, terms)) for count, name in amounts_in(text) or ()]
    return ", ".join(f"{count} {name}" for count, name in amounts) if all(name for _, name in amounts) else None


def _resource(printed: str, terms: Terms) -> str | None:
    spellings = [(name, one) for name, label in terms.resources for one in (name, label) if one]
    alike = [name for name, one in spellings if one == printed]
    alike += [name for name, one in spellings if squeezed(one) == squeezed(printed)]
    return next(iter(alike), None) or next((name for name, one in spellings if is_same_noun(printed, one)), None)


def _member(printed: str, members: Iterable[str], enum: str) -> str | None:
    if printed in members or printed == "none":
        return printed
    alike = [one for one in members if squeezed(one) == squeezed(printed) or one == name_for(printed, enum)]
    return alike[0] if len(alike) == 1 else None


def _list(text: str, item: FieldTerm, terms: Terms) -> str:
    is_bracketed = text.startswith("[") and text.endswith("]")
    parts = re.split(r"\s*[,;\n]\s*", text[1:-1].strip() if is_bracketed else text)
    if item.type == "number":
        items = [number_in(part, item) for part in parts]
        # `1,000` may be one number.
        items = [None] if not is_bracketed and re.search("[0-9],[0-9]{3}", text) else items
    elif item.type == "resource":
        items = [_resource(part, terms) for part in parts]
    else:
        items = [_member(part, terms.members.get(item.type, ()), item.type) for part in parts]
    if None in items or text == "none" or (is_bracketed and items == parts):
        return text
    return f"[{', '.join(filter(None, items))}]"


def problem_with_value(text: str, is_number: bool) -> Problem | None:
    """Why a cell that a spreadsheet wrote would be misread as a formula, if it would."""
    problem = next((problem for pattern, problem in _MISLEADING if pattern.fullmatch(text)), None)
    return not_a_number(text) if is_number and problem in (_NEGATIVE, _SCIENTIFIC) else problem


def not_a_number(text: str) -> Problem:
    hint = next(hint for pattern, hint in _NUMBER_HINTS if re.fullmatch(pattern, text))
    return needs("a whole number", text), hint


def needs(wanted: str, text: str) -> str:
    short = " ".join(text.split())
    return f"This cell needs {wanted}, but has `{short if len(short) <= 40 else short[:37] + '...'}`."
