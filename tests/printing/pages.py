"""Reading a kit back, as text and as ink on paper."""

from dataclasses import dataclass

import pypdfium2
from PIL import Image, ImageChops

from swapfish.printing.contents import Strips, TradingContents
from swapfish.printing.kits import kit_job
from swapfish.printing.options import PrintOptions, TradingKit
from swapfish.printing.trading import trading_job
from swapfish.printing.typeset import pdf_of
from swapfish.words.planner import Lesson, plan
from swapfish.words.word import Word

POINTS_PER_MM = 72 / 25.4
DOTS_PER_MM = 4
ANIMALS = ("ant", "bee", "cow", "dog", "elk", "fox", "gnu", "hen", "jay", "koi", "owl", "pig", "ram", "yak")
WORDS = tuple(Word(name, f"my {name}") for name in ANIMALS)


@dataclass(frozen=True)
class Page:
    page: pypdfium2.PdfPage

    @property
    def size(self):
        """In mm, as are all lengths here."""
        return tuple(side / POINTS_PER_MM for side in self.page.get_size())

    @property
    def text(self):
        return " ".join(self.page.get_textpage().get_text_range().split())

    def cells(self, width, height, columns, rows):
        """The box of each card in a grid at the middle of the page, row by row."""
        left, top = (self.size[0] - width * columns) / 2, (self.size[1] - height * rows) / 2
        corners = [(left + x * width, top + y * height) for y in range(rows) for x in range(columns)]
        return [(x, y, x + width, y + height) for x, y in corners]

    def text_in(self, box):
        left, top, right, bottom = box
        bounds = (side * POINTS_PER_MM for side in (left, self.size[1] - bottom, right, self.size[1] - top))
        return " ".join(self.page.get_textpage().get_text_bounded(*bounds).split())

    def cards(self, grid):
        """The text of each card on a sheet."""
        cells = self.cells(grid.width, grid.height, grid.columns, grid.rows)
        return [text for cell in cells if (text := self.text_in(cell))]

    def image(self, box=None):
        # PDFium rounds the size up and stretches the page to it, so a hair too much would cost a whole dot.
        whole = self.page.render(scale=DOTS_PER_MM / POINTS_PER_MM * 0.99999).to_pil().convert("RGB")
        return whole.crop([round(side * DOTS_PER_MM) for side in box]) if box else whole

    def margin(self):
        """The least distance from any ink to an edge of the paper."""
        image = self.image()
        left, top, right, bottom = ImageChops.difference(image, Image.new("RGB", image.size, "white")).getbbox()
        return min(left, top, image.width - right, image.height - bottom) / DOTS_PER_MM

    def is_gray(self):
        red, green, blue = self.image().split()
        return all(ImageChops.difference(red, other).getextrema()[1] <= 2 for other in (green, blue))


def pages_of(pdf):
    return [Page(page) for page in pypdfium2.PdfDocument(pdf)]


def text_of(pdf):
    return " ".join(page.text for page in pages_of(pdf))


def lesson_with(*words):
    """Three pupils and at most three words, so that every word is in the deal."""
    return Lesson((*words, *WORDS)[:3], students=3, seed=1)


def printed(lesson, *parts, photos=None, **options):
    chosen = {"parts": parts} if parts else {}
    return pages_of(pdf_of(trading_job(TradingKit(lesson, **chosen, **options), photos or {})))


def contents_of(lesson, *, dealt=False, **more):
    planned = plan(lesson)
    game = planned.game
    strips = Strips(game.hands, game.leftover) if dealt else None
    return TradingContents("Unit 7", planned.words, lesson.students, game.rules, strips=strips, **more)


def kit(contents, *parts, **options):
    return pages_of(pdf_of(kit_job(contents, PrintOptions(parts, **options))))
