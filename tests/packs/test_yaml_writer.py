"""What the YAML writer writes, the reader reads back the same."""

from hypothesis import given, settings
from hypothesis import strategies as st

from rulewright.diagnostics import Report, SourceFile
from rulewright.packs.yaml_reader import read_yaml
from rulewright.packs.yaml_writer import write_yaml

TEXTS = st.text("ab1 \n\t:#-,[]{}\"'|>&*!?%@`\\.(\u00a0\u202f\x85\u201c\u201e\u2028\x01\u00e9\U0001f3b2", max_size=8)
VALUES = st.recursive(TEXTS, lambda inner: st.lists(inner, max_size=8) | st.dictionaries(TEXTS, inner, max_size=3))


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.dictionaries(TEXTS, VALUES, min_size=1, max_size=3))
def test_any_content_is_read_back(content):
    report = Report()
    assert read_yaml(SourceFile("written.yaml", write_yaml(content)), report).plain() == content
    assert not report.diagnostics


def test_it_is_laid_out_as_an_author_would():
    content = {"format": 2, "patch": {"a.cost": "1 wood, 2 stone", "a.do": "pay 1 wood\nwin\n", "a.in": ["x", "1, 2"]}}
    assert write_yaml(content) == (
        'format: 2\npatch:\n  a.cost: 1 wood, 2 stone\n  a.do: |\n    pay 1 wood\n    win\n  a.in: [x, "1, 2"]\n'
    )
