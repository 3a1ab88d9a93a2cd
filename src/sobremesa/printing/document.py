"""Binds a game's sheets into one PDF, to be printed on both sides from first page to last."""

from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from sobremesa.printing.geometry import PAPERS, PT
from sobremesa.printing.lettering import REGULAR, Style, loaded
from sobremesa.printing.pen import Pen
from sobremesa.printing.sheets import AREA, Sheet
from sobremesa.printing.words import Words


def bind(title: str, sheets: list[Sheet], say: Words, paper: str, low_ink: bool) -> bytes:
    width, height = PAPERS[paper]
    file = BytesIO()
    canvas = Canvas(
        file,
        pagesize=(width / PT, height / PT),
        invariant=True,
        # The default, Helvetica, would be named in the file but not embedded.
        initialFontName=loaded(REGULAR).fontName,  # type: ignore[arg-type]
        lang=say.language,
    )
    canvas.setTitle(title)
    canvas.setAuthor("Sobremesa")
    canvas.setSubject(say("print.tagline"))
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    pen = Pen(canvas, say, low_ink)
    for number, sheet in enumerate(sheets):
        if not number or sheet.name != sheets[number - 1].name:
            canvas.bookmarkPage(sheet.name)
            canvas.addOutlineEntry(sheet.name, sheet.name)
        for side in (sheet.front, sheet.back):
            canvas.transform(1 / PT, 0, 0, -1 / PT, 0, height / PT)
            canvas.translate((width - AREA.width) / 2, (height - AREA.height) / 2)
            if side:
                side(pen)
            if number and side is sheet.front:
                page = canvas.getPageNumber()
                _name_in_margin(pen, say("print.footer", game=title, part=sheet.name, page=page))
            canvas.showPage()
    canvas.save()
    return file.getvalue()


def _name_in_margin(pen: Pen, name: str) -> None:
    """Up the side, since Letter leaves no room at the foot."""
    with pen.at(-3.5, AREA.centre[1], turn=-90):
        pen.label(name, 0, 0, Style(6.5, pen.soft_ink), room=80)
