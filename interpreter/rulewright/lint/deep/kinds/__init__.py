"""One module for each kind of finding: its code, its explanation, and a game with and without it."""
