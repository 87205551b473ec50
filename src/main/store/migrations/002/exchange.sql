-- An imported game as its file had it, so that the file is known again whatever has changed since.
-- A line with no row here is still as it was imported.
CREATE TABLE origins (
  lineId INTEGER PRIMARY KEY REFERENCES lines ON DELETE CASCADE,
  name TEXT, -- null once its bowler has been erased
  businessDay TEXT NOT NULL,
  balls TEXT NOT NULL,
  total INTEGER NOT NULL
) STRICT;

CREATE INDEX originsByDay ON origins (businessDay);

-- Claims, renames, merges, corrections and erasures all come through here, so none has to remember to.
CREATE TRIGGER importedLineChanged AFTER UPDATE OF nameId, businessDay, balls, total ON lines
WHEN old.importId IS NOT NULL BEGIN
  INSERT OR IGNORE INTO origins
  SELECT old.id, text, old.businessDay, old.balls, old.total FROM names WHERE id = old.nameId;
  UPDATE origins SET name = NULL
  WHERE lineId = old.id AND EXISTS (SELECT 1 FROM regulars WHERE nameId = new.nameId AND status = 'erased');
END;

-- An erased regular's games as a guest are given the stand-in's name before the regular is.
CREATE TRIGGER regularErased AFTER UPDATE OF status ON regulars WHEN new.status = 'erased' BEGIN
  UPDATE origins SET name = NULL WHERE lineId IN (SELECT id FROM lines WHERE nameId = new.nameId);
END;

-- Format 1 could change only an imported game's name, and its journal has the first one.
INSERT OR IGNORE INTO origins
SELECT lines.id, iif(regulars.status = 'erased' OR names.text LIKE ' %', NULL, names.text),
  lines.businessDay, lines.balls, lines.total
FROM journal CROSS JOIN json_each(journal.changes) AS change
CROSS JOIN lines ON lines.id = change.value ->> 'id'
CROSS JOIN names ON names.id = change.value ->> '$.before.nameId'
LEFT JOIN regulars ON regulars.id = lines.regularId
WHERE journal.kind IN ('add-regular', 'claim-games', 'rename-regular', 'merge-regulars', 'edit-bowler', 'correct-bowler')
  AND change.value ->> 'table' = 'lines' AND lines.importId IS NOT NULL
ORDER BY journal.id;

-- The imported lines that each import's file holds, as runs of ids: those that it added, and those that
-- it found there already. A line stays in the history while any published import holds it.
CREATE TABLE importRuns (
  importId INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
  firstLineId INTEGER NOT NULL,
  lastLineId INTEGER NOT NULL,
  PRIMARY KEY (importId, firstLineId)
) STRICT, WITHOUT ROWID;

INSERT INTO importRuns
SELECT importId, min(id), max(id) FROM lines WHERE importId IS NOT NULL GROUP BY importId;
