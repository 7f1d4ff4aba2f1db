"""The effect language as text: its grammar, its syntax tree and its syntax errors."""
