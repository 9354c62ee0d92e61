"""Writes the least `.xlsx` and `.ods` files that a spreadsheet would open."""

import io
import zipfile
from xml.sax.saxutils import escape

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def placed(puzzle_rows, left=0, top=0):
    return {
        (left + x, top + y): int(sign)
        for y, row in enumerate(puzzle_rows)
        for x, sign in enumerate(row)
        if sign != "."
    }


def column_name(x):
    return (column_name(x // 26 - 1) if x >= 26 else "") + chr(ord("A") + x % 26)


def xlsx(cells):
    def cell(x, y):
        at, value = f"{column_name(x)}{y + 1}", cells[x, y]
        if isinstance(value, str):
            return f'<c r="{at}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c r="{at}"><v>{value}</v></c>'

    rows = "".join(
        f'<row r="{y + 1}">{"".join(cell(*at) for at in sorted(cells) if at[1] == y)}</row>'
        for y in sorted({y for _, y in cells})
    )

    def relation(kind, target):
        link = f'<Relationship Id="r1" Type="{OFFICE}/{kind}" Target="{target}"/>'
        return f'<Relationships xmlns="{PACKAGE}">{link}</Relationships>'

    sheets = '<sheets><sheet name="One" sheetId="1" r:id="r1"/></sheets>'
    return zipped(
        {
            "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}">{sheets}</workbook>',
            "xl/_rels/workbook.xml.rels": relation("worksheet", "worksheets/sheet1.xml"),
            "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        }
    )


def ods(cells):
    def cell(value):
        if isinstance(value, int):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        kind = ' office:value-type="string"' if value else ""
        return f"<table:table-cell{kind}><text:p>{escape(value)}</text:p></table:table-cell>"

    width, height = (max(side) + 1 for side in zip(*cells, strict=True))
    rows = "".join(
        f"<table:table-row>{''.join(cell(cells.get((x, y), '')) for x in range(width))}"
        "</table:table-row>"
        for y in range(height)
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<table:table table:name="One">{rows}</table:table>',
        }
    )
