"""Turns Lark's parse errors into messages for an author. No name from the grammar reaches a message."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from rulewright.diagnostics import RulesError, Span, closest, listed
from rulewright.language.builder import Locate

if TYPE_CHECKING:
    from lark import UnexpectedToken

_CHARACTERS = {
    "'": "Write texts in double quotes.",
    '"': "This text has no closing quote on its line.",
    "\u201c": 'Type straight quotes: ".',
    "\u201d": 'Type straight quotes: ".',
    "&": "Write `and`.",
    "|": "Write `or`.",
    "!": "Write `not`, or `!=` for `is different from`.",
    "%": "Write `mod` for a remainder.",
    ";": "Write one statement on each line.",
    "{": "A block is the lines indented under a `:`.",
    "\u00d7": "Write `*` to multiply.",
    "\u00f7": "Write `/` to divide.",
    "\u2265": "Write `>=`.",
    "\u2264": "Write `<=`.",
    "\u2260": "Write `!=`.",
    "\u2013": "Type an ordinary `-`.",
    "\u2212": "Type an ordinary `-`.",
}

# English for an operator, and how to write it. A longer phrase comes before one that it contains.
_OPERATORS = {
    "(greater|more|higher|larger|bigger) than or equals?( to)?|not? (less|fewer|lower) than|at least": "`>=`",
    "(less|fewer|lower|smaller) than or equals?( to)?|not? (more|greater|higher) than|at most": "`<=`",
    "(greater|more|higher|larger|bigger) than|exceeds|above|over": "`>`",
    "(less|fewer|lower|smaller) than|below|under": "`<`",
    "(does )?not equals?( to)?|(differs|different) (from|to|than)|other than|not the same as|isnt": "`!=`",
    "equals?( to)?|(the )?same as|exactly": "`==`",
    "between": "`n in LOW..HIGH`",
    "not (one of|among)|is not in|does not (contain|include)": "`ITEM not in LIST`",
    "is one of|is in|among|contains|includes": "`ITEM in LIST`",
    "has|have": "`PLAYER.RESOURCE >= N` or `PIECE in ZONE`",
    "but": "`and`",
    "nor": "`not A and not B`",
    "xor": "`(A) != (B)`",
    "through": "`LOW..HIGH`",
    "plus|added to": "`+`",
    "minus": "`-`",
    "times|multiplied by|x|per": "`*`",
    "divided by|div": "`/`",
    "modulo": "`mod`",
    "becomes": "`=`",
    "(increases|increased|goes up) by": "`+=`",
    "(decreases|decreased|goes down) by": "`-=`",
}

_MOMENT = r"(start|end) +of +((my +)?next +)?[\w.]+"
# Habits from other languages and from prose: a pattern for the whole line, and what to write instead.
_HABITS = [
    (r"(gain|pay|lose) .* until\b.*", "Only an assignment can last for a while, as in `wood += 1 until end of turn`."),
    (r"until +(the +)?(start|end|my|next)\b.*", "The change comes first, as in `wood += 1 until end of turn`."),
    (
        rf".*= .* (until +(?!{_MOMENT}$|(my +)?next +[\w.]+$)\w.*|this +(turn|round))",
        "Write `until end of turn`, `until my next turn` or `until end of my next turn`.",
    ),
    (
        rf"(?!at +{_MOMENT} *:)(at +(the +)?(start|beginning)\b|(at|on|in|during) .*\bnext +\w|next +turn\b)[^:]*:.*",
        "Write `at start of my next turn:` or `at end of my next turn:`. Without `my`, it is anyone's.",
    ),
    (
        r"(?!simultaneously( +as\b|:))((\w+ +){1,2}simultaneously:|(simultaneous(ly)?|at +the +same +time)\b(?! *=)).*",
        "Write `simultaneously:` or `simultaneously as LIST:`, and the choices under it.",
    ),
    (
        r"(bargain\b(?! *=)|(trade|negotiate|haggle) +with\b).*",
        "`let` or `choose` the partner. Then write `bargain with NAME:` or `bargain with NAME up to N times:`.",
    ),
    (
        r"give +[^\W\d][\w.()]* +[0-9]+ .*|give +[0-9]+ +\w+ +(?!to\b)\w+|pay (?!up\b).* to .*",
        "Write `give AMOUNT to PLAYER`.",
    ),
    (r"steal .*|take .* off .*", "Write `take AMOUNT from PLAYER`, or `move` for a piece."),
    (r"pass +\w.*", "To pass hands round, write `circulate player.hand for player in players`."),
    (r"rotate .* by .*|turn +[^\W\d].*", "`rotate PIECE` lets the player turn it. Or write `PIECE.rotation += 1`."),
    (r".*[0-9] +or +(more|higher|greater)\b.*", "Write `>=`, as in `wood >= 2`."),
    (r".*[0-9] +or +(less|fewer|lower)\b.*", "Write `<=`, as in `wood <= 2`."),
    (r"choose +(up +to|at +most) +\w+ +of\b.*", "Write `choose 0..N of:`."),
    (r"\w+ +(up +to|at +most) .*", "Let the player say how many: `choose n in 0..N`."),
    (r"(for|choose) +\w+ +(in|from) +-?\w+ +to +\w.*", "Write a range as `in 1..3`."),
    (r"(set|make) +[\w.]+ +(to|equal)\b.*", "Write `NAME = VALUE`."),
    (r"(add .* to|subtract .* from) .*", "Write `NAME += N` or `NAME -= N`. For resources, `gain` or `lose`."),
    (r"(gain|pay|lose) .* for +(each|every)\b.*", "Multiply, as in `gain 2 * count(LIST) RESOURCE`."),
    (r".*\b(twice|double|half)( +of)? +\w.*", "Write `2 * N` or `N / 2`."),
    (r".*\bnumber +of\b.*", "To count a list or a zone, write `count(...)`."),
    (r".*\bis +(not +)?an? +\w.*", "Leave out the `a`: `PIECE is KIND`."),
    (r".*\b(and|or) *([<>]|[=!]=).*", "Name the value in each comparison: `n >= 2 and n <= 4`."),
    (r".*(=>|=<|<>).*", "Compare with `>=`, `<=` or `!=`."),
    (r".*\b(if|while|require|and|or) +(at +(least|most)|\w+ +than) +[0-9].*", "Write it as in `wood >= 2`."),
    (r"//.*", "A comment starts with `#`."),
    (r"(else +)?(if|while|require)\b[^=]*[^=!<>]=[^=].*", "Write `==` to compare; `=` changes a value."),
    (r"elif\b.*", "Write `else if`."),
    (r"unless\b.*", "Write `if not CONDITION:`."),
    (r"until\b.*", "Write `while not CONDITION:`."),
    (r"otherwise\b.*", "Write `else`."),
    (r"(increase|raise|decrease|lower|reduce) .* by .*", "Write `NAME += N` or `NAME -= N`."),
    (r"if\b.*\bthen\b.*", "Write `if CONDITION:` and the rest on the lines below."),
    (r".*\b[0-9]+\.[0-9]+.*", "There are only whole numbers. `7 / 2` rounds down."),
    (r".*[<>]=? *\w+ *[<>].*", "Compare two things at a time: `a < b and b < c`."),
    (r".*\w\+\+", "Write `+= 1`."),
    (r".*\w *[*/]=.*", "There are only `+=` and `-=`. Write it out: `x = x * 2`."),
    (r"else +if +possible *:.*", "Write `if possible:` on its own line, indented under `else:`."),
    (r"[^\"]*: *(\[\w+\] .*|(if|for|while|repeat|as|may)\b.*:.*)", "Put what follows the first `:` on the next line."),
    (r"(?!else\b)\w[^:]* if (?!.*\belse\b)[^:]*", "The condition comes first: `if CONDITION: STATEMENT`."),
    (r"(at +)?(the +)?end +(of|the)\b.*", "Write `end turn` to end it now, or `at end of turn:` to wait for its end."),
    (r"(let +)?[\w.]+ *==.*", "Write `=` to set a value. To demand that two are equal, start with `require`."),
    (r'.*\bis +(not +)?([0-9"]|true\b|false\b).*', "To compare two things, write `==` or `!=`."),
    (r"(gain|pay|lose) +[^\W\d]\w* +[0-9]+", "The number comes before the resource."),
    (r"(gain|pay|lose) .*[0-9] +[^\W\d]\w* +[0-9].*", "Join amounts with a comma."),
    (r"(move|draw) .* (into|onto) .*", "Write `to`."),
    (r'(may +)?choose .*" +where\b.*', "The prompt comes last, after the `where`."),
    (r"choose +\S+ +of +\w.*", "For one item of a list, write `choose NAME in LIST`."),
    (r'require .*, *".*', "The reason follows the condition with no comma."),
    (r"for +each\b.*", "Write `for NAME in LIST:`."),
    (r"choose +(a |an )?\w+ +from\b.*", "Write `choose NAME in LIST`."),
    (r"may +(?!choose\b)\w.*", "Write `may:` and then what the player may do."),
    (r"repeat\b(?!.*\btimes\b).*", "Write `repeat N times:`."),
    (r"(if|else|for|while|repeat|as|may|in +any +order|at +end|choose +\S+ +of)\b[^:]*", "End this line with `:`."),
]

_EXPECTED = {"COLON": "`:`", "RPAR": "`)`", "RBRACKET": "`]`", "EQUAL": "`=`", "IN": "`in`", "ELSE": "`else`"}
_FEW = 3
_LONGEST_ADVISED = 300
"""Longer lines get no advice, because the patterns backtrack and could stall."""


class UnparsedError(Exception):
    """A mistake in a text, which can be worded once the text's place in its file is known."""

    def __init__(self, worded: Callable[[Locate], RulesError]) -> None:
        self.worded = worded


