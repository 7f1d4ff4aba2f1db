"""Turns the IR into the core's bytecode. Nothing else in the compiler knows what it is run as.

`continuations` cuts each function that can pause at its pauses, so that a paused effect is a small immutable frame.
`emitter` and `expression_emitter` write the instructions into a `Listing`, `peephole` shortens them, and `facts`
describes the game to the core. An author's text reaches the core only as constants.
"""
