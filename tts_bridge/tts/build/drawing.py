"""Draws our cards.

A face repeats its rank in all four corners, with the suit's symbol between them, so that any strip
of it tells the card, from either side of the table.
"""

from functools import cache

from PIL import Image, ImageColor, ImageDraw, ImageFont

from engine.art import FELT, PAPER, SYMBOLS, Symbol
from engine.cards import Card, Cards, colour, rank
from engine.game import Game
from engine.games import spec_of
from tts_bridge.tts.build.sheets import COLUMNS, sheet_rows

CARD = (330, 465)
"""A card's size on a sheet, in pixels."""
_WIDTH, _HEIGHT = 2 * CARD[0], 2 * CARD[1]
"""Cards are drawn at twice their size, and shrunk, to smooth their edges."""
_GOLD = "#e3c27a"


def sheet(game: Game, cards: Cards) -> Image.Image:
    image = Image.new("RGB", (COLUMNS * CARD[0], sheet_rows(cards) * CARD[1]), PAPER)
    for slot, card in enumerate(cards):
        image.paste(face(game, card), (slot % COLUMNS * CARD[0], slot // COLUMNS * CARD[1]))
    return image


def face(game: Game, card: Card) -> Image.Image:
    design = spec_of(game.id).cards
    suit, mark = design.suits[colour(card)], design.mark(rank(card))
    image, pen = _blank(suit.fill)
    for corner in (130, _WIDTH - 130):
        _mark(pen, mark, corner, 118, 132, suit.ink)
    _symbol(pen, SYMBOLS[suit.symbol], _WIDTH / 2, 118, 58, suit.ink)
    image.paste(image.crop((0, 0, _WIDTH, _HEIGHT // 2)).rotate(180), (0, _HEIGHT // 2))
    x, y = _WIDTH / 2, _HEIGHT / 2
    _ring(pen, x, y, 238, _blend(suit.fill, PAPER, 0.25))
    _ring(pen, x, y, 216, PAPER)
    _symbol(pen, SYMBOLS[suit.symbol], x, y, 178, _blend(suit.fill, PAPER, 0.8))
    _mark(pen, mark, x, y, 270, _blend(suit.fill, "black", 0.12 if suit.ink == PAPER else 0.45))
    return image.reduce(2)


def back(game: Game) -> Image.Image:
    """It looks the same upside down, so that it tells nothing about the card."""
    design = spec_of(game.id).cards
    fill = design.back
    image, pen = _blank(fill)
    pen.rounded_rectangle((48, 48, _WIDTH - 48, _HEIGHT - 48), 22, outline=_GOLD, width=5)
    symbols = [SYMBOLS[suit.symbol] for suit in design.suits.values()]
    for line in range(4):
        for index in range(5 - line % 2):
            symbol = symbols[(index + 2 * line) % len(symbols)]
            _symbol(
                pen, symbol, 120 + 105 * (index + line % 2 / 2), 120 + 98 * line, 28, _blend(fill, _GOLD, 0.4)
            )
    image.paste(image.crop((0, 0, _WIDTH, _HEIGHT // 2)).rotate(180), (0, _HEIGHT // 2))
    for radius, shade in ((150, fill), (132, _GOLD), (126, fill)):
        _ring(pen, _WIDTH / 2, _HEIGHT / 2, radius, shade)
    sparkle = ((0, -1), (0.2, -0.2), (1, 0), (0.2, 0.2), (0, 1), (-0.2, 0.2), (-1, 0), (-0.2, -0.2))
    _symbol(pen, (sparkle,), _WIDTH / 2, _HEIGHT / 2, 100, _GOLD)
    return image.reduce(2)


def felt() -> Image.Image:
    """The table's cloth, a little darker toward its edges."""
    light, dark = (Image.new("RGB", (256, 256), shade) for shade in (_blend(FELT, "white", 0.06), FELT))
    return Image.composite(dark, light, Image.radial_gradient("L")).resize((880, 520))


def thumbnail(*cards: Image.Image) -> Image.Image:
    """The cards as a fan on the cloth, in the size that TTS's menus want."""
    image = felt().resize((768, 768))
    outline = Image.new("L", CARD)
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *CARD), 24, fill=255)
    for index, card in enumerate(cards):
        step = index - (len(cards) - 1) / 2
        cut = card.convert("RGBA")
        cut.putalpha(outline)
        cut = cut.rotate(-14 * step, Image.Resampling.BICUBIC, expand=True)
        corner = (round(384 + 135 * step - cut.width / 2), round(370 + 24 * step**2 - cut.height / 2))
        image.paste(cut, corner, cut)
    return image.reduce(3)


def _blank(fill: str) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), PAPER)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((24, 24, _WIDTH - 24, _HEIGHT - 24), 36, fill)
    return image, pen


def _blend(first: str, second: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(first), ImageColor.getrgb(second), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def _ring(pen: ImageDraw.ImageDraw, x: float, y: float, radius: float, fill: str) -> None:
    pen.ellipse((x - radius, y - radius, x + radius, y + radius), fill)


def _symbol(pen: ImageDraw.ImageDraw, symbol: Symbol, x: float, y: float, radius: float, fill: str) -> None:
    for shape in symbol:
        pen.polygon([(x + radius * right, y + radius * down) for right, down in shape], fill)


def _mark(pen: ImageDraw.ImageDraw, mark: str | Symbol, x: float, y: float, size: int, fill: str) -> None:
    """A number or an emblem, centred. A line under 6 and 9 tells them apart."""
    if not isinstance(mark, str):
        _symbol(pen, mark, x, y, size * 0.56, fill)
        return
    size = round(size * min(1, 2.4 / len(mark)))
    pen.text((x, y + size * 0.35), mark, fill, _font(size), anchor="ms", stroke_width=size // 26)
    if mark in ("6", "9"):
        pen.rounded_rectangle((x - size / 4, y + size * 0.46, x + size / 4, y + size * 0.54), size / 25, fill)


_font = cache(ImageFont.load_default)
