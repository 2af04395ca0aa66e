"""Small real files of each kind that can be attached."""

import io
from datetime import date

import docx
import openpyxl
import pypdf
from docx.oxml import OxmlElement
from PIL import Image
from pypdf.generic import ContentStream, DictionaryObject, NameObject


def _saved(save, *args, **options):
    file = io.BytesIO()
    save(file, *args, **options)
    return file.getvalue()


def image(size=(40, 20)):
    return _saved(Image.new("RGBA", size, "red").save, "PNG")


def pdf(text, password=None):
    def names(**values):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in values.items()})

    writer = pypdf.PdfWriter()
    page = writer.add_blank_page(200, 100)
    font = names(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    page[NameObject("/Resources")] = names(Font=names(F=font))
    content = ContentStream(None, writer)
    content.set_data(f"BT /F 12 Tf 10 50 Td ({text}) Tj ET".encode())
    page.replace_contents(content)
    if password:
        writer.encrypt(password, algorithm="AES-128")
    return _saved(writer.write)


def word():
    document = docx.Document()
    document.add_heading("Terms")
    cells = document.add_table(1, 2).rows[0].cells
    cells[0].text, cells[1].text = "Notice", "30 days"
    # A form field, which wraps its cell.
    cell, field, content = cells[1]._tc, OxmlElement("w:sdt"), OxmlElement("w:sdtContent")
    cell.addprevious(field)
    field.append(content)
    content.append(cell)
    document.add_paragraph("Signed in Zürich.")
    return _saved(document.save)


def excel():
    book = openpyxl.Workbook()
    book.active.title = "Debts"
    book.active.append(["Acme, Inc.", 0.1 + 0.2, date(2030, 1, 31), 0, "=B1*2", 1234])
    book.active["F1"].number_format = "00000"
    book.create_sheet("Notes").append(["None yet"])
    return _saved(book.save)
