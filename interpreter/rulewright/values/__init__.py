"""The values of the language that are more than a number or a name, and the faults of working with values."""
