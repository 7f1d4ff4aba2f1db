"""A pack with every name resolved and every type checked, for one number of players.

`build.build_model` works in passes: it declares the names, then types the data, then checks each effect and formula
into `terms`, and last attaches abilities to the events that they hook. A mistake is noted and the passes go on, so one
run reports them all.
"""
