PRAGMA application_id = 0;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE deck_photos (
            owner TEXT NOT NULL,
            deck TEXT NOT NULL,
            photo TEXT NOT NULL REFERENCES photos,
            PRIMARY KEY (owner, deck, photo),
            FOREIGN KEY (owner, deck) REFERENCES decks ON DELETE CASCADE
        ) WITHOUT ROWID;
CREATE TABLE decks (
            owner TEXT NOT NULL,
            id TEXT NOT NULL,
            turn INTEGER NOT NULL,
            deck TEXT NOT NULL,
            PRIMARY KEY (owner, id)
        );
CREATE TABLE journal (
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            number INTEGER NOT NULL,
            entry TEXT NOT NULL,
            PRIMARY KEY (room, number)
        ) WITHOUT ROWID;
CREATE TABLE jpegs (photo TEXT PRIMARY KEY REFERENCES photos ON DELETE CASCADE, jpeg BLOB NOT NULL);
CREATE TABLE keepsakes (
            owner TEXT NOT NULL,
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            document TEXT NOT NULL,
            UNIQUE (owner, kind, name)
        );
INSERT INTO "keepsakes" VALUES('teacher','paper-lesson','go-fish','{"format":1,"settings":{"setup":{"players":[],"preset":"rook","target":null,"deck":null,"max_set":null,"auto_lay":false,"open_hands":false,"together":false,"rung":0,"group":null,"sums":null,"kind":"go-fish"},"pupils":23,"minutes":15,"deck":"standard","missing":[],"seed":0},"clock":{"total":900000,"spent":0,"since":null},"in_play":[],"leftover":[],"rounds":[[]],"teams":[]}');
INSERT INTO "keepsakes" VALUES('teacher','paper-lesson','trading','{"format":1,"settings":{"setup":{"players":[],"minutes":6,"hand":5,"teams":2,"pack":"food","words":[{"word":"w0","spoken":"a w0","picture":null,"hint":null,"copies":null},{"word":"w1","spoken":"a w1","picture":null,"hint":null,"copies":null},{"word":"w2","spoken":"a w2","picture":null,"hint":null,"copies":null},{"word":"w3","spoken":"a w3","picture":null,"hint":null,"copies":null},{"word":"w4","spoken":"a w4","picture":null,"hint":null,"copies":null},{"word":"w5","spoken":"a w5","picture":null,"hint":null,"copies":null},{"word":"w6","spoken":"a w6","picture":null,"hint":null,"copies":null},{"word":"w7","spoken":"a w7","picture":null,"hint":null,"copies":null}],"copies":8,"multipliers":[],"coach":false,"group":null,"kind":"trading"},"pupils":9,"minutes":6,"deck":"","missing":["w1"],"seed":3},"clock":{"total":360000,"spent":0,"since":1000000},"in_play":["w0","w2","w3","w4","w5","w6","w7"],"leftover":["w2","w2","w2"],"rounds":[[{"pupils":5,"total":50},{"pupils":4,"total":44}],[{"pupils":5,"total":30},{"pupils":4,"total":36}]],"teams":[{"pupils":5,"total":null},{"pupils":4,"total":null}]}');
CREATE TABLE photos (
            name TEXT PRIMARY KEY,
            owner TEXT NOT NULL,
            used_at INTEGER NOT NULL,
            in_room INTEGER NOT NULL
        );
CREATE TABLE rooms (code TEXT PRIMARY KEY, owner TEXT NOT NULL, played_at INTEGER NOT NULL, is_class INTEGER NOT NULL DEFAULT 0);
CREATE INDEX rooms_by_owner ON rooms (owner, played_at);
CREATE INDEX deck_photos_by_photo ON deck_photos (photo);
COMMIT;
