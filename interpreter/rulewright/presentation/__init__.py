"""What the terminal and the studio both need: who sits where, what of the table is shown, and the verdict."""
