"""Every reason that Swapfish gives for a refusal, a warning or a note."""

from enum import Enum, StrEnum, auto
from typing import Self

_OWN = ""
_OF_CAUSE = "(cause)"


class Reason(Enum):
    """One sentence of messages/*/problems.json, where its key is its name in the form `deck-too-small`.

    Each is given its code, which several may share. `_OWN` is the key itself, and `_OF_CAUSE` is for a sentence that
    frames another, and takes that one's code and details.
    """

    _code: str

    def __new__(cls, code: str) -> Self:
        # Numbered, because members with equal values would be one member.
        member = object.__new__(cls)
        member._value_, member._code = len(cls.__members__), code
        return member

    @property
    def key(self) -> str:
        return self.name.lower().replace("_", "-")

    @property
    def code(self) -> str:
        return self._code or self.key

    @property
    def frames_a_cause(self) -> bool:
        return self._code == _OF_CAUSE

    # General
    MALFORMED = _OWN
    TECHNICAL = _OWN
    REFUSED_BEFORE = _OWN
    EITHER = _OWN

    # Both games
    NO_SUCH_SEAT = _OWN
    NOT_HELD = _OWN
    NO_OTHER_HELD = "not-held"
    DECK_TOO_LARGE = _OWN

    # A class link
    CLASS_LINK_TOO_LONG = _OWN
    CLASS_LINK_PUPILS = _OWN
    CLASS_LINK_CARDS = _OWN
    CLASS_LINK_TOO_FEW = _OWN
    NO_SUCH_PUPIL_NUMBER = _OWN
    NO_CLASS_LINK = _OWN

    # Shared links
    TOO_MUCH_TO_SHARE = _OWN
    LINK_TOO_LONG = _OWN
    LINK_CUT = _OWN
    LINK_MISTYPED = _OWN
    LATER_LINK = _OWN
    UNUSABLE_LINK = _OWN
    SITE_ADDRESS = _OWN
    SITE_IS_LOCAL = _OWN

    # Go Fish: rules and the deal
    TARGET = _OWN
    MAX_SET = _OWN
    MAX_SET_NEEDED = "max-set"
    MAX_SET_TOO_LARGE = "max-set"
    PLAYERS = _OWN
    CARD_TOO_LARGE = "card"
    DECK_TOO_SMALL = _OWN
    TOO_FEW_ABOVE_ZERO = "deck-too-small"
    TOO_FEW_DIGITS = "deck-too-small"
    ADD_CARDS = _OWN
    SEAT_FEWER = _OWN
    NO_SET = _OWN
    NO_SET_MADE = "no-set"
    ANY_CARDS = _OWN
    TWO_CARDS = _OWN
    AT_MOST_CARDS = _OWN
    ADD_OTHER_CARDS = _OWN
    ALLOW_LARGER_SETS = _OWN
    CHOOSE_TARGET = _OWN

    # Go Fish: moves
    GAME_OVER = _OWN
    LAY_FIRST = _OWN
    ASK_ANOTHER = _OWN
    NO_CARDS = _OWN
    LAY_BEFORE_SKIP = "lay-first"
    NOT_YOUR_TURN = _OWN
    ONLY_ADDING = _OWN
    ZERO_NOT_ONES = "zero"
    TOO_MANY_DIGITS = _OWN
    TOO_FEW_NUMBERS = "too-few-cards"
    ZERO = _OWN
    SET_TOO_SMALL = "too-few-cards"
    TOO_MANY_CARDS = _OWN
    WRONG_SUM = _OWN
    EQUATION = _OWN

    # The Trading Game: rules and the deal
    MULTIPLIER = _OWN
    CARD_TEXT_TOO_LONG = "word"
    TWO_ENCODINGS = "word"
    NO_VALUE = "word"
    NOTHING_TO_DEAL = "no-words"
    TOO_FEW_STUDENTS = _OWN
    TOO_FEW_CARDS = _OWN
    TOO_FEW_WORDS = _OWN
    TOO_FEW_COPIES = _OWN
    NO_BONUS = "too-few-copies"
    COMBINE_DECKS = _OWN
    USE_SMALLER_HANDS = _OWN
    ADD_WORDS = _OWN
    PRINT_MORE = _OWN
    USE_FEWER_COPIES = _OWN
    HAND = _OWN
    STUDENTS = _OWN
    NO_LATE_HAND = "too-few-words"
    UNBALANCED = _OWN
    TEAMS = _OWN
    HANDS_OF_THREE = _OWN
    NO_LEFTOVER = _OWN
    FEW_LEFTOVER = _OWN
    FALLING_MULTIPLIERS = _OWN
    WITH_STATED_COPIES = _OF_CAUSE
    TWO_MULTIPLIERS = "multiplier"

    # The Trading Game: moves
    NOT_YOUR_TURN_TO_WANT = "not-your-turn"
    NOTHING_ASKED = _OWN
    CANNOT_GIVE = _OWN
    DOES_HAVE = _OWN
    NOTHING_AGREED = _OWN
    BELL_RUNG = "game-over"
    NOT_TALKING = _OWN
    UNEVEN_SWAP = _OWN
    CLASS_FULL = _OWN
    NO_SUCH_TEAM = _OWN
    ILLEGAL_HAND = _OWN
    LEFTOVERS_FIRST = _OWN
    NO_SUCH_WORD = _OWN
    BUSY = _OWN
    TRADE_WITH_ANOTHER = _OWN

    # Dialogues
    THE_OPENER = _OWN
    THE_REQUEST = _OWN
    THE_GIVING_REPLY = _OWN
    THE_KEEPING_REPLY = _OWN
    THE_LACKING_REPLY = _OWN
    EMPTY_LINE = _OWN
    TWO_BLANKS = _OWN
    NO_BLANK = _OWN
    BLANK_IN_OPENER = _OWN
    SAME_REPLIES = _OWN
    DIALOGUE_DOES_NOT_SUIT = _OWN

    # Words and decks
    NO_WORDS = _OWN
    TOO_MANY_WORDS = _OWN
    EMPTY_WORD = "word"
    EMPTY_SPOKEN_FORM = "word"
    REPEATED_WORD = _OWN
    COPIES = _OWN
    COPIES_OF_WORD = "copies"
    THE_WORD = _OWN
    THE_SPOKEN_FORM = _OWN
    THE_HINT = _OWN
    TOO_LONG = _OWN
    CONTROL_CHARACTER = "word"
    PACK_IS_FIXED = "deck-id"
    DECK_NAME = _OWN
    DECK_NAME_TOO_LONG = "deck-name"
    DECK_NAME_BROKEN = "deck-name"
    NO_SUCH_PICTURE = "picture"
    TOO_MANY_PHOTOS = _OWN
    LATER_DECK = "later-format"
    DAMAGED_DECK = _OWN
    TOO_MANY_TO_MATCH = "too-many-words"
    TOO_MANY_DECKS = _OWN

    # Photos
    UNUSABLE_PHOTO = _OF_CAUSE
    EMPTY_PICTURE = "not-a-picture"
    NOT_A_PICTURE = _OWN
    DAMAGED_PICTURE = _OWN
    HEIC_PHOTO = "not-a-picture"
    SVG_DRAWING = "not-a-picture"
    TOO_MANY_PIXELS = _OWN
    FAR_TOO_MANY_PIXELS = "too-many-pixels"
    PHOTO_MISSING = "picture"
    DAMAGED_PHOTO_IN_FILE = "damaged-picture"

    # Reading a list: refusals
    CANNOT_READ_FILE = _OF_CAUSE
    CANNOT_READ_LIST = _OF_CAUSE
    NOT_A_LIST = _OWN
    KIND_PDF = _OWN
    KIND_PICTURE = _OWN
    KIND_OLD_OFFICE = _OWN
    KIND_ARCHIVE = _OWN
    KIND_ZIP = _OWN
    KIND_RICH_TEXT = _OWN
    KIND_WEB_PAGE = _OWN
    KIND_JSON = _OWN
    KIND_WORD = _OWN
    KIND_POWERPOINT = _OWN
    KIND_ANKI = _OWN
    KIND_OPENDOCUMENT = _OWN
    KIND_BINARY_EXCEL = _OWN
    KIND_IWORK = _OWN
    LIST_TOO_LARGE = "too-large"
    NO_SHEETS = "sheet"
    DAMAGED_LINE = "encoding"
    UNKNOWN_ENCODING = "encoding"
    NOT_TEXT = "not-a-list"
    SAVED_THINGS_FILE = "not-a-list"
    TOO_MANY_SHEETS = "too-large"
    SHEETS_TOO_WIDE = "too-large"
    EMPTY_WORKBOOK = "no-words"
    NO_SUCH_SHEET = "sheet"
    DAMAGED_WORKBOOK = "unreadable"
    WORKBOOK_TOO_LARGE = "too-large"
    TOO_MUCH_TEXT = "too-large"
    SCATTERED_CELLS = "too-large"
    TOO_MANY_CELLS = "too-large"
    TOO_MANY_FILLED_CELLS = "too-large"
    CELL_TOO_FAR = "too-large"
    AT_ROW = _OWN
    AT_ROW_AND_COLUMN = _OWN
    TOO_MANY_ROWS = "too-large"
    TOO_MANY_COLUMNS = "too-large"
    TOO_MANY_LINES = "too-large"
    EMPTY_LIST = "no-words"
    ONLY_A_HEADER = "no-words"
    NO_ROW_HAS_A_WORD = "no-words"
    NO_WORD_COLUMN = "columns"
    TWO_HINT_COLUMNS = "columns"
    TWO_COPIES_COLUMNS = "columns"
    TWO_SPOKEN_COLUMNS = "columns"
    LONG_ROWS = "not-a-list"
    COPIES_IN_ROW = "copies"
    PASTE_INSTEAD = _OWN

    # Reading a list: notes
    GUESSED_ENCODING = _OWN
    ENCODING_WESTERN = _OWN
    ENCODING_SHIFT_JIS = _OWN
    ENCODING_EUC = _OWN
    ENCODING_KOREAN = _OWN
    ENCODING_SIMPLIFIED = _OWN
    ENCODING_TRADITIONAL = _OWN
    ENCODING_CYRILLIC = _OWN
    SHEET_LEFT_OUT = _OWN
    FORMULA_ERRORS = _OWN
    ANKI_COLUMNS = _OWN
    LINES_KEPT_WHOLE = _OWN
    ALTERNATE_HINTS = _OWN
    HTML_REMOVED = _OWN
    HTML_KEPT = _OWN
    LETTERS_REMOVED = _OWN
    LETTERS_KEPT = _OWN
    LINES_MAY_ALTERNATE = _OWN
    ROW_JOINED = _OWN
    NUMBERS_LEFT_OUT = _OWN
    SEPARATOR_IN_HINT = _OWN
    PHONETICS_REMOVED = _OWN
    BRACKETS_REMOVED = _OWN
    ENDING_REMOVED = _OWN
    ROWS_TURNED = _OWN
    LETTERS_LOST = _OWN
    OPEN_QUOTE = _OWN
    TITLE_LEFT_OUT = _OWN
    CUT_AT_SPACES = _OWN
    GROUP_NAMES = _OWN
    TWO_WORDS = _OWN
    RUNS_ACROSS = _OWN
    SEVERAL_WORD_COLUMNS = _OWN
    WORD_COLUMN_GUESSED = _OWN
    NUMBERS_AS_HINTS = _OWN
    NUMBERS_AS_COPIES = _OWN
    MAY_BE_A_TITLE = _OWN
    COLUMN_LEFT_OUT = _OWN
    WORDS_FROM_COLUMN = _OWN
    MIXED_SCRIPTS = _OWN
    TWO_MEANINGS = _OWN
    AND_MORE = _OWN
    CONTROLS_REMOVED = _OWN
    LINES_JOINED = _OWN
    TEXT_CUT = _OWN
    ANOTHER_MEANING = _OWN
    ROW_ABOVE_LIST = _OWN
    ROW_IS_HEADER = _OWN
    ROW_IS_LINE = _OWN
    ROW_IS_COMMENT = _OWN
    ROW_IS_SECOND_HEADER = _OWN
    ROW_IS_TITLE = _OWN
    ROW_IS_TOTAL = _OWN
    ROW_HAS_NO_WORD = _OWN
    ROW_TOO_LONG = _OWN
    ROW_HAS_NO_COPIES = _OWN
    ROW_REPEATS = _OWN
    ROW_ADDS_COPIES = _OWN
    OTHER_HINT_LEFT_OUT = _OF_CAUSE
    BULLETS_REMOVED = _OWN
    HINT_SPLIT_OFF = _OWN
    COPIES_SPLIT_OFF = _OWN
    EMOJI_REMOVED = _OWN
    PART_OF_SPEECH_REMOVED = _OWN
    I_WANT_REMOVED = _OWN
    FULL_STOP_REMOVED = _OWN

    # Requests
    TOO_OFTEN = _OWN
    TOO_MANY_ROOMS = "too-often"
    TOO_MANY_GUESSES = _OWN
    NOT_THE_STARTER = _OWN
    NEEDS_SERVER = _OWN
    OTHER_SITE = _OWN
    TOO_LARGE = _OWN
    TOO_MANY_BYTES = "too-large"
    TOO_MANY_VALUES = _OWN
    THE_TEXT = _OWN
    BROKEN_TEXT = "word"
    A_REQUEST = _OWN
    A_REQUEST_WITH_WORDS = _OWN
    A_FILE = _OWN
    SERVER_BUSY = "busy"
    FAILED = _OWN
    TOO_SLOW = _OWN
    CRASHED = _OWN
    NO_DISK_SPACE = _OWN
    READING_FILE = _OWN
    PLANNING = _OWN
    EXPORTING_DECK = _OWN
    READING_GAMES = _OWN
    MAKING_KIT = _OWN
    MOVING_BOT = _OWN

    # Saved things
    NOT_SAVED = _OWN
    MOVE_NOT_SAVED = _OWN
    ROOM_NOT_DELETED = _OWN
    DOCUMENT_NOT_SAVED = _OWN
    DOCUMENT_NOT_DELETED = _OWN
    DECK_NOT_SAVED = _OWN
    DECK_NOT_DELETED = _OWN
    PHOTO_NOT_SAVED = _OWN
    GAME_PHOTOS_NOT_SAVED = _OWN
    PHOTOS_NOT_DELETED = _OWN
    DAMAGED = _OWN
    THE_SAVED_GAME = _OWN
    THE_SAVED_DECKS = _OWN
    THE_SAVED_DOCUMENT = _OWN
    OVERTAKEN = _OWN
    TOO_MANY_KEPT = _OWN
    KEY_QUOTA = "quota"
    SERVER_QUOTA = "quota"
    DECK_FILE = _OWN
    NOT_SAVED_THINGS = _OWN
    LATER_FILE = _OWN
    DAMAGED_FILE = _OWN
    TOO_MUCH_TO_EXPORT = _OWN
    LATER_DATABASE = "later-format"
    LATER_GAME = "later-format"
    DAMAGED_GAME = "damaged"

    # Classes
    ONLY_TEACHER_DELETES = "teachers-only"
    NOBODY_HERE = _OWN
    RING_BELL_FIRST = "not-over"
    DEVICE_FULL = _OWN
    REMOVED = _OWN
    LOCKED = _OWN
    ANIMAL_TAKEN = _OWN
    LONG_NAME = _OWN
    END_GAMES_FIRST = "not-over"
    TICKET = _OWN
    CONSOLE_HAS_NO_SEAT = "not-your-seat"
    PUPIL_NOT_AWAITED = "not-your-turn"
    TABLE_FULL = _OWN
    END_BEFORE_CHANGING = "not-over"
    CHOOSE_ANOTHER_LESSON = _OWN
    NOT_DEALT = _OWN
    READMIT_FIRST = "removed"
    WOULD_LOSE = _OWN
    NO_SUCH_TABLE = _OWN
    NOT_THE_TEACHER = _OWN
    NO_SEAT = "not-your-seat"
    FROZEN = _OWN
    TEACHERS_ONLY = _OWN
    NO_SUCH_PUPIL = _OWN

    # Printing
    NO_TYPST = _OWN
    NO_FONT = _OWN
    NO_FONT_ON_SITE = "no-font"
    CHARACTER_IN = _OWN
    MARKS_IN = _OWN
    AND_ALSO = _OWN
    AND_OTHERS = _OWN
    THE_TITLE = _OWN
    THE_PLAN_NOTE = _OWN
    KIT_TOO_LARGE = _OWN
    KIT_TOO_MANY_WORDS = "kit-too-large"
    KIT_PHOTO_MISSING = "picture"
    KIT_PICTURE_MISSING = "picture"
    KIT_PHOTO_DAMAGED = "picture"
    HIGHEST = _OWN
    CARD_COPIES = "copies"
    NOTHING_TO_PRINT = "part"

    # Rooms
    NO_CLASS = _OWN
    SAME_ANIMAL = "animal"
    NO_PERSON = _OWN
    RECORD_KEPT_BACK = "not-over"
    NOT_OVER = _OWN
    NO_ROOM = _OWN
    NOT_YOUR_SEAT = _OWN
    NOT_AWAITED = "not-your-turn"
    BOT_HAS_SEAT = "not-your-seat"
    COVERED = _OWN
    NO_SUCH_VALUE = _OWN
    NO_HINTS = _OWN
    NO_MORE_HINTS = _OWN
    ONE_TRADER = _OWN
    COPIES_OUT_OF_RANGE = "out-of-range"
    ONE_MULTIPLIER_EACH = "multiplier"
    ALREADY_STARTED = _OWN
    NOT_STARTED = _OWN
    TAP_THE_BADGE = _OWN
    NO_SUCH_BADGE = _OWN

    # Lessons and progress
    RULES_NAME = _OWN
    LESSON_UNDER_WAY = _OWN
    NO_LESSON = _OWN
    NO_RUN = _OWN
    NO_LESSON_DECK = _OWN
    LESSON_NAME = _OWN
    TOO_MANY_RUNS = _OWN
    NOT_A_TOTAL = _OWN
    VALUES_ARE_PRINTED = _OWN
    BOX_TOO_SMALL = _OWN
    OTHER_STRIPS = _OWN
    WORDS_CHANGED = _OWN
    FEW_SPARE_CARDS = _OWN
    SMALLER_TABLES = _OWN
    ONE_NUMBER_LEFT = _OWN
    TOO_FEW_DECKS = _OWN
    LEVEL_CHANGED = _OWN
    NO_NEW_CARDS = _OWN
    NO_GROUP = _OWN
    NOT_IN_PLAY = _OWN
    DAMAGED_LESSON = "damaged"
    LATER_LESSON = "later-format"
    WRONG_HAND_SIZE = "hand"
    TOO_MANY_ALIKE = _OWN
    GROUP_NAME = _OWN
    LONG_LABEL = _OWN
    LATER_PROGRESS = "later-format"

    # Settings
    OUT_OF_RANGE = _OWN
    SETTING_TABLE_SIZE = _OWN
    SETTING_TRADERS = _OWN
    SETTING_TEAM_COUNT = _OWN
    SETTING_TIME_TO_ADD = _OWN
    SETTING_RUNG = _OWN
    SETTING_TARGET = _OWN
    SETTING_HIGHEST = _OWN
    SETTING_COPIES = _OWN
    SETTING_PUPILS = _OWN
    SETTING_MINUTES = _OWN
    SETTING_HAND = _OWN
    SETTING_ROUND = _OWN
    SETTING_ROUNDS = _OWN
    SETTING_TEAM = _OWN
    SETTING_TEAMS = _OWN
    SETTING_TEAM_PUPILS = _OWN
    SETTING_TOTAL = _OWN
    SETTING_LEFTOVERS = _OWN


