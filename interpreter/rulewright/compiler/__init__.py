"""From the checked model to a program, once for each set of rules and number of players.

1. `layout` gives every zone, piece and counter a slot of the flat state.
2. `lowering` and its helpers turn the typed tree into the IR. Hooks are resolved here, so an event that nothing hooks
   is a plain call.
3. `analysis` finds which functions can pause or fail, and which values can be remembered.
4. `inlining` writes procedures into their callers, and `simplifying` tidies the result.
5. The IR's verifier checks it, and `backend` turns it into Python functions.
"""
