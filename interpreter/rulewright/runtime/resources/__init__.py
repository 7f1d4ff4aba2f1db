"""Resources. `counters` has the one `gain` and the one `pay`; the rest works out which resource, and on which piece."""
