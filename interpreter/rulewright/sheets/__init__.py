"""Components to and from spreadsheets, and the printable reference.

Export: `tables` lays the components out, and `csv_files` or `workbook_writer` writes them with their `origin`.
Import: `csv_files` or `workbook_reader` gives a `grid` for each sheet, `recognising` finds its game and kind, `changes`
compares its cells, and `expansion` writes and checks the result.
"""
