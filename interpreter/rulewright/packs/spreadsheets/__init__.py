"""Sheets as designers keep them, for a pack's folder, `import` and `new --from` alike.

`workbook` reads the tabs of a workbook, through `xlsx` or `ods`, and `selection` picks those that belong to a pack.
Then a tab is CSV text, like any other sheet. `table` reads a sheet's cells as components, in the `terms` of a game:
`columns` finds what each column holds, `names` makes ids, and `values` respells what is written as printed.
"""
