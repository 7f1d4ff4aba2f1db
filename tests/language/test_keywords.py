"""The reserved words are read from the grammar's text, without Lark."""

from rulewright.language.grammar import keywords
from rulewright.language.lark_parser import _lark


def test_the_keywords_are_the_words_that_lark_takes_for_tokens():
    words = [terminal.pattern.value for terminal in _lark().terminals if terminal.pattern.type == "str"]
    assert keywords() == set(filter(str.isalpha, words))
