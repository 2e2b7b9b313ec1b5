"""The dialogue and the cards of a link. Sentences are made here, so the pupil's page needs no grammar."""

import re
from collections.abc import Sequence

from swapfish.games.trading.link.digits import Writer
from swapfish.games.trading.link.table import CELLS, Row, rows
from swapfish.words.dialogues import BLANK, Dialogue
from swapfish.words.script import script_for
from swapfish.words.word import Word

# A row's number is a choice among the least power of two above it, which does not change as the table grows.
FEWEST_ROWS = 1_024
_FIRST_LETTER = re.compile("^“?[a-z]")


def write_wording(writer: Writer, words: Sequence[Word], dialogue: Dialogue) -> None:
    script = script_for(dialogue, words)
    lines, cards = [script.lines.opener], [[each.word, each.picture or "", each.hint or ""] for each in words]
    for name in "request", "give", "keep", "lack":
        line, sentences = getattr(script.lines, name), getattr(script.filled, name)
        if sentences:
            line, fillings = _framed(line, [sentences[each.word] for each in words])
            for card, filling in zip(cards, fillings, strict=True):
                card.append(filling)
        lines.append(line)

    line_rows, card_rows = [_row_for([line]) for line in lines], [_row_for(card) for card in cards]
    doublings = (max(*line_rows, *card_rows) // FEWEST_ROWS).bit_length()
    writer.count(doublings)
    for line, row in zip(lines, line_rows, strict=True):
        writer.choice(row, FEWEST_ROWS << doublings)
        if not row:
            writer.text(line)
    writer.count(len(cards))
    picks: list[int] = []
    for card, row in zip(cards, card_rows, strict=True):
        writer.choice(row, FEWEST_ROWS << doublings)
        picks = _write_card(writer, card, rows()[row - 1] if row else ("",) * CELLS, picks)


def _framed(line: str, sentences: list[str]) -> tuple[str, list[str]]:
    """The line, less what not every sentence keeps of it (a typed "a", a full stop), and what fills each blank."""
    before, _, after = line.partition(BLANK)
    before = _shared_start(before, sentences)
    rests = [sentence[len(before) :] for sentence in sentences]
    after = _shared_start(after[::-1], [rest[::-1] for rest in rests])[::-1]
    return before + BLANK + after, [rest[: len(rest) - len(after)] for rest in rests]


def _shared_start(text: str, others: list[str]) -> str:
    while not all(each.startswith(text) for each in others):
        text = text[:-1]
    return text


def _row_for(texts: list[str]) -> int:
    """Counted from 1: the row of that line, word or picture which spares most letters, or 0 if there is none."""
    word, picture = [*texts, ""][:2]
    near = (at for at, row in enumerate(rows(), start=1) if row[0] == word or (picture and row[1] == picture))
    return max(near, key=lambda at: sum(len(text) for text in texts if text in rows()[at - 1]), default=0)


def _write_card(writer: Writer, texts: list[str], row: Row, before: list[int]) -> list[int]:
    """Each text is one of its guesses, or is spelled out. In a pack, most cards pick as the card before did."""
    options = [[None, *_guesses(row, texts[:at])] for at in range(len(texts))]
    picks = [each.index(text) if text in each else 0 for text, each in zip(texts, options, strict=True)]
    for at, pick in enumerate(before):
        if options[at][pick] == texts[at]:
            picks[at] = pick
    if before:
        writer.flag(picks == before)
    for text, pick, each in zip(texts, picks, options, strict=True):
        if picks != before:
            writer.choice(pick, len(each))
        if not pick:
            writer.text(text)
    return picks


def _guesses(row: Row, earlier: list[str]) -> list[str]:
    word, last = (earlier[0], earlier[-1]) if earlier else ("", "")
    plain = [*row, "", word, f"a {word}", f"an {word}", f"the {word}", f"to {word}", f"{word}s", last]
    return [*plain, *(_FIRST_LETTER.sub(lambda start: start[0].upper(), text) for text in plain)]
