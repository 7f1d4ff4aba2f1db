"""A pack with every name resolved and every type checked, for one number of players.

`build.check_pack` works in passes: it declares the names, types the data, checks each effect and formula into the
nodes of `typed_ast`, and last attaches abilities to the events that they hook. An error is recorded and the passes go
on, so one run reports them all.
"""
