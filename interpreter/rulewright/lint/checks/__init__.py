"""The design checks, which run on a pack with no errors. Each is one module, and is discovered automatically.

Its docstring is its explanation. It has `CODE`, `SEVERITY`, the examples `BAD` and `GOOD`, which the tests run, and
`check(index)`. A check with `CLAIMS_ABSENCE` says that nothing in the pack does something, so an expansion inside the
pack can prove it wrong.
"""
