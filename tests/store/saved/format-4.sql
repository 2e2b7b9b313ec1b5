BEGIN TRANSACTION;
CREATE TABLE ancestors (
            owner TEXT NOT NULL,
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            revision TEXT NOT NULL,
            PRIMARY KEY (owner, kind, name, revision),
            FOREIGN KEY (owner, kind, name) REFERENCES documents (owner, kind, name) ON DELETE CASCADE ON UPDATE CASCADE
        ) WITHOUT ROWID;
INSERT INTO "ancestors" VALUES('25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92','deck','gone','51da96ae399bee94');
INSERT INTO "ancestors" VALUES('25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92','deck','mine','9dbcc1948d2cb8cc');
CREATE TABLE clocks (room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, played INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE days (day INTEGER PRIMARY KEY);
INSERT INTO "days" VALUES(20833);
CREATE TABLE document_photos (
            owner TEXT NOT NULL,
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            photo TEXT NOT NULL REFERENCES photos,
            PRIMARY KEY (owner, kind, name, photo),
            FOREIGN KEY (owner, kind, name) REFERENCES documents (owner, kind, name) ON DELETE CASCADE ON UPDATE CASCADE
        ) WITHOUT ROWID;
INSERT INTO "document_photos" VALUES('25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92','deck','mine','photo-0c6851a7b9788892406e51aebd3d0d12');
CREATE TABLE documents (
            owner TEXT NOT NULL,
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            content TEXT,
            revision TEXT,
            saved_at INTEGER NOT NULL DEFAULT 0,
            UNIQUE (owner, kind, name)
        );
INSERT INTO "documents" VALUES('25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92','deck','mine','{"format":1,"name":"Unit 7","words":[{"word":"word 0","spoken":"a word 0","picture":"photo-0c6851a7b9788892406e51aebd3d0d12","hint":null,"copies":null},{"word":"word 1","spoken":"a word 1","picture":null,"hint":null,"copies":null},{"word":"word 2","spoken":"a word 2","picture":null,"hint":null,"copies":null},{"word":"word 3","spoken":"a word 3","picture":null,"hint":null,"copies":null},{"word":"word 4","spoken":"a word 4","picture":null,"hint":null,"copies":null},{"word":"word 5","spoken":"a word 5","picture":null,"hint":null,"copies":null},{"word":"word 6","spoken":"a word 6","picture":null,"hint":null,"copies":null},{"word":"word 7","spoken":"a word 7","picture":null,"hint":null,"copies":null},{"word":"word 8","spoken":"a word 8","picture":null,"hint":null,"copies":null},{"word":"word 9","spoken":"a word 9","picture":null,"hint":null,"copies":null},{"word":"word 10","spoken":"a word 10","picture":null,"hint":null,"copies":null},{"word":"word 11","spoken":"a word 11","picture":null,"hint":null,"copies":null}]}','e5478c1091651aaa',1800000000000);
INSERT INTO "documents" VALUES('25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92','house-rules','Ours','{"format":1,"rules":{"name":"Ours","sums":"add","target":12,"deck":{"highest":9,"copies":4},"max_set":null}}','6e00cbddd1031d2f',1800000000000);
INSERT INTO "documents" VALUES('25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92','group','a','{"format":1,"id":"a","name":"1A","members":[{"animal":"cat","label":"Ann","hidden":false},{"animal":"dog","label":"Ben","hidden":false}]}','8b05e34e007734a1',1800000000000);
INSERT INTO "documents" VALUES('25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92','paper-lesson','go-fish','{"format":1,"settings":{"setup":{"players":[],"group":null,"preset":"pairs-to-10","target":null,"deck":null,"max_set":null,"auto_lay":false,"open_hands":false,"together":false,"rung":0,"sums":null,"kind":"go-fish"},"pupils":11,"minutes":15,"deck":"","missing":[],"seed":0},"clock":{"total":900000,"spent":0,"since":null},"in_play":[],"leftover":[],"rounds":[[]],"teams":[]}','346daea435330501',1800000000000);
INSERT INTO "documents" VALUES('25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92','deck','gone',NULL,'e52ae7cdc5501bf2',1800000000000);
CREATE TABLE evidence (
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
        );
INSERT INTO "evidence" VALUES('25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92','6c51a5aee088564e6381','go-fish',1800000000000,'40695f8af1eb9e9d7545',1,1800000000000,0,'home','home',0,81,0,'1 1800000000000 [["fox",[[10,"add",null,[5,6,7,8,9],[[[6,4],[0,0,0,1,0,0],0,0,1,false,true,0,0.4,0],[[5,5],[1,0,0,2,0,0],0,0,2,false,true,0,0.4,0],[[9,1],[1,0,0,2,0,0],0,0,2,false,true,0,0.4,0],[[7,3],[3,0,0,3,0,0],0,0,4,false,true,0,0.4,0],[[8,2],[2,0,0,0,0,0],0,0,2,false,true,0,0,0],[[4,4,2],[0,0,0,1,0,0],0,0,1,false,true,0,0.4,0]],[-14.92,6,6,9],[[4,6],[5,5],[1,9],[2,4,4],[3,7],[3,7],[3,7],[1,9],[5,5]],[]]],null],["otter",[[10,"add",null,[5,6,7,8,9],[[[8,2],[3,0,0,3,0,0],0,0,5,false,true,0,0.8,0],[[6,4],[0,0,0,1,0,0],0,0,1,false,true,0,0.4,0],[[9,1],[0,0,0,2,0,0],0,0,2,false,true,0,0.8,0],[[7,3],[1,0,0,1,0,0],0,0,2,false,true,0,0.4,0],[[5,5],[0,0,0,0,0,0],0,0,0,false,false,0,0,0]],[-13.18,4,3,10],[[2,8],[1,9],[4,6],[3,7],[1,9],[2,8],[2,8]],[]]],null]]','{"target":10,"sums":"add","max_set":null,"deck":[1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,6,6,6,6,7,7,7,7,8,8,8,8,9,9,9,9]}','[[0,0,"fox","seated"],[0,0,"otter","seated"],[2,0,"otter","lay",[2,8],[],[1,2,6,7,8,8],[],"",[8,2],"unaided",[],[]],[4,0,"fox","lay",[4,6],[],[4,4,5,5,6,9],[],"",[6,4],"unaided",[],[]],[5,0,"fox","lay",[5,5],[],[4,5,5,9],[],"",[5,5],"unaided",[],[]],[6,0,"fox","ask",[7],[],[4,9],[],"",[],"odd",[1,6],[1,2,3,4,5,6,7,8,9]],[7,0,"fox","ask",[5],[],[4,7,9],[],"",[],"odd",[1,3,6],[1,2,3,4,5,6,7,8,9]],[8,0,"fox","lay",[1,9],[],[1,4,7,9],[],"",[9,1],"unaided",[],[]],[10,0,"otter","ask",[7],[],[1,6,8],[],"",[],"odd",[1,2,3,4,9],[1,2,3,4,5,6,7,8,9]],[11,0,"otter","ask",[8],[],[1,6,7,8],[],"",[],"odd",[1,2,3,4,9],[1,2,3,4,5,6,7,8,9]],[12,0,"otter","lay",[1,9],[],[1,6,7,8,9],[],"",[9,1],"unaided",[],[]],[14,0,"fox","ask",[4],[],[4],[],"",[],"odd",[6],[1,2,3,4,5,6,7,8,9]],[16,0,"otter","ask",[5],[],[6,7,8],[],"",[],"odd",[2,3,4],[1,2,3,4,5,6,7,8,9]],[17,0,"otter","lay",[4,6],[],[4,6,7,8],[],"",[6,4],"unaided",[],[]],[19,0,"fox","ask",[2],[],[2,4],[],"",[],"odd",[4,6,8],[1,2,3,4,5,6,7,8,9]],[21,0,"otter","ask",[9],[],[7,8],[],"",[],"odd",[2,3],[1,2,3,4,5,6,7,8,9]],[23,0,"fox","ask",[5],[],[2,4,7],[],"",[],"odd",[1,3,4,6,8],[1,2,3,4,5,6,7,8,9]],[24,0,"fox","lay",[2,4,4],[],[2,4,4,7],[],"",[4,4,2],"unaided",[],[]],[26,0,"otter","ask",[2],[],[7,8,9],[],"",[8,2],"unaided",[1,2,3],[1,2,3,5,6,7,8,9]],[27,0,"otter","lay",[3,7],[],[3,7,8,9],[],"",[7,3],"unaided",[],[]],[29,0,"fox","ask",[9],[],[7],[],"",[],"odd",[3],[1,2,3,5,6,7,8,9]],[30,0,"fox","ask",[7],[],[7,9],[],"",[],"odd",[1,3],[1,2,3,5,6,7,8,9]],[32,0,"otter","ask",[7],[],[8],[],"",[],"odd",[2],[1,2,3,5,6,7,8,9]],[33,0,"otter","ask",[9],[],[7,8],[],"",[],"odd",[2,3],[1,2,3,5,6,7,8,9]],[34,0,"otter","ask",[6],[],[7,8,9],[],"",[],"odd",[1,2,3],[1,2,3,5,6,7,8,9]],[35,0,"otter","lay",[1,9],[],[1,7,8,9],[],"",[9,1],"unaided",[],[]],[37,0,"fox","ask",[1],[],[8],[],"",[],"odd",[2],[1,2,3,5,6,7,8,9]],[39,0,"otter","ask",[8],[],[7,8],[],"",[],"odd",[2,3],[1,2,3,5,6,7,8,9]],[40,0,"otter","ask",[9],[],[7,8,8],[],"",[],"odd",[2,3],[1,2,3,5,6,7,8,9]],[42,0,"fox","ask",[5],[],[8],[],"",[],"odd",[2],[1,2,3,5,6,7,8,9]],[43,0,"fox","ask",[2],[],[5,8],[],"",[8,2],"unaided",[2,5],[1,2,3,5,6,7,8,9]],[45,0,"otter","ask",[5],[],[7,8,8],[],"",[],"odd",[2,3],[1,2,3,5,6,7,8,9]],[46,0,"otter","ask",[3],[],[5,7,8,8],[],"",[7,3],"unaided",[2,3,5],[1,2,3,5,6,7,8,9]],[48,0,"fox","ask",[2],[],[7,8],[],"",[8,2],"unaided",[2,3],[1,2,3,5,6,7,8,9]],[50,0,"otter","ask",[7],[],[5,6,7,8,8],[],"",[],"odd",[2,3,4,5],[1,2,3,5,6,7,8,9]],[51,0,"otter","ask",[2],[],[5,6,7,7,8,8],[],"",[8,2],"unaided",[2,3,4,5],[1,2,3,5,6,7,8,9]],[53,0,"fox","ask",[6],[],[7,8],[],"",[],"odd",[2,3],[1,2,3,5,6,7,8,9]],[54,0,"fox","ask",[7],[],[6,7,8],[],"",[],"odd",[2,3,4],[1,2,3,5,6,7,8,9]],[55,0,"fox","ask",[6],[],[6,7,7,8],[],"",[],"odd",[2,3,4],[1,2,3,5,6,7,8,9]],[56,0,"fox","lay",[3,7],[],[3,6,7,7,8],[],"",[7,3],"unaided",[],[]],[58,0,"otter","ask",[2],[],[1,5,7,8,8],[],"",[8,2],"unaided",[1,2,3,4,5,9],[2,3,5,6,7,8,9]],[59,0,"otter","lay",[2,8],[],[1,2,5,7,8,8],[],"",[8,2],"unaided",[],[]],[61,0,"fox","ask",[7],[],[6,7,8],[],"",[],"odd",[2,3,4],[1,2,3,5,6,7,8,9]],[62,0,"fox","ask",[3],[],[6,7,7,8],[],"",[7,3],"unaided",[2,3,4],[1,2,3,5,6,8,9]],[64,0,"otter","ask",[3],[],[1,5,8],[],"",[],"odd",[1,2,4,5,9],[2,3,5,6,7,8,9]],[65,0,"otter","lay",[2,8],[],[1,2,5,8],[],"",[8,2],"unaided",[],[]],[67,0,"fox","ask",[1],[],[6,6,7,7,8],[],"",[],"odd",[2,3,4],[1,3,5,9]],[68,0,"fox","ask",[5],[],[1,6,6,7,7,8],[],"",[],"odd",[1,2,3,4,9],[3,5,9]],[69,0,"fox","ask",[3],[],[1,5,6,6,7,7,8],[],"",[7,3],"unaided",[1,2,3,4,5,9],[3,5,9]],[70,0,"fox","lay",[3,7],[],[1,3,5,6,6,7,7,8],[],"",[7,3],"unaided",[],[]],[72,0,"otter","ask",[3],[],[5,9],[],"",[],"odd",[1,5],[1,3,5,6,7,8]],[74,0,"fox","ask",[3],[],[1,5,6,6,7,8],[],"",[7,3],"unaided",[1,2,3,4,5,9],[3,5,9]],[75,0,"fox","lay",[3,7],[],[1,3,5,6,6,7,8],[],"",[7,3],"unaided",[],[]],[76,0,"fox","ask",[9],[],[1,5,6,6,8],[],"",[9,1],"unaided",[1,2,3,4,5,9],[5,9]],[77,0,"fox","lay",[1,9],[],[1,5,6,6,8,9],[],"",[9,1],"unaided",[],[]],[78,0,"fox","ask",[5],[],[5,6,6,8],[],"",[5,5],"unaided",[2,4,5],[5]],[79,0,"fox","lay",[5,5],[],[5,5,6,6,8],[],"",[5,5],"unaided",[],[]]]');
CREATE TABLE evidence_cursors (
            room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
            length INTEGER NOT NULL,
            start INTEGER NOT NULL,
            lesson INTEGER NOT NULL,
            kind TEXT NOT NULL,
            "group" TEXT
        ) WITHOUT ROWID;
INSERT INTO "evidence_cursors" VALUES('PTD77D',82,82,0,'go-fish','home');
CREATE TABLE journal (
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            number INTEGER NOT NULL,
            entry TEXT NOT NULL,
            PRIMARY KEY (room, number)
        ) WITHOUT ROWID;
INSERT INTO "journal" VALUES('PTD77D',0,'{"fact":{"format":1,"setup":{"players":[{"animal":"fox","bot":null,"name":"","help":{"ten_frames":false,"aim_first":false,"hints":true,"auto_lay":false}},{"animal":"otter","bot":null,"name":"","help":{"ten_frames":false,"aim_first":false,"hints":true,"auto_lay":false}}],"group":null,"preset":"standard","target":null,"deck":null,"max_set":null,"auto_lay":false,"open_hands":false,"together":false,"rung":0,"sums":null,"kind":"go-fish"},"device":"25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92","kind":"opened"},"by":"person","at":1800000000000,"clock":0,"command":null}');
INSERT INTO "journal" VALUES('PTD77D',1,'{"fact":{"seats":[0,1],"record":{"format":1,"game":"go-fish","rules":{"target":10,"sums":"add","max_set":null},"hands":[[4,4,5,5,6,9],[1,2,6,7,8,8]],"stock":[1,9,2,4,7,9,4,3,8,1,8,5,7,6,7,1,3,2,6,2,5,9,3,3],"moves":[]},"words":[],"secret":null,"kind":"dealt"},"by":"automatic","at":1800000000000,"clock":0,"command":null}');
INSERT INTO "journal" VALUES('PTD77D',2,'{"fact":{"seat":1,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"2e27c5172cdb4616b030f73fbf303a9e"}');
INSERT INTO "journal" VALUES('PTD77D',3,'{"fact":{"move":{"seat":1,"lay":[2,8]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"24ba2647836f47619ddfbaf9175afe37"}');
INSERT INTO "journal" VALUES('PTD77D',4,'{"fact":{"seat":0,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"b10105101159464ebd5eb7355f7ea7e6"}');
INSERT INTO "journal" VALUES('PTD77D',5,'{"fact":{"move":{"seat":0,"lay":[4,6]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"b54bd557f32e4122a85a93fd9e191ac2"}');
INSERT INTO "journal" VALUES('PTD77D',6,'{"fact":{"move":{"seat":0,"lay":[5,5]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"559806089ba4467887dae92aa44b6ddf"}');
INSERT INTO "journal" VALUES('PTD77D',7,'{"fact":{"move":{"seat":0,"ask":1,"value":7},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"c5bbabefc69e45d9a02a87ddb5c460b4"}');
INSERT INTO "journal" VALUES('PTD77D',8,'{"fact":{"move":{"seat":0,"ask":1,"value":5},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"80740d9659f842c59a43f4a154bda9e9"}');
INSERT INTO "journal" VALUES('PTD77D',9,'{"fact":{"move":{"seat":0,"lay":[1,9]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"e8ac1e069fb145c4ac6d511b31eb523a"}');
INSERT INTO "journal" VALUES('PTD77D',10,'{"fact":{"seat":1,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"f9497ab324c847e488623d64ca790998"}');
INSERT INTO "journal" VALUES('PTD77D',11,'{"fact":{"move":{"seat":1,"ask":0,"value":7},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"d6f1614193b742c5ad0cb0c76d85451d"}');
INSERT INTO "journal" VALUES('PTD77D',12,'{"fact":{"move":{"seat":1,"ask":0,"value":8},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"2b2c2f49bf3f4f78ad87429db08b2061"}');
INSERT INTO "journal" VALUES('PTD77D',13,'{"fact":{"move":{"seat":1,"lay":[1,9]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"4d177113e33546e6936cc8e61824b724"}');
INSERT INTO "journal" VALUES('PTD77D',14,'{"fact":{"seat":0,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"857ff86258324001b8db97e112629a54"}');
INSERT INTO "journal" VALUES('PTD77D',15,'{"fact":{"move":{"seat":0,"ask":1,"value":4},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"e0bd81765b2b4f0ba032f1d61e9f8d27"}');
INSERT INTO "journal" VALUES('PTD77D',16,'{"fact":{"seat":1,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"335af71a78534b8eb7cf9ed1adb8b22a"}');
INSERT INTO "journal" VALUES('PTD77D',17,'{"fact":{"move":{"seat":1,"ask":0,"value":5},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"012bcbed069a458d94a5a0d5f0e2e7a6"}');
INSERT INTO "journal" VALUES('PTD77D',18,'{"fact":{"move":{"seat":1,"lay":[4,6]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"df625de216684151a113e88af246fae7"}');
INSERT INTO "journal" VALUES('PTD77D',19,'{"fact":{"seat":0,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"fd81c97ff17a4ba8b2d26f84ab7b76b6"}');
INSERT INTO "journal" VALUES('PTD77D',20,'{"fact":{"move":{"seat":0,"ask":1,"value":2},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"d006859764c2484b8db3eaceed01c6c7"}');
INSERT INTO "journal" VALUES('PTD77D',21,'{"fact":{"seat":1,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"908dbe6500dc4a4d8ff613e31ff6769c"}');
INSERT INTO "journal" VALUES('PTD77D',22,'{"fact":{"move":{"seat":1,"ask":0,"value":9},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"37742c9616ed4c37b49a2d0903940506"}');
INSERT INTO "journal" VALUES('PTD77D',23,'{"fact":{"seat":0,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"8b847da04079430b8a54d5e15ee43e21"}');
INSERT INTO "journal" VALUES('PTD77D',24,'{"fact":{"move":{"seat":0,"ask":1,"value":5},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"2767df83aa9948e2af32f8f5d2119411"}');
INSERT INTO "journal" VALUES('PTD77D',25,'{"fact":{"move":{"seat":0,"lay":[2,4,4]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"b2be6ebbccf74beb818f5e5809f7defa"}');
INSERT INTO "journal" VALUES('PTD77D',26,'{"fact":{"seat":1,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"3ec4eae181b94032af406913c081726c"}');
INSERT INTO "journal" VALUES('PTD77D',27,'{"fact":{"move":{"seat":1,"ask":0,"value":2},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"8750b4d5320a4a0882f079109517b1af"}');
INSERT INTO "journal" VALUES('PTD77D',28,'{"fact":{"move":{"seat":1,"lay":[3,7]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"139b7f0ee8994476958398f4eeaf8d52"}');
INSERT INTO "journal" VALUES('PTD77D',29,'{"fact":{"seat":0,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"096197ff8946452fb4a3021ebceb3d25"}');
INSERT INTO "journal" VALUES('PTD77D',30,'{"fact":{"move":{"seat":0,"ask":1,"value":9},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"e12b0995df4741b0a805b5fc10459499"}');
INSERT INTO "journal" VALUES('PTD77D',31,'{"fact":{"move":{"seat":0,"ask":1,"value":7},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"45dce6e28e8b4f0abf767a02b647da84"}');
INSERT INTO "journal" VALUES('PTD77D',32,'{"fact":{"seat":1,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"93c63088193c40d2bbe090efd7f89f24"}');
INSERT INTO "journal" VALUES('PTD77D',33,'{"fact":{"move":{"seat":1,"ask":0,"value":7},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"2984eed550d841ec97832c43da8b603a"}');
INSERT INTO "journal" VALUES('PTD77D',34,'{"fact":{"move":{"seat":1,"ask":0,"value":9},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"48aa695e165e4a59bcacef151375c2a2"}');
INSERT INTO "journal" VALUES('PTD77D',35,'{"fact":{"move":{"seat":1,"ask":0,"value":6},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"3a7e6d89f73545cbb2fc3a63c700d525"}');
INSERT INTO "journal" VALUES('PTD77D',36,'{"fact":{"move":{"seat":1,"lay":[1,9]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"fbf59f4dc3054d60a549c363bcb77ff3"}');
INSERT INTO "journal" VALUES('PTD77D',37,'{"fact":{"seat":0,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"a55cf623af934881b008ce45c87f3c1a"}');
INSERT INTO "journal" VALUES('PTD77D',38,'{"fact":{"move":{"seat":0,"ask":1,"value":1},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"cf141420b0194da5b978d19f9fbd54de"}');
INSERT INTO "journal" VALUES('PTD77D',39,'{"fact":{"seat":1,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"94d3fb8542704b9ca8a8c181f5087f8d"}');
INSERT INTO "journal" VALUES('PTD77D',40,'{"fact":{"move":{"seat":1,"ask":0,"value":8},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"9877d854439f4c2eacd3a72148325b63"}');
INSERT INTO "journal" VALUES('PTD77D',41,'{"fact":{"move":{"seat":1,"ask":0,"value":9},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"31daa7836adc4b85937a92d6f9643d93"}');
INSERT INTO "journal" VALUES('PTD77D',42,'{"fact":{"seat":0,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"54c9b3411458457eabc924c10b9b78f0"}');
INSERT INTO "journal" VALUES('PTD77D',43,'{"fact":{"move":{"seat":0,"ask":1,"value":5},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"d3e8916e94754ff48256524677d0f04d"}');
INSERT INTO "journal" VALUES('PTD77D',44,'{"fact":{"move":{"seat":0,"ask":1,"value":2},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"dd236ff851064c2893be49c8e2c22fa2"}');
INSERT INTO "journal" VALUES('PTD77D',45,'{"fact":{"seat":1,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"6a46d78a9f5d423dae59ef4d2028e373"}');
INSERT INTO "journal" VALUES('PTD77D',46,'{"fact":{"move":{"seat":1,"ask":0,"value":5},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"e8682693b151491ba759722f11a76edf"}');
INSERT INTO "journal" VALUES('PTD77D',47,'{"fact":{"move":{"seat":1,"ask":0,"value":3},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"98714e0d555d44a89383285eac345637"}');
INSERT INTO "journal" VALUES('PTD77D',48,'{"fact":{"seat":0,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"11e0b90a612d4c8a8f4cfd3f68685b75"}');
INSERT INTO "journal" VALUES('PTD77D',49,'{"fact":{"move":{"seat":0,"ask":1,"value":2},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"969e13e22fac4facb5f69ee3d342f138"}');
INSERT INTO "journal" VALUES('PTD77D',50,'{"fact":{"seat":1,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"68b169908b70434793cdb9480ca4613c"}');
INSERT INTO "journal" VALUES('PTD77D',51,'{"fact":{"move":{"seat":1,"ask":0,"value":7},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"60f1db2104da49cf9ef689a67929b6d4"}');
INSERT INTO "journal" VALUES('PTD77D',52,'{"fact":{"move":{"seat":1,"ask":0,"value":2},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"1e32cc18dbcd4ddf964691c58c7fb63b"}');
INSERT INTO "journal" VALUES('PTD77D',53,'{"fact":{"seat":0,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"98cdef0091264f6eafaa936546ee673e"}');
INSERT INTO "journal" VALUES('PTD77D',54,'{"fact":{"move":{"seat":0,"ask":1,"value":6},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"b9a21b1c1db34d718ad434f8dae9dc09"}');
INSERT INTO "journal" VALUES('PTD77D',55,'{"fact":{"move":{"seat":0,"ask":1,"value":7},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"2199834b98e141f2a30acbcb35eb1bc6"}');
INSERT INTO "journal" VALUES('PTD77D',56,'{"fact":{"move":{"seat":0,"ask":1,"value":6},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"877851ce4d20424b97727327b470ff4b"}');
INSERT INTO "journal" VALUES('PTD77D',57,'{"fact":{"move":{"seat":0,"lay":[3,7]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"9d8c98183dd94a2287a2da4a307611a0"}');
INSERT INTO "journal" VALUES('PTD77D',58,'{"fact":{"seat":1,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"409eaedaab624d4da6b548aedf4418c5"}');
INSERT INTO "journal" VALUES('PTD77D',59,'{"fact":{"move":{"seat":1,"ask":0,"value":2},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"339438250b49476ca2da9a2a9cf8d112"}');
INSERT INTO "journal" VALUES('PTD77D',60,'{"fact":{"move":{"seat":1,"lay":[2,8]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"81247ee4a10d43708bc66b6e940a7244"}');
INSERT INTO "journal" VALUES('PTD77D',61,'{"fact":{"seat":0,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"09d1fbfd5733472ea1e4e951b4841e3a"}');
INSERT INTO "journal" VALUES('PTD77D',62,'{"fact":{"move":{"seat":0,"ask":1,"value":7},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"99dbff3d71294851871cb4bda2eb7722"}');
INSERT INTO "journal" VALUES('PTD77D',63,'{"fact":{"move":{"seat":0,"ask":1,"value":3},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"ee1c8d6791004e20891d283c23021ebe"}');
INSERT INTO "journal" VALUES('PTD77D',64,'{"fact":{"seat":1,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"b451f5f97eff42ed8019881869578ad8"}');
INSERT INTO "journal" VALUES('PTD77D',65,'{"fact":{"move":{"seat":1,"ask":0,"value":3},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"fc717043783d4ddc9440b169de3235f3"}');
INSERT INTO "journal" VALUES('PTD77D',66,'{"fact":{"move":{"seat":1,"lay":[2,8]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"aef680920bba48109bfe32b3f72522fd"}');
INSERT INTO "journal" VALUES('PTD77D',67,'{"fact":{"seat":0,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"1075e6370f3d443baad5a8f4a0192fe4"}');
INSERT INTO "journal" VALUES('PTD77D',68,'{"fact":{"move":{"seat":0,"ask":1,"value":1},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"5075f247453a44a395b093dc577b6c98"}');
INSERT INTO "journal" VALUES('PTD77D',69,'{"fact":{"move":{"seat":0,"ask":1,"value":5},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"8f2a7c6c07834a70b35d75096aebd112"}');
INSERT INTO "journal" VALUES('PTD77D',70,'{"fact":{"move":{"seat":0,"ask":1,"value":3},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"578ead32c5ad4c1080b6d502fe124fe8"}');
INSERT INTO "journal" VALUES('PTD77D',71,'{"fact":{"move":{"seat":0,"lay":[3,7]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"db5046c20ea24bfe84b8e8a2071b7da9"}');
INSERT INTO "journal" VALUES('PTD77D',72,'{"fact":{"seat":1,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"3f577f07e54340dbb9135154784de195"}');
INSERT INTO "journal" VALUES('PTD77D',73,'{"fact":{"move":{"seat":1,"ask":0,"value":3},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"6df7972256d844598fac18ae7e6568f0"}');
INSERT INTO "journal" VALUES('PTD77D',74,'{"fact":{"seat":0,"kind":"uncovered"},"by":"person","at":1800000000000,"clock":0,"command":"f96556972cdc4d7ea57b3e551f09251a"}');
INSERT INTO "journal" VALUES('PTD77D',75,'{"fact":{"move":{"seat":0,"ask":1,"value":3},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"af091ecc9f3a481c962ba1d0b5683e68"}');
INSERT INTO "journal" VALUES('PTD77D',76,'{"fact":{"move":{"seat":0,"lay":[3,7]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"edb13fb69ff64cd99df5662b9b79437a"}');
INSERT INTO "journal" VALUES('PTD77D',77,'{"fact":{"move":{"seat":0,"ask":1,"value":9},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"2bd61a945dfe4dcfa265ea73f6206c81"}');
INSERT INTO "journal" VALUES('PTD77D',78,'{"fact":{"move":{"seat":0,"lay":[1,9]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"931fd8059cec4f4b83c7bae25654a15c"}');
INSERT INTO "journal" VALUES('PTD77D',79,'{"fact":{"move":{"seat":0,"ask":1,"value":5},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"42b0ec7b7acc4752be81ee33388a5d21"}');
INSERT INTO "journal" VALUES('PTD77D',80,'{"fact":{"move":{"seat":0,"lay":[5,5]},"kind":"moved"},"by":"person","at":1800000000000,"clock":0,"command":"aabf6c7c6ca242eba35c44c5c6edc889"}');
INSERT INTO "journal" VALUES('PTD77D',81,'{"fact":{"scores":[9,7],"kind":"finished"},"by":"automatic","at":1800000000000,"clock":0,"command":null}');
CREATE TABLE jpegs (photo TEXT PRIMARY KEY REFERENCES photos ON DELETE CASCADE, jpeg BLOB NOT NULL);
INSERT INTO "jpegs" VALUES('photo-0c6851a7b9788892406e51aebd3d0d12',X'FFD8FFE000104A46494600010100000100010000FFDB0043000503040404030504040405050506070C08070707070F0B0B090C110F1212110F111113161C1713141A1511111821181A1D1D1F1F1F13172224221E241C1E1F1EFFDB0043010505050706070E08080E1E1411141E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1EFFC0001108001E002803012200021101031101FFC4001F0000010501010101010100000000000000000102030405060708090A0BFFC400B5100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FAFFC4001F0100030101010101010101010000000000000102030405060708090A0BFFC400B51100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F2CA28A2BF3A3FB2C28A28A0028A28A0028A28A0028A28A0028A28A00FFFD9');
CREATE TABLE photos (
            name TEXT PRIMARY KEY,
            owner TEXT NOT NULL,
            used_at INTEGER NOT NULL,
            in_room INTEGER NOT NULL
        );
INSERT INTO "photos" VALUES('photo-0c6851a7b9788892406e51aebd3d0d12','25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92',1800000000000,0);
CREATE TABLE room_lessons (
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            start INTEGER NOT NULL,
            id TEXT NOT NULL,
            names TEXT NOT NULL,
            PRIMARY KEY (room, start)
        ) WITHOUT ROWID;
INSERT INTO "room_lessons" VALUES('PTD77D',0,'40695f8af1eb9e9d7545','{}');
CREATE TABLE rooms (code TEXT PRIMARY KEY, owner TEXT NOT NULL, played_at INTEGER NOT NULL, is_class INTEGER NOT NULL DEFAULT 0, is_over INTEGER NOT NULL DEFAULT 0, game INTEGER, percent INTEGER, made INTEGER, deleted INTEGER NOT NULL DEFAULT 0);
INSERT INTO "rooms" VALUES('PTD77D','25415737246ac8c4e00157632a8bd4d32ab0f536a77f013d7d09288c1e3a6f92',1800000000000,0,0,1,0,0,0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE unclaimed (device TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE checkpoints (room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, packed BLOB NOT NULL);
CREATE VIEW live_rooms AS SELECT * FROM rooms WHERE NOT deleted;
CREATE INDEX kept_documents ON documents (owner, kind) WHERE content NOT NULL;
CREATE INDEX rooms_by_owner ON rooms (owner, played_at);
CREATE INDEX unfinished_rooms ON rooms (owner, played_at) WHERE NOT is_class AND NOT is_over;
CREATE INDEX document_photos_by_photo ON document_photos (photo);
CREATE INDEX evidence_by_group ON evidence (owner, "group", opened_at, position);
CREATE INDEX evidence_by_lesson ON evidence (lesson, owner, position);
CREATE INDEX evidence_by_room ON evidence (owner, opened_at, kind);
CREATE TRIGGER uncounted_evidence AFTER DELETE ON room_lessons BEGIN
            DELETE FROM evidence WHERE lesson = old.id AND "group" IS NULL AND NOT regrouped;
        END;
COMMIT;
PRAGMA user_version = 4;
