"""Small XLSX files, written by hand so that a test can put anything in them."""

from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(parts):
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def cell(place, value):
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f'<c r="{place}"><v>{value}</v></c>'


def rows(table, top=1, left="A"):
    return "".join(
        f'<row r="{number}">'
        + "".join(cell(f"{chr(ord(left) + place)}{number}", value) for place, value in enumerate(row) if value != "")
        + "</row>"
        for number, row in enumerate(table, start=top)
    )


def links(targets):
    each = (f'<Relationship Id="r{n}" Type="{LINKS}/{kind}" Target="{to}"/>' for n, (kind, to) in enumerate(targets))
    package = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{package}">{"".join(each)}</Relationships>'


def workbook(parts=None, hidden=(), **sheets):
    """Each sheet is the XML of its rows."""
    listed = "".join(
        f'<sheet name="{name}" sheetId="{n + 1}" r:id="r{n}" state="{"hidden" if name in hidden else "visible"}"/>'
        for n, name in enumerate(sheets)
    )
    return zipped(
        {
            "_rels/.rels": links([("officeDocument", "xl/workbook.xml")]),
            "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{LINKS}"><sheets>{listed}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": links(("worksheet", f"worksheets/{n}.xml") for n in range(len(sheets))),
            **{
                f"xl/worksheets/{n}.xml": f"<worksheet {MAIN}><sheetData>{content}</sheetData></worksheet>"
                for n, content in enumerate(sheets.values())
            },
            **(parts or {}),
        }
    )
