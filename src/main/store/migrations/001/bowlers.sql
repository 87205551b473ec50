-- A row is never deleted, so whatever refers to a regular outlives a merge or an erasure.
CREATE TABLE regulars (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  nameId INTEGER NOT NULL REFERENCES names,
  status TEXT NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'merged', 'erased')),
  mergedIntoId INTEGER REFERENCES regulars
) STRICT;

CREATE INDEX regularsByName ON regulars (nameId);
