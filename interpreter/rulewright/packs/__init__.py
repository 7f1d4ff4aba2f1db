"""A pack's files, read into one tree in which every value knows its file and line."""
