"""From the checked model to Python functions, once for each set of rules and number of players.

1. `layout` gives every zone, piece and counter a slot of the flat state.
2. `lowering` and its helpers turn terms into the intermediate form of `ir`. Hooks are resolved here, so an event that
   nothing hooks is a plain call.
3. `analysis` finds which functions can pause or fail, and which values can be remembered.
4. `inlining` writes procedures into their callers, and `simplifying` tidies the result.
5. `chunks` cuts each function that can pause at its pauses, so that a paused effect is a small immutable frame;
   `jumps` joins up again what needs no frame.
6. `emit` builds Python syntax trees. An author's text reaches them only as constants, never as code or as a name.
"""
