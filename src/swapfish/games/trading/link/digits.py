"""A series of choices as one large number, in letters and digits only, which no chat app cuts or restyles."""

from string import ascii_lowercase, ascii_uppercase, digits
from zlib import crc32

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason

DIGITS = digits + ascii_uppercase + ascii_lowercase
BASE = len(DIGITS)
LENGTH_DIGITS, CHECK_DIGITS = 2, 5
# With an address before it, this still fits a QR code.
LONGEST = 2_800
PLAIN = ascii_lowercase + " -"
# Latin, kana, the rest of the basic plane, and everything.
RANGES = (range(0x20, 0x100), range(0x3000, 0x3100), range(0x10000), range(0x110000))


class Writer:
    def __init__(self) -> None:
        self._choices: list[tuple[int, int]] = []

    def choice(self, chosen: int, among: int) -> None:
        assert 0 <= chosen < among, (chosen, among)
        self._choices.append((chosen, among))

    def flag(self, raised: bool) -> None:
        self.choice(int(raised), 2)

    def count(self, number: int) -> None:
        """Any whole number; the smaller, the shorter."""
        bits = (number + 1).bit_length() - 1
        for more in range(bits + 1):
            self.flag(more < bits)
        self.choice(number + 1 - 2**bits, 2**bits)

    def text(self, text: str) -> None:
        points = [ord(letter) for letter in text]
        alphabets = ([ord(letter) for letter in PLAIN], *RANGES)
        alphabet = next(each for each in alphabets if all(point in each for point in points))
        self.choice(alphabets.index(alphabet), len(alphabets))
        self.count(len(points))
        for point in points:
            self.choice(alphabet.index(point), len(alphabet))

    def sealed(self, version: int) -> str:
        """The version, the length, the choices and a checksum. Raises `BadInput` if that is too long."""
        # The reader must be left with this 1, so it knows that it has read all and no more.
        number, too_large = 1, BASE ** (LONGEST - 1 - LENGTH_DIGITS - CHECK_DIGITS)
        for chosen, among in reversed(self._choices):
            number = number * among + chosen
            if number >= too_large:
                raise BadInput(Reason.CLASS_LINK_TOO_LONG, most=LONGEST)
        body = _written(number)
        start = DIGITS[version] + _written(len(body), LENGTH_DIGITS) + body
        return start + _written(crc32(start.encode()) % BASE**CHECK_DIGITS, CHECK_DIGITS)


def _written(number: int, width: int = 1) -> str:
    text = ""
    while number or len(text) < width:
        number, digit = divmod(number, BASE)
        text = DIGITS[digit] + text
    return text
