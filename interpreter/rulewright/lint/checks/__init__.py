"""The checks of a sound pack's design, one to a module. A new module here is found by itself.

Its docstring is its explanation. It has `CODE`, `SEVERITY`, the examples `BAD` and `GOOD`, which the tests run, and
`check(index)`. A check with `CLAIMS_ABSENCE` says that nothing in the pack does something, so an expansion inside the
pack can prove it wrong.
"""
