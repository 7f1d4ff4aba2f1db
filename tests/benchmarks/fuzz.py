"""Fuzzes one reader at length, guided by coverage. It needs `pip install atheris`.

python tests/benchmarks/fuzz.py effect|drawing|sheet|rules|save -max_total_time=600
"""

import re
import sys
import tempfile
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
with atheris.instrument_imports(include=["rulewright"]):
    from fuzz_targets import GAME, TARGETS
    from rulewright.builtins import FUNCTIONS, VERBS
    from rulewright.language.parser import keywords


def main():
    [target] = [target for target in TARGETS if target.__name__ == sys.argv[1]]
    with tempfile.TemporaryDirectory() as folder:
        corpus, words = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, example in enumerate(TARGETS[target]()):
            (corpus / str(number)).write_text(example)
        words.write_text(
            "".join(f'"{word}"\n' for word in {*keywords(), *FUNCTIONS, *VERBS, *re.findall(r"\w+", GAME)})
        )
        atheris.Setup([sys.argv[0], str(corpus), f"-dict={words}", "-timeout=30", *sys.argv[2:]], target)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
