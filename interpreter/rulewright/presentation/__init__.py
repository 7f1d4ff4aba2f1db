"""What the terminal and the studio both need: who sits where, who sees what, undo, and the verdict."""
