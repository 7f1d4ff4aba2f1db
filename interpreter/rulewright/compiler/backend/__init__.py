"""Runs the IR as Python. Nothing else in the compiler knows what it is run as.

`continuations` cuts each function that can pause at its pauses, so that a paused effect is a small immutable frame, and
`cfg` joins up again what needs no frame. `emitter` builds Python syntax trees, with short primitives written in place
by `intrinsics`. An author's text reaches those trees only as constants, never as code or as a name.
"""
