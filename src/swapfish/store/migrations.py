"""The database's layout. Add a step to change it; never edit one that has been released."""

import sqlite3

from swapfish.core.reasons import Reason
from swapfish.rooms.journal import StoreError

STEPS = (
    (
        "CREATE TABLE rooms (code TEXT PRIMARY KEY, owner TEXT NOT NULL, played_at INTEGER NOT NULL)",
        "CREATE INDEX rooms_by_owner ON rooms (owner, played_at)",
        """CREATE TABLE journal (
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            number INTEGER NOT NULL,
            entry TEXT NOT NULL,
            PRIMARY KEY (room, number)
        ) WITHOUT ROWID""",
    ),
    (
        # `turn` counts an owner's saves, which orders the decks whatever the computer's clock does.
        """CREATE TABLE decks (
            owner TEXT NOT NULL,
            id TEXT NOT NULL,
            turn INTEGER NOT NULL,
            deck TEXT NOT NULL,
            PRIMARY KEY (owner, id)
        )""",
        """CREATE TABLE photos (
            name TEXT PRIMARY KEY,
            owner TEXT NOT NULL,
            used_at INTEGER NOT NULL,
            in_room INTEGER NOT NULL
        )""",
        # Apart, because SQLite rewrites a whole row to change one column.
        "CREATE TABLE jpegs (photo TEXT PRIMARY KEY REFERENCES photos ON DELETE CASCADE, jpeg BLOB NOT NULL)",
        """CREATE TABLE deck_photos (
            owner TEXT NOT NULL,
            deck TEXT NOT NULL,
            photo TEXT NOT NULL REFERENCES photos,
            PRIMARY KEY (owner, deck, photo),
            FOREIGN KEY (owner, deck) REFERENCES decks ON DELETE CASCADE
        ) WITHOUT ROWID""",
        "CREATE INDEX deck_photos_by_photo ON deck_photos (photo)",
    ),
    (
        """CREATE TABLE keepsakes (
            owner TEXT NOT NULL,
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            document TEXT NOT NULL,
            UNIQUE (owner, kind, name)
        )""",
        "ALTER TABLE rooms ADD COLUMN is_class INTEGER NOT NULL DEFAULT 0",
    ),
    (
        # With no content, a row is a tombstone. With no revision, it is older than revisions.
        """CREATE TABLE documents (
            owner TEXT NOT NULL,
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            content TEXT,
            revision TEXT,
            saved_at INTEGER NOT NULL DEFAULT 0,
            UNIQUE (owner, kind, name)
        )""",
        """CREATE TABLE ancestors (
            owner TEXT NOT NULL,
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            revision TEXT NOT NULL,
            PRIMARY KEY (owner, kind, name, revision),
            FOREIGN KEY (owner, kind, name) REFERENCES documents (owner, kind, name) ON DELETE CASCADE ON UPDATE CASCADE
        ) WITHOUT ROWID""",
        """CREATE TABLE document_photos (
            owner TEXT NOT NULL,
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            photo TEXT NOT NULL REFERENCES photos,
            PRIMARY KEY (owner, kind, name, photo),
            FOREIGN KEY (owner, kind, name) REFERENCES documents (owner, kind, name) ON DELETE CASCADE ON UPDATE CASCADE
        ) WITHOUT ROWID""",
        "CREATE INDEX kept_documents ON documents (owner, kind) WHERE content NOT NULL",
        "CREATE INDEX document_photos_by_photo ON document_photos (photo)",
        "INSERT INTO documents (owner, kind, name, content) SELECT owner, 'deck', id, deck FROM decks ORDER BY turn",
        "INSERT OR IGNORE INTO documents (owner, kind, name, content) SELECT * FROM keepsakes ORDER BY rowid",
        "INSERT INTO document_photos SELECT owner, 'deck', deck, photo FROM deck_photos",
        """INSERT OR IGNORE INTO document_photos SELECT kept.owner, kind, kept.name, photos.name
            FROM keepsakes AS kept JOIN photos ON instr(document, photos.name) WHERE kind = 'paper-lesson'""",
        "DROP TABLE deck_photos",
        "DROP TABLE decks",
        "DROP TABLE keepsakes",
        # Days since 1970 on which Swapfish ran.
        "CREATE TABLE days (day INTEGER PRIMARY KEY)",
        "CREATE TABLE clocks (room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, played INTEGER NOT NULL)"
        " WITHOUT ROWID",
        # What the list of unfinished games shows. How far a game has got is null until it has been worked out.
        "ALTER TABLE rooms ADD COLUMN is_over INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE rooms ADD COLUMN game INTEGER",
        "ALTER TABLE rooms ADD COLUMN percent INTEGER",
        "ALTER TABLE rooms ADD COLUMN made INTEGER",
        """UPDATE rooms SET is_over = 1 WHERE NOT is_class AND 'finished' = (
            SELECT CASE WHEN json_valid(entry) THEN json_extract(entry, '$.fact.kind') END AS kind FROM journal
            WHERE room = code AND kind IN ('dealt', 'finished') ORDER BY number DESC LIMIT 1
        )""",
        "CREATE INDEX unfinished_rooms ON rooms (owner, played_at) WHERE NOT is_class AND NOT is_over",
        "CREATE TABLE checkpoints (room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, packed BLOB NOT NULL)",
        # A deleted room is gone for its users at once, and from the disk in steps.
        "ALTER TABLE rooms ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0",
        "CREATE VIEW live_rooms AS SELECT * FROM rooms WHERE NOT deleted",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        "CREATE TABLE unclaimed (device TEXT PRIMARY KEY) WITHOUT ROWID",
        "INSERT INTO unclaimed SELECT owner FROM rooms UNION SELECT owner FROM documents",
        # The steps come last, so that the other columns are read without them.
        """CREATE TABLE evidence (
            owner TEXT NOT NULL,
            id TEXT NOT NULL,
            kind TEXT NOT NULL,
            opened_at INTEGER NOT NULL,
            lesson TEXT NOT NULL,
            position INTEGER NOT NULL,
            at INTEGER NOT NULL,
            in_class INTEGER NOT NULL,
            dealt_for TEXT,
            "group" TEXT,
            regrouped INTEGER NOT NULL,
            length INTEGER NOT NULL,
            deleted INTEGER NOT NULL,
            tallies TEXT NOT NULL,
            about TEXT NOT NULL,
            steps TEXT NOT NULL,
            UNIQUE (owner, id)
        )""",
        'CREATE INDEX evidence_by_group ON evidence (owner, "group", opened_at, position)',
        "CREATE INDEX evidence_by_lesson ON evidence (lesson, owner, position)",
        "CREATE INDEX evidence_by_room ON evidence (owner, opened_at, kind)",
        """CREATE TABLE evidence_cursors (
            room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
            length INTEGER NOT NULL,
            start INTEGER NOT NULL,
            lesson INTEGER NOT NULL,
            kind TEXT NOT NULL,
            "group" TEXT
        ) WITHOUT ROWID""",
        """CREATE TABLE room_lessons (
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            start INTEGER NOT NULL,
            id TEXT NOT NULL,
            names TEXT NOT NULL,
            PRIMARY KEY (room, start)
        ) WITHOUT ROWID""",
        # A lesson that counts toward no class goes with its room.
        """CREATE TRIGGER uncounted_evidence AFTER DELETE ON room_lessons BEGIN
            DELETE FROM evidence WHERE lesson = old.id AND "group" IS NULL AND NOT regrouped;
        END""",
    ),
)
# The tables that each step makes.
TABLES = (
    ("rooms", "journal"),
    ("decks", "photos", "jpegs", "deck_photos"),
    ("keepsakes",),
    (
        "documents",
        "ancestors",
        "document_photos",
        "days",
        "clocks",
        "checkpoints",
        "settings",
        "unclaimed",
        "evidence",
        "evidence_cursors",
        "room_lessons",
    ),
)
# The step that drops a table, counted from 1.
DROPPED = {"decks": 4, "deck_photos": 4, "keepsakes": 4}


def check(database: sqlite3.Connection) -> None:
    """Refuse a database that is damaged, another program's, or from a later release."""
    check_version(database)
    version = _version(database)
    tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    expected = {name for step in TABLES[:version] for name in step if DROPPED.get(name, version + 1) > version}
    ours = expected <= tables if version > 0 else version == 0 and not tables
    if not ours or database.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise sqlite3.DatabaseError("not a sound Swapfish database")


def check_version(database: sqlite3.Connection) -> None:
    if _version(database) > len(STEPS):
        raise StoreError(Reason.LATER_DATABASE)


def migrate(database: sqlite3.Connection) -> None:
    """Bring the layout up to date, inside the caller's transaction."""
    for step in STEPS[_version(database) :]:
        for statement in step:
            database.execute(statement)
    # Written even when unchanged, so that a read-only database is found out before the first move.
    database.execute(f"PRAGMA user_version = {len(STEPS)}")


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])