def unexpected_character(character: str, span: Span) -> RulesError:
    shown = f"`{character}`" if character.isprintable() else "an invisible character"
    is_a_contraction = character in "'\u2019" and re.match(r"n.t\b", span.source_line[max(span.column - 2, 0) :])
    hint = "Write `!=`, `is not` or `not`." if is_a_contraction else _CHARACTERS.get(character)
    return RulesError.at(span, "syntax", f"The rules language has no use for {shown} here.", hint)


def unexpected_token(error: UnexpectedToken, text: str, locate: Locate, keywords: frozenset[str]) -> RulesError:
    token, accepted = error.token, set(error.accepts or error.expected)
    line, column = token.line or 1, token.column or 1
    if token.type == "_INDENT":
        hint = "Only the lines under a line that ends with `:` are indented further."
        return RulesError.at(locate(line, column, 1), "syntax", "This line is indented too far.", hint)
    if accepted == {"_INDENT"}:
        above = _code_of(text).split("\n")[: line if token.type == "$END" else line - 1]
        above = "\n".join(above).rstrip().split("\n")
        span = locate(len(above), len(above[-1]), 1)
        return RulesError.at(span, "syntax", "What belongs under this `:` must be indented further than this line.")

    if (opening := _unclosed(text)) and opening[0] < line:
        return never_closed(locate(*opening, 1))

    code = _code_of(text).split("\n")[line - 1]
    if english := _english_operator(code, column - 1):
        phrase, operator = english
        span = locate(line, phrase.start() + 1, len(phrase[0]))
        return RulesError.at(span, "syntax", f"`{phrase[0]}` is not an operator.", f"Write {operator}.")

    source = code.strip()
    if token.type in ("_NEWLINE", "$END"):
        column = (token.end_column or column) if token.type == "$END" else column
        message, span = "This line ends too soon.", locate(line, column, 1)
    else:
        message, span = f"`{token}` does not fit here.", locate(line, column, len(token))
    return RulesError.at(span, "syntax", message, _advice(source, str(token), accepted, keywords))


