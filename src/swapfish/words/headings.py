"""What teachers call their columns, and what their titles look like."""

import re
from typing import Literal
from unicodedata import combining, normalize

Heading = Literal["english", "word", "front", "back", "hint", "language", "copies", "spoken", "number", "other"]

_NAMES: dict[Heading, str] = {
    "english": "english, en, eng, english word, english words, english name, in english, 英語, えいご, 英単語, 英, "
    "inglés, en inglés, palabra en inglés, anglais, englisch, 영어, 英文, 英语",
    "word": "word, words, vocabulary, vocab, vocabulary word, target word, new words, phrase, phrases, expression, "
    "単語, たんご, 語, 語句, 語彙, 言葉, ことば, palabra, palabras, vocabulario, mot, mots, wort, 단어, 单词",
    "front": "front, term, terms, question, item, name, card, 表, 表面, 用語, 名前, término, anverso, nombre",
    "back": "back, answer, 裏, 裏面, reverso",
    "hint": "hint, hints, clue, meaning, meanings, translation, translations, definition, definitions, gloss, "
    "ヒント, 意味, いみ, 訳, 和訳, 日本語訳, 定義, pista, pistas, significado, traducción, definición, traduction, "
    "indice, 뜻, 意思",
    "language": "japanese, ja, jp, 日本語, にほんご, japonés, spanish, es, español, castellano, スペイン語, french, "
    "français, german, deutsch, portuguese, português, italian, chinese, 中文, korean, 한국어, russian",
    "copies": "copies, copy, count, quantity, qty, amount, cards, how many, number of copies, number of cards, "
    "枚数, まいすう, 数, 数量, 部数, 個数, copias, cantidad, ejemplares, número de copias, exemplaires, anzahl",
    "spoken": "spoken, spoken form, say, 言い方, いいかた, forma hablada",
    "number": "no, #, n, nº, n°, nr, num, number, id, index, 番号, 番, número",
    "other": "note, notes, comment, comments, example, sentence, example sentence, unit, lesson, page, category, "
    "topic, level, grade, tags, picture, image, part of speech, pos, pronunciation, reading, date, 備考, メモ, "
    "例文, 単元, 品詞, 発音, 読み, 読み方, 絵, nota, notas, ejemplo, unidad, categoría, imagen, pronunciación",
}

_TITLE = re.compile(
    r"\b(?:unit|lesson|chapter|week|grade|class|unidad|lecci[oó]n|tema|semana) ?\d|\d(?:st|nd|rd|th) grade\b"
    r"|\b(?:vocabulary|vocabulario|vocab|word ?list|list of|lista de|flash ?cards) \S|\S (?:vocabulary|vocab|words)$"
    r"|\w (?:word ?list|flash ?cards)|^word ?list$"
    r"|単語(?:リスト|一覧|帳|表|カード)|\d ?年生|第 ?\d+ ?[課章回]|^【.*】$|\w:$"
)


def _plain(text: str) -> str:
    letters = "".join(letter for letter in normalize("NFKD", text.casefold()) if not combining(letter))
    return " ".join(letters.replace("_", " ").strip(" .:*").split())


_HEADINGS = {_plain(name): heading for heading, names in _NAMES.items() for name in names.split(", ")}


def heading_of(cell: str) -> Heading | None:
    """Also for a heading with a remark or in two languages, such as "Hint (optional)" or "Word / 単語"."""
    text = _plain(cell[:80])
    if text in _HEADINGS:
        return _HEADINGS[text]
    first, *rest = (part.strip(" .") for part in re.split(r"[()\[\]/]", text))
    if rest and first in _HEADINGS:
        return "english" if _HEADINGS.get(rest[0]) == "english" else _HEADINGS[first]
    named = {_HEADINGS.get(part) for part in text.split()}
    return "hint" if named == {"hint", "language"} else "language" if named == {"word", "language"} else None


def sounds_like_title(text: str) -> bool:
    return bool(_TITLE.search(normalize("NFKC", text[:200]).lower()))
