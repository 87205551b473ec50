-- Parties that are waiting for lanes. A row is removed when its party is seated or leaves.
CREATE TABLE waiting (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  nameId INTEGER NOT NULL REFERENCES names,
  headCount INTEGER NOT NULL,
  laneCount INTEGER NOT NULL,
  sinceMs INTEGER NOT NULL,
  businessDay TEXT NOT NULL
) STRICT;

CREATE INDEX waitingByDay ON waiting (businessDay);
