"""Components to and from spreadsheets, and the printable reference.

Export: `component_tables` lays them out, and `csv_files` or `workbook_writer` writes them with their `origin`.
Import: `books` gives a `grid` for each sheet, `matching` finds its game and kind, `row_reader`
and `row_changes` compare its cells with the game, and `imported_expansion` writes and checks the result.
"""