class Code(StrEnum):
    """The codes of errors that only a programmer or the command line meets. Their English is where they are raised."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name.lower().replace("_", "-")

    ANIMAL = auto()
    BACKUP = auto()
    BOT = auto()
    BOTS = auto()
    BOX = auto()
    CANNOT_MEND = auto()
    CARD = auto()
    CARDS = auto()
    CARD_SIZE = auto()
    COLUMNS = auto()
    COPIES = auto()
    DATA_FOLDER = auto()
    DECK_ID = auto()
    EMPTY = auto()
    EMPTY_HAND = auto()
    ENGINE = auto()
    ENTRY = auto()
    FAILED = auto()
    FORMAT = auto()
    HAND = auto()
    ILLEGAL_ACTION = auto()
    DIALOGUE = auto()
    INK = auto()
    KEY = auto()
    LANGUAGE = auto()
    MALFORMED = auto()
    MASKED = auto()
    MULTIPLIER = auto()
    NOT_A_DEAL = auto()
    NO_INSTALLER = auto()
    NO_LAB = auto()
    NO_SUCH_REPLY = auto()
    NO_SUCH_SEAT = auto()
    OFFLINE = auto()
    OTHERS = auto()
    OTHER_GAME = auto()
    PACK = auto()
    PAPER = auto()
    PART = auto()
    PARTS = auto()
    PLOT = auto()
    PORT = auto()
    PRESET = auto()
    RENDER_MODE = auto()
    ROUNDS = auto()
    SITE = auto()
    SOURCE = auto()
    STUCK = auto()
    STUDENTS = auto()
    SUMS = auto()
    TEAMS = auto()
    TICKET = auto()
    TOO_LARGE = auto()
    TOO_MANY_MOVES = auto()
    TOO_MANY_SHAPES = auto()
    UNKNOWN_GAME = auto()
    UNKNOWN_MOVE = auto()
    UNKNOWN_PACK = auto()
    UNKNOWN_STRATEGY = auto()
    UNKNOWN_STUDY = auto()
    UNREADABLE = auto()
    UNWRITABLE = auto()
    WORD = auto()
    WORDS = auto()
    WRONG_PACKAGE = auto()
