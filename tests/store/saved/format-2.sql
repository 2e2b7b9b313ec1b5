-- Saved by Swapfish 0.1.0: a deck with a photo, and a half-played game with it.
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE deck_photos (
            owner TEXT NOT NULL,
            deck TEXT NOT NULL,
            photo TEXT NOT NULL REFERENCES photos,
            PRIMARY KEY (owner, deck, photo),
            FOREIGN KEY (owner, deck) REFERENCES decks ON DELETE CASCADE
        ) WITHOUT ROWID;
INSERT INTO "deck_photos" VALUES('25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92','unit-7','photo-ac4055a88252fdcdc97f1be74f4b9439');
CREATE TABLE decks (
            owner TEXT NOT NULL,
            id TEXT NOT NULL,
            turn INTEGER NOT NULL,
            deck TEXT NOT NULL,
            PRIMARY KEY (owner, id)
        );
INSERT INTO "decks" VALUES('25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92','unit-7',1,'{"format":1,"name":"Unit 7 果物","words":[{"word":"banana","spoken":"a banana","picture":"banana","hint":"バナナ","copies":10},{"word":"our school","spoken":"our school","picture":"photo-ac4055a88252fdcdc97f1be74f4b9439","hint":"学校","copies":null},{"word":"crème brûlée","spoken":"crème brûlée","picture":null,"hint":null,"copies":4},{"word":"egg","spoken":"an egg","picture":"egg","hint":null,"copies":null},{"word":"$5 bill","spoken":"a $5 bill","picture":null,"hint":null,"copies":null}]}');
CREATE TABLE journal (
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            number INTEGER NOT NULL,
            entry TEXT NOT NULL,
            PRIMARY KEY (room, number)
        ) WITHOUT ROWID;
INSERT INTO "journal" VALUES('HM4CCW',0,'{"fact":{"format":1,"setup":{"players":[{"animal":"fox","bot":null},{"animal":"otter","bot":"collector"},{"animal":"frog","bot":"scorer"},{"animal":"rabbit","bot":"collector"},{"animal":"panda","bot":"scorer"},{"animal":"duck","bot":"collector"}],"minutes":3,"hand":4,"teams":0,"pack":"food","words":[{"word":"banana","spoken":"a banana","picture":"banana","hint":"\u30d0\u30ca\u30ca","copies":10},{"word":"our school","spoken":"our school","picture":"photo-ac4055a88252fdcdc97f1be74f4b9439","hint":"\u5b66\u6821","copies":null},{"word":"cr\u00e8me br\u00fbl\u00e9e","spoken":"cr\u00e8me br\u00fbl\u00e9e","picture":null,"hint":null,"copies":4},{"word":"egg","spoken":"an egg","picture":"egg","hint":null,"copies":null},{"word":"$5 bill","spoken":"a $5 bill","picture":null,"hint":null,"copies":null}],"copies":6,"multipliers":[{"alike":4,"factor":5}],"kind":"trading"},"device":"25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92","kind":"opened"},"by":"person","at":1798184715050,"clock":0,"command":null}');
INSERT INTO "journal" VALUES('HM4CCW',1,'{"fact":{"seats":[0,1,2,3,4,5],"record":{"format":1,"game":"trading","rules":{"hand":4,"multipliers":{"3":2,"4":5}},"hands":[["banana","egg","our school","our school"],["banana","banana","cr\u00e8me br\u00fbl\u00e9e","egg"],["$5 bill","banana","banana","egg"],["$5 bill","cr\u00e8me br\u00fbl\u00e9e","egg","egg"],["$5 bill","banana","cr\u00e8me br\u00fbl\u00e9e","our school"],["banana","banana","egg","our school"]],"leftover":["$5 bill","$5 bill","$5 bill","banana","banana","cr\u00e8me br\u00fbl\u00e9e","our school","our school"],"moves":[]},"words":[{"word":"banana","spoken":"a banana","picture":"banana","hint":"\u30d0\u30ca\u30ca","copies":10},{"word":"our school","spoken":"our school","picture":"photo-ac4055a88252fdcdc97f1be74f4b9439","hint":"\u5b66\u6821","copies":null},{"word":"cr\u00e8me br\u00fbl\u00e9e","spoken":"cr\u00e8me br\u00fbl\u00e9e","picture":null,"hint":null,"copies":4},{"word":"egg","spoken":"an egg","picture":"egg","hint":null,"copies":null},{"word":"$5 bill","spoken":"a $5 bill","picture":null,"hint":null,"copies":null}],"kind":"dealt"},"by":"automatic","at":1798184715050,"clock":0,"command":null}');
INSERT INTO "journal" VALUES('HM4CCW',2,'{"fact":{"kind":"started"},"by":"person","at":1798184715075,"clock":0,"command":"19bdaacbb3444915b1d915b427b3dbb3"}');
INSERT INTO "journal" VALUES('HM4CCW',3,'{"fact":{"move":{"talk":"meet","seat":0,"partner":1},"kind":"moved"},"by":"person","at":1798184715094,"clock":19,"command":"f6ea255d1ea24395b3a42d65e3752464"}');
CREATE TABLE jpegs (photo TEXT PRIMARY KEY REFERENCES photos ON DELETE CASCADE, jpeg BLOB NOT NULL);
INSERT INTO "jpegs" VALUES('photo-ac4055a88252fdcdc97f1be74f4b9439',X'FFD8FFE000104A46494600010100000100010000FFDB0043000503040404030504040405050506070C08070707070F0B0B090C110F1212110F111113161C1713141A1511111821181A1D1D1F1F1F13172224221E241C1E1F1EFFDB0043010505050706070E08080E1E1411141E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1EFFC0001108000C001003012200021101031101FFC4001F0000010501010101010100000000000000000102030405060708090A0BFFC400B5100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FAFFC4001F0100030101010101010101010000000000000102030405060708090A0BFFC400B51100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F2CA28A2BF3A3FB2CFFFD9');
CREATE TABLE photos (
            name TEXT PRIMARY KEY,
            owner TEXT NOT NULL,
            used_at INTEGER NOT NULL,
            in_room INTEGER NOT NULL
        );
INSERT INTO "photos" VALUES('photo-ac4055a88252fdcdc97f1be74f4b9439','25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92',1798184714982,1);
CREATE TABLE rooms (code TEXT PRIMARY KEY, owner TEXT NOT NULL, played_at INTEGER NOT NULL);
INSERT INTO "rooms" VALUES('HM4CCW','25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92',1798184715094);
CREATE INDEX rooms_by_owner ON rooms (owner, played_at);
CREATE INDEX deck_photos_by_photo ON deck_photos (photo);
COMMIT;
