"""Reads a PDF with Chrome's PDF engine. Places are in millimetres from the top left."""

import itertools

import pypdfium2
from pygame import FRect
from pypdfium2 import raw

MM = 25.4 / 72


def squeezed(text):
    """Without the spaces that breaking lines adds and takes. The engine marks a line's last hyphen."""
    return "".join(text.split()).replace("\x02", "-").replace("\ufffe", "-")


class Page:
    def __init__(self, page):
        self.page = page
        self.size = tuple(side * MM for side in page.get_size())
        self._text = page.get_textpage()
        self.text = squeezed(self._text.get_text_range())

    def _rect(self, left, bottom, right, top):
        return FRect(left * MM, self.size[1] - top * MM, (right - left) * MM, (top - bottom) * MM)

    def text_in(self, rect):
        bottom, top = self.size[1] - rect.bottom, self.size[1] - rect.top
        return squeezed(self._text.get_text_bounded(rect.left / MM, bottom / MM, rect.right / MM, top / MM))

    def letters(self):
        count, text = self._text.count_chars(), self._text
        return [self._rect(*text.get_charbox(n)) for n in range(count) if text.get_text_range(n, 1).strip()]

    def pictures(self):
        """The place of each, and its dots per inch."""
        found = [(self._rect(*it.get_bounds()), it) for it in self.page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
        return [(rect, it.get_px_size()[0] / rect.width * 25.4) for rect, it in found]

    def pieces(self):
        """What is left by cutting along the marks, row by row."""
        paths = [self._rect(*it.get_bounds()) for it in self.page.get_objects([raw.FPDF_PAGEOBJ_PATH])]
        marks = [rect for rect in paths if min(rect.size) < 0.5 and 5.5 < max(rect.size) < 6.5]
        xs = sorted({round(mark.centerx, 2) for mark in marks if mark.height > mark.width})
        ys = sorted({round(mark.centery, 2) for mark in marks if mark.height < mark.width})
        return [
            FRect(left, top, right - left, bottom - top)
            for top, bottom in itertools.pairwise(ys)
            for left, right in itertools.pairwise(xs)
        ]

    def behind(self, rect):
        """The same piece, once the sheet is turned over on its long edge."""
        return FRect(self.size[0] - rect.right, rect.y, rect.width, rect.height)

    def photograph(self):
        """Gives the colour at a place."""
        image = self.page.render(scale=4 * MM).to_pil().convert("RGB")
        return lambda x, y: image.getpixel((int(x * 4), int(y * 4)))


def read(path):
    return [Page(page) for page in pypdfium2.PdfDocument(path.read_bytes())]


def sheets(pages):
    """Those to cut up, as (front, back)."""
    return [(front, back) for front, back in zip(pages[::2], pages[1::2], strict=False) if front.pieces()]
