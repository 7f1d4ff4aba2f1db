"""From names as they are printed to the names of the rules."""

import re
import unicodedata
from functools import lru_cache

from rulewright.language.grammar import TAKEN_NAMES, keywords

_LONGEST = 80
_NAME = re.compile(r"(?![0-9])[^\s!-/:-@\[-^`{-~]{1,100}")
_PLURALS = [
    ("ies", "y"),
    ("lves", "lf"),
    ("eroes", "ero"),
    ("sses", "ss"),
    ("uses", "us"),
    ("shes", "sh"),
    ("ches", "ch"),
    ("xes", "x"),
    ("men", "man"),
    ("s", ""),
]
_NOT_PLURAL = re.compile(r".*(ss|us|is|news|series|species)|.{1,3}")
_LOOK_IRREGULAR = re.compile(r"(.*_)?(.*house|cause|fuse|ruse|axe|zombie|cookie|movie|genie|pie|cache|niche)s")


@lru_cache(maxsize=20_000)
def words_of(printed: str) -> str:
    """`Miller's Loft` is `millers_loft`. Signs that tell cards apart are spelt out, as in `plus_1_attack`."""
    text = re.sub("['\u2019]", "", unicodedata.normalize("NFKC", printed).lower())
    text = re.sub(r"(?<!\w)[-\u2212](?=\d)", " minus ", text.replace("+", " plus "))
    spelt = (f" {unicodedata.name(one, '').lower()} " if unicodedata.category(one) == "So" else one for one in text)
    return "_".join(re.findall(r"[^\W_]+", "".join(spelt)))[:_LONGEST].rstrip("_")


def squeezed(printed: str) -> str:
    """What `Sun Steps`, `sun_steps` and `SunSteps` have in common."""
    return words_of(printed).replace("_", "") or printed.strip()


def is_a_name(text: str) -> bool:
    return bool(_NAME.fullmatch(text)) and text not in keywords() and text not in TAKEN_NAMES


def name_for(printed: str, prefix: str) -> str:
    """What cannot be a name by itself, such as `7` or `If`, gets the prefix."""
    words = words_of(printed) or "_".join(words_of(unicodedata.name(one, "")) for one in printed[:3])[:_LONGEST]
    return words if is_a_name(words) else f"{prefix}_{words}"


def singular(name: str) -> str:
    """By the common rules of English."""
    if _LOOK_IRREGULAR.fullmatch(name):
        return name[:-1]
    endings = () if _NOT_PLURAL.fullmatch(name.rpartition("_")[2]) else _PLURALS
    return next((name.removesuffix(many) + one for many, one in endings if name.endswith(many)), name)


def is_same_noun(printed: str, name: str) -> bool:
    """Whether they differ only in case, spacing and number."""
    one, other = squeezed(printed), squeezed(name)
    return any(a in (b, f"{b}s", f"{b}es") or singular(a) == b for a, b in ((one, other), (other, one)))
