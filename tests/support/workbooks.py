"""Writes small workbooks for tests."""

import re
import zipfile

import odfdo
import openpyxl


def write_workbook(path, tabs):
    """Each tab is a list of rows. The format goes by the path's ending."""
    if path.suffix == ".ods":
        document = odfdo.Document("spreadsheet")
        document.body.clear()
        for name, rows in tabs.items():
            document.body.append(table := odfdo.Table(name))
            table.set_values(rows)
        document.save(path)
        return path
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in tabs.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(path)
    return path


def rewritten(path, old, new):
    """Replaces a pattern in the XML inside."""
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    assert any(re.search(old, data) for data in members.values())
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, re.sub(old, new, data))