def out_of_line(span: Span) -> RulesError:
    return RulesError.at(span, "syntax", "This line's indentation matches none of the lines above it.")


def never_closed(bracket: Span) -> RulesError:
    is_in_yaml_brackets = re.search(r"(: +|- +)[\[{]", bracket.source_line[: bracket.column - 1])
    hint = "Inside YAML's `[ ]` and `{ }` a comma ends the value. Put the whole value in quotes."
    return RulesError.at(
        bracket, "syntax", f"This `{bracket.text}` is never closed.", hint if is_in_yaml_brackets else None
    )


def _code_of(text: str) -> str:
    """The text with its comments, and the insides of its quoted strings, blanked out."""
    text = re.sub(r'"[^"\n]*"|#.*', lambda match: match[0] if match[0][0] == '"' else " " * len(match[0]), text)
    return re.sub(r'"([^"\n]*)"', lambda match: f'"{" " * len(match[1])}"', text)


def _unclosed(text: str) -> tuple[int, int] | None:
    """The line and column of a bracket that nothing closes. The parser reads on, and trips over a later line."""
    still_open = []
    for number, line in enumerate(_code_of(text).split("\n"), 1):
        for match in re.finditer(r"[][()]", line):
            if match[0] in "([":
                still_open.append((number, match.end()))
            elif still_open:
                still_open.pop()
    return still_open[-1] if still_open else None


