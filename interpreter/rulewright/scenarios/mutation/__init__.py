"""Tests the scenarios, by making small mistakes in the rules to see whether any scenario fails.

1. `sites` finds the texts of a pack that are rules.
2. `mutators` lists the mistakes that could be made in one text, and `mutants` makes each an edit of the author's file.
3. `selection` tells, from one run of the unchanged rules, which scenarios could notice an edit, the likeliest first.
4. `experiment` loads the edited text as any other pack is loaded, and runs those scenarios until one fails.
"""
