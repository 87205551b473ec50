-- The lines that are part of the history: not deleted, not blank, and not of an unpublished import.
CREATE VIEW visibleLines AS SELECT * FROM lines
WHERE hidden = 0 AND state <> 'blank'
  AND (importId IS NULL OR importId NOT IN (SELECT id FROM imports WHERE NOT published));

-- The ways into `lines` for a search. Each is one filter's column followed by the order of the
-- history, so the newest matches are read first however long the history is. A ball changes
-- none of these columns, except that a game's last ball adds it to the two by score.
CREATE INDEX linesByDay ON lines (businessDay, visitId);
CREATE INDEX linesByName ON lines (nameId, businessDay, visitId);
CREATE INDEX linesByRegular ON lines (regularId, businessDay, visitId) WHERE regularId IS NOT NULL;
CREATE INDEX linesByLane ON lines (lane, businessDay, visitId) WHERE lane IS NOT NULL;
CREATE INDEX linesByFormat ON lines (format, businessDay, visitId);
CREATE INDEX linesByTime ON lines (minuteOfDay, businessDay, visitId) WHERE minuteOfDay IS NOT NULL;
CREATE INDEX linesByScore ON lines (total, businessDay, visitId) WHERE state = 'complete';
CREATE INDEX linesByFormatAndScore ON lines (format, total, businessDay, visitId) WHERE state = 'complete';
CREATE INDEX linesDeleted ON lines (businessDay, visitId) WHERE hidden = 1;
CREATE INDEX linesOfBigParties ON lines (bowlerNo, visitId) WHERE bowlerNo > 4;
CREATE INDEX visitsByPartyAndDay ON visits (partyNameId, businessDay) WHERE partyNameId IS NOT NULL;

-- Counts a party without reading its lines.
CREATE INDEX linesByBowlerNo ON lines (visitId, bowlerNo) WHERE visitId IS NOT NULL;

-- Finds a name by any three or more of its letters. With secure-delete, an erased name leaves no trace here.
CREATE VIRTUAL TABLE nameParts USING fts5 (
  folded, content = names, content_rowid = id, columnsize = 0, tokenize = 'trigram case_sensitive 1'
);
INSERT INTO nameParts (nameParts, rank) VALUES ('secure-delete', 1);

CREATE TRIGGER nameAdded AFTER INSERT ON names BEGIN
  INSERT INTO nameParts (rowid, folded) VALUES (new.id, new.folded);
END;

CREATE TRIGGER nameChanged AFTER UPDATE ON names BEGIN
  INSERT INTO nameParts (nameParts, rowid, folded) VALUES ('delete', old.id, old.folded);
  INSERT INTO nameParts (rowid, folded) VALUES (new.id, new.folded);
END;

CREATE TRIGGER nameRemoved AFTER DELETE ON names BEGIN
  INSERT INTO nameParts (nameParts, rowid, folded) VALUES ('delete', old.id, old.folded);
END;
