"""What compiled rules run on: the state, paused effects, the search and the primitives.

Every value is immutable and plain. A player is a seat number, a piece is a handle, a zone or a cell is the number
of the slot that holds its contents, an enum member is its name, and lists and records are tuples.
"""