def _english_operator(code: str, stuck_at: int) -> tuple[re.Match[str], str] | None:
    """A phrase between two values, where the parser got stuck. It may have taken the first word for a resource."""
    for words, operator in _OPERATORS.items() if len(code) <= _LONGEST_ADVISED else ():
        for phrase in re.finditer(rf"\b(is +)?({words.replace(' ', ' +')})\b(?= +[\w(\[\"-])", code):
            before = code[: phrase.start()].split()
            follows_a_value = bool(before) and before[-1] not in _BEFORE_A_VALUE
            is_there = phrase.start() <= stuck_at <= len(code) - len(code[phrase.end() :].lstrip())
            if is_there and follows_a_value and re.search(r'[\w)\]"]$', before[-1]):
                return phrase, operator
    return None


def advice_on_habit(line: str) -> str | None:
    """What to write instead of a line that is wrong. The checker asks too, since some prose parses."""
    habits = _HABITS if len(line) <= _LONGEST_ADVISED else ()
    return next((advice for pattern, advice in habits if re.fullmatch(pattern, line)), None)


def _advice(source: str, found: str, accepted: set[str], keywords: frozenset[str]) -> str | None:
    if found == "else" and source.startswith("else"):
        return "An `else` starts in the same column as its `if` or `may`, straight after that block."
    # A name that is set, called or has a field is no misspelt keyword, however like one it is.
    first_word = re.match(r"\w+(?= *:| +[\w\"(\[])", source)
    if first_word and first_word[0] not in keywords and (meant := closest(first_word[0], _OPENING_WORDS)):
        if not re.fullmatch(r"elif|pay|lose|move", first_word[0]):
            return f"Did you mean `{meant}`?"
    if advice := advice_on_habit(source):
        return advice
    if found == "=" and "COMPARE" in accepted:
        return "Write `==` to compare; `=` changes a value."
    if re.search(r'(secretly|at +random) +"', source):
        return "The prompt goes before `secretly` or `at random`."
    if found in keywords and accepted == {"NAME"}:
        return f"`{found}` is a word of the language, so it cannot be a name."
    for word in re.findall(r"[a-z]{4,}", source):
        if word not in keywords and closest(word, ("where", "times", "possible")) == "where":
            return "Did you mean `where`?"
    if accepted == {"COLON", "IF", "STRING"}:
        return "Each line here is a branch, with a name of your own: `NAME: STATEMENT`."
    if "NUMBER" in accepted:
        return "A value should come here, such as a number or a name."
    words = [word for terminal, word in _EXPECTED.items() if terminal in accepted and terminal != "IN"]
    words += ["`in`"] if accepted == {"IN"} else ["a name"] if accepted == {"NAME"} else []
    words += ["the end of the line"] if "_NEWLINE" in accepted else []
    return f"Expected {listed(words, 'or')}." if 0 < len(words) <= _FEW else None


_OPENING_WORDS = ("let", "choose", "require", "return", "if", "else", "for", "while", "repeat", "may")
_BEFORE_A_VALUE = (*_OPENING_WORDS, "gain", "pay", "lose", "draw", "in", "and", "or")
