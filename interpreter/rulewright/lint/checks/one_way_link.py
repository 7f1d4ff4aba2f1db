"""A link that is listed from one end, on a map whose links are mostly listed from both.

A link always goes both ways, and need be listed only once. But where a map lists them twice, a lone one is likely a
slip: a link that should not be there, or the wrong neighbour.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex

BAD = """
boards:
  map:
    shape: graph
    links:
      mill: [ford, town]
      ford: [mill, town]
      town: [ford]
"""
GOOD = BAD.replace("town: [ford]", "town: [ford, mill]")


def check(index: ModelIndex) -> Findings:
    for board in index.model.boards:
        links = {(cell.text, other.text): other for cell, others in board.links.items() for other in others}
        lone = [(name, other) for name, other in links if (other, name) not in links]
        for name, other in lone if len(lone) <= (len(links) - len(lone)) // 2 else ():
            hint = "A link always goes both ways. List it at both ends, or at neither."
            message = f"`{name}` lists `{other}`, but `{other}` does not list `{name}`."
            yield Finding(links[name, other].span, message, hint)
