"""Syntax errors in an author's words. No name from the grammar reaches a message."""

import re

from lark import UnexpectedToken

from rulewright.diagnostics import RulesError, Span, closest, listed
from rulewright.language.builder import Locate

_CHARACTERS = {
    "'": "Write texts in double quotes.",
    '"': "This text has no closing quote on its line.",
    "\u201c": 'Type straight quotes: ".',
    "\u201d": 'Type straight quotes: ".',
    "\t": "Use spaces, not tabs.",
    "&": "Write `and`.",
    "|": "Write `or`.",
    "!": "Write `not`, or `!=` for `is different from`.",
    "%": "Write `mod` for a remainder.",
    ";": "Write one statement on each line.",
    "{": "A block is the lines indented under a `:`.",
    "\u00d7": "Write `*` to multiply.",
    "\u2013": "Type an ordinary `-`.",
    "\u2212": "Type an ordinary `-`.",
}

# Habits from other languages and from prose: a pattern for the whole line, and what to write instead.
_HABITS = [
    (r"(else +)?(if|while|require)\b[^=]*[^=!<>]=[^=].*", "Write `==` to compare; `=` changes a value."),
    (r"elif\b.*", "Write `else if`."),
    (r"if\b.*\bthen\b.*", "Write `if CONDITION:` and the rest on the lines below."),
    (r".*\b[0-9]+\.[0-9]+.*", "There are only whole numbers. `7 / 2` rounds down."),
    (r".*[<>]=? *\w+ *[<>].*", "Compare two things at a time: `a < b and b < c`."),
    (r".*\w\+\+", "Write `+= 1`."),
    (r"for +each\b.*", "Write `for NAME in LIST:`."),
    (r"choose +(a |an )?\w+ +from\b.*", "Write `choose NAME in LIST`."),
    (r"may +(?!choose\b)\w.*", "Write `may:` and then what the player may do."),
    (r"repeat\b(?!.*\btimes\b).*", "Write `repeat N times:`."),
    (r"(if|else|for|while|repeat|as|may|in +any +order|at +end|choose +\S+ +of)\b[^:]*", "End this line with `:`."),
]

_EXPECTED = {"COLON": "`:`", "RPAR": "`)`", "RBRACKET": "`]`", "EQUAL": "`=`", "IN": "`in`", "ELSE": "`else`"}
_FEW = 3


def unexpected_character(character: str, span: Span) -> RulesError:
    shown = f"`{character}`" if character.isprintable() else "an invisible character"
    return RulesError.at(span, "syntax", f"The rules language has no use for {shown} here.", _CHARACTERS.get(character))


def unexpected_token(error: UnexpectedToken, text: str, locate: Locate, keywords: frozenset[str]) -> RulesError:
    token, accepted = error.token, set(error.accepts or error.expected)
    line, column = token.line or 1, token.column or 1
    if token.type == "_INDENT":
        hint = "Only the lines under a line that ends with `:` are indented further."
        return RulesError.at(locate(line, column, 1), "syntax", "This line is indented too far.", hint)
    if accepted == {"_INDENT"}:
        above = len("\n".join(text.split("\n")[: line if token.type == "$END" else line - 1]).rstrip().split("\n"))
        span = locate(above, len(text.split("\n")[above - 1].rstrip()), 1)
        return RulesError.at(span, "syntax", "What belongs under this `:` must be indented further than this line.")

    source = text.split("\n")[line - 1].strip()
    if token.type in ("_NEWLINE", "$END"):
        column = (token.end_column or column) if token.type == "$END" else column
        message, span = "This line ends too soon.", locate(line, column, 1)
    else:
        message, span = f"`{token}` does not fit here.", locate(line, column, len(token))
    return RulesError.at(span, "syntax", message, _advice(source, str(token), accepted, keywords))


def _advice(source: str, found: str, accepted: set[str], keywords: frozenset[str]) -> str | None:
    first_word = re.match(r"\w*", source)
    if first_word and first_word[0] not in keywords and (meant := closest(first_word[0], _OPENING_WORDS)):
        if not re.fullmatch(r"elif|pay|lose|move", first_word[0]):
            return f"Did you mean `{meant}`?"
    for pattern, advice in _HABITS:
        if re.fullmatch(pattern, source):
            return advice
    if found in keywords and accepted == {"NAME"}:
        return f"`{found}` is a word of the language, so it cannot be a name."
    for word in re.findall(r"[a-z]{4,}", re.sub(r'".*?"', "", source)):
        if word not in keywords and closest(word, ("where", "times", "possible")) == "where":
            return "Did you mean `where`?"
    if "NUMBER" in accepted:
        return "A value should come here, such as a number or a name."
    words = [word for terminal, word in _EXPECTED.items() if terminal in accepted and terminal != "IN"]
    words += ["`in`"] if accepted == {"IN"} else ["a name"] if accepted == {"NAME"} else []
    words += ["the end of the line"] if "_NEWLINE" in accepted else []
    return f"Expected {listed(words, 'or')}." if 0 < len(words) <= _FEW else None


_OPENING_WORDS = ("let", "choose", "require", "return", "if", "else", "for", "while", "repeat", "may")
