"""Play at the terminal, drawn from nothing but what a pack declares."""
