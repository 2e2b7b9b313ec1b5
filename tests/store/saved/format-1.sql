-- Saved by Swapfish 0.1.0: a half-played game of each kind.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE journal (
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            number INTEGER NOT NULL,
            entry TEXT NOT NULL,
            PRIMARY KEY (room, number)
        ) WITHOUT ROWID;
INSERT INTO "journal" VALUES('HVJ94P',0,'{"fact":{"format":1,"setup":{"players":[{"animal":"fox","bot":null},{"animal":"otter","bot":null},{"animal":"frog","bot":"sharp"}],"preset":"rook","target":null,"deck":null,"max_set":null,"auto_lay":false,"kind":"go-fish"},"device":"25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92","kind":"opened"},"by":"person","at":1800000000000,"clock":0,"command":null}');
INSERT INTO "journal" VALUES('HVJ94P',1,'{"fact":{"seats":[0,1,2],"record":{"format":1,"game":"go-fish","rules":{"target":15,"sums":"add","max_set":null},"hands":[[1,1,2,3,3,13],[5,6,9,9,13,14],[1,5,5,11,11,14]],"stock":[3,4,6,7,4,12,14,10,11,12,9,8,7,13,4,3,12,6,2,13,4,10,12,2,11,5,9,7,10,8,7,6,10,14,8,2,8,1],"moves":[]},"words":[],"kind":"dealt"},"by":"automatic","at":1800000000000,"clock":0,"command":null}');
INSERT INTO "journal" VALUES('HVJ94P',2,'{"fact":{"move":{"end":true},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"command-0"}');
INSERT INTO "journal" VALUES('HVJ94P',3,'{"fact":{"scores":[0,0,0],"kind":"finished"},"by":"automatic","at":1800000000000,"clock":0,"command":null}');
INSERT INTO "journal" VALUES('HVJ94P',4,'{"fact":{"seats":[1,2,0],"record":{"format":1,"game":"go-fish","rules":{"target":15,"sums":"add","max_set":null},"hands":[[1,3,5,10,11,14],[1,4,7,7,12,12],[4,8,9,10,11,14]],"stock":[8,4,13,9,14,6,12,3,2,14,5,8,2,12,4,11,1,8,1,7,2,5,3,5,11,6,9,2,13,3,10,6,10,13,7,6,9,13],"moves":[]},"words":[],"kind":"dealt"},"by":"person","at":1800000000000,"clock":0,"command":"command-1"}');
INSERT INTO "journal" VALUES('HVJ94P',5,'{"fact":{"pace":"slow","kind":"paced"},"by":"person","at":1800000000000,"clock":0,"command":"command-2"}');
INSERT INTO "journal" VALUES('HVJ94P',6,'{"fact":{"seat":2,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"command-3"}');
INSERT INTO "journal" VALUES('HVJ94P',7,'{"fact":{"move":{"seat":2,"lay":[4,8]},"code":"wrong-sum","details":{"total":12,"target":15},"kind":"slipped"},"by":"person","at":1800000000000,"clock":0,"command":"command-4"}');
INSERT INTO "journal" VALUES('HVJ94P',8,'{"fact":{"move":{"seat":2,"lay":[4,11]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"command-5"}');
INSERT INTO "journal" VALUES('HVJ94P',9,'{"fact":{"seat":0,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"command-6"}');
INSERT INTO "journal" VALUES('HVJ94P',10,'{"fact":{"move":{"seat":0,"lay":[1,14]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"command-7"}');
INSERT INTO "journal" VALUES('HVJ94P',11,'{"fact":{"move":{"seat":0,"lay":[5,10]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"command-8"}');
INSERT INTO "journal" VALUES('HVJ94P',12,'{"fact":{"move":{"seat":1,"lay":[7,7,1]},"kind":"moved"},"by":"bot","at":1800000005000,"clock":5000,"command":null}');
INSERT INTO "journal" VALUES('HVJ94P',13,'{"fact":{"move":{"seat":0,"ask":2,"value":13},"kind":"moved"},"by":"person","at":1800000005000,"clock":5000,"command":"command-9"}');
INSERT INTO "journal" VALUES('HVJ94P',14,'{"fact":{"move":{"seat":1,"ask":0,"value":2},"kind":"moved"},"by":"bot","at":1800000011000,"clock":11000,"command":null}');
INSERT INTO "journal" VALUES('HVJ94P',15,'{"fact":{"seat":2,"kind":"uncovered"},"by":"person","at":1800000011000,"clock":11000,"command":"command-10"}');
INSERT INTO "journal" VALUES('HVJ94P',16,'{"fact":{"move":{"seat":2,"ask":1,"value":1},"kind":"moved"},"by":"person","at":1800000011000,"clock":11000,"command":"command-11"}');
INSERT INTO "journal" VALUES('HVJ94P',17,'{"fact":{"seat":0,"kind":"uncovered"},"by":"person","at":1800000011000,"clock":11000,"command":"command-12"}');
INSERT INTO "journal" VALUES('HVJ94P',18,'{"fact":{"move":{"seat":0,"ask":2,"value":9},"kind":"moved"},"by":"person","at":1800000011000,"clock":11000,"command":"command-13"}');
INSERT INTO "journal" VALUES('HVJ94P',19,'{"fact":{"move":{"seat":0,"ask":2,"value":7},"kind":"moved"},"by":"person","at":1800000011000,"clock":11000,"command":"command-14"}');
INSERT INTO "journal" VALUES('HVJ94P',20,'{"fact":{"move":{"seat":1,"ask":0,"value":9},"kind":"moved"},"by":"bot","at":1800000017000,"clock":17000,"command":null}');
INSERT INTO "journal" VALUES('HVJ94P',21,'{"fact":{"move":{"seat":1,"ask":0,"value":8},"kind":"moved"},"by":"bot","at":1800000022000,"clock":22000,"command":null}');
INSERT INTO "journal" VALUES('HVJ94P',22,'{"fact":{"move":{"seat":1,"ask":2,"value":14},"kind":"moved"},"by":"bot","at":1800000027000,"clock":27000,"command":null}');
INSERT INTO "journal" VALUES('HVJ94P',23,'{"fact":{"move":{"seat":1,"ask":0,"value":3},"kind":"moved"},"by":"bot","at":1800000032000,"clock":32000,"command":null}');
INSERT INTO "journal" VALUES('HVJ94P',24,'{"fact":{"move":{"seat":1,"lay":[12,3]},"kind":"moved"},"by":"bot","at":1800000037000,"clock":37000,"command":null}');
INSERT INTO "journal" VALUES('HVJ94P',25,'{"fact":{"move":{"seat":1,"ask":2,"value":6},"kind":"moved"},"by":"bot","at":1800000042000,"clock":42000,"command":null}');
INSERT INTO "journal" VALUES('HVJ94P',26,'{"fact":{"seat":2,"kind":"uncovered"},"by":"person","at":1800000042000,"clock":42000,"command":"command-15"}');
INSERT INTO "journal" VALUES('HVJ94P',27,'{"fact":{"move":{"seat":2,"ask":1,"value":8},"kind":"moved"},"by":"person","at":1800000042000,"clock":42000,"command":"command-16"}');
INSERT INTO "journal" VALUES('HVJ94P',28,'{"fact":{"move":{"seat":2,"ask":1,"value":10},"kind":"moved"},"by":"person","at":1800000042000,"clock":42000,"command":"command-17"}');
INSERT INTO "journal" VALUES('XFH4N2',0,'{"fact":{"format":1,"setup":{"players":[{"animal":"fox","bot":null},{"animal":"otter","bot":"collector"},{"animal":"frog","bot":"scorer"},{"animal":"rabbit","bot":"collector"}],"minutes":3,"hand":4,"teams":2,"pack":"food","kind":"trading"},"device":"25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92","kind":"opened"},"by":"person","at":1800000000000,"clock":0,"command":null}');
INSERT INTO "journal" VALUES('XFH4N2',1,'{"fact":{"seats":[0,1,2,3],"record":{"format":1,"game":"trading","rules":{"hand":4,"multipliers":{"3":2,"4":4}},"hands":[["bread","bread","cookie","cookie"],["bread","bread","cookie","milk"],["bread","bread","milk","milk"],["cookie","cookie","milk","milk"]],"leftover":["bread","bread","cookie","cookie","cookie","milk","milk","milk"],"teams":[[0,2],[1,3]],"moves":[]},"words":[{"word":"bread","spoken":"bread","picture":"bread"},{"word":"cookie","spoken":"a cookie","picture":"cookie"},{"word":"milk","spoken":"milk","picture":"glass-of-milk"}],"kind":"dealt"},"by":"automatic","at":1800000000000,"clock":0,"command":null}');
INSERT INTO "journal" VALUES('XFH4N2',2,'{"fact":{"kind":"started"},"by":"person","at":1800000000000,"clock":0,"command":"command-26"}');
INSERT INTO "journal" VALUES('XFH4N2',3,'{"fact":{"move":{"talk":"meet","seat":0,"partner":1},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"command-27"}');
INSERT INTO "journal" VALUES('XFH4N2',4,'{"fact":{"move":{"talk":"want","seat":0,"word":"milk"},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"command-28"}');
INSERT INTO "journal" VALUES('XFH4N2',5,'{"fact":{"move":{"talk":"answer","seat":1,"reply":"ok"},"kind":"moved"},"by":"bot","at":1800000002000,"clock":2000,"command":null}');
INSERT INTO "journal" VALUES('XFH4N2',6,'{"fact":{"move":{"talk":"want","seat":1,"word":"bread"},"kind":"moved"},"by":"bot","at":1800000004000,"clock":4000,"command":null}');
INSERT INTO "journal" VALUES('XFH4N2',7,'{"fact":{"move":{"talk":"answer","seat":0,"reply":"ok"},"kind":"moved"},"by":"person","at":1800000004000,"clock":4000,"command":"command-29"}');
INSERT INTO "journal" VALUES('XFH4N2',8,'{"fact":{"move":{"talk":"confirm","seat":0},"kind":"moved"},"by":"person","at":1800000004000,"clock":4000,"command":"command-30"}');
INSERT INTO "journal" VALUES('XFH4N2',9,'{"fact":{"move":{"talk":"meet","seat":3,"partner":2},"kind":"moved"},"by":"bot","at":1800000005000,"clock":5000,"command":null}');
INSERT INTO "journal" VALUES('XFH4N2',10,'{"fact":{"move":{"talk":"confirm","seat":1},"kind":"moved"},"by":"bot","at":1800000006000,"clock":6000,"command":null}');
INSERT INTO "journal" VALUES('XFH4N2',11,'{"fact":{"move":{"talk":"meet","seat":0,"partner":1},"kind":"moved"},"by":"person","at":1800000006000,"clock":6000,"command":"command-31"}');
INSERT INTO "journal" VALUES('XFH4N2',12,'{"fact":{"move":{"talk":"want","seat":0,"word":"cookie"},"kind":"moved"},"by":"person","at":1800000006000,"clock":6000,"command":"command-32"}');
INSERT INTO "journal" VALUES('XFH4N2',13,'{"fact":{"move":{"talk":"want","seat":3,"word":"cookie"},"kind":"moved"},"by":"bot","at":1800000007000,"clock":7000,"command":null}');
INSERT INTO "journal" VALUES('XFH4N2',14,'{"fact":{"move":{"talk":"answer","seat":1,"reply":"ok"},"kind":"moved"},"by":"bot","at":1800000008000,"clock":8000,"command":null}');
INSERT INTO "journal" VALUES('XFH4N2',15,'{"fact":{"move":{"talk":"answer","seat":2,"reply":"dont-have"},"kind":"moved"},"by":"bot","at":1800000009000,"clock":9000,"command":null}');
INSERT INTO "journal" VALUES('XFH4N2',16,'{"fact":{"move":{"talk":"want","seat":1,"word":"bread"},"kind":"moved"},"by":"bot","at":1800000010000,"clock":10000,"command":null}');
INSERT INTO "journal" VALUES('XFH4N2',17,'{"fact":{"move":{"talk":"answer","seat":0,"reply":"ok"},"kind":"moved"},"by":"person","at":1800000010000,"clock":10000,"command":"command-33"}');
CREATE TABLE rooms (code TEXT PRIMARY KEY, owner TEXT NOT NULL, played_at INTEGER NOT NULL);
INSERT INTO "rooms" VALUES('HVJ94P','25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92',1800000042000);
INSERT INTO "rooms" VALUES('XFH4N2','25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92',1800000010000);
CREATE INDEX rooms_by_owner ON rooms (owner, played_at);
COMMIT;
