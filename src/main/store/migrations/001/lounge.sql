-- The lounge keeps to these tables, so its games never reach the history, statistics or takings.

CREATE TABLE arcadeScores (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  speed TEXT NOT NULL, -- each sweep speed keeps its best ten
  name TEXT NOT NULL,
  total INTEGER NOT NULL,
  atMs INTEGER NOT NULL
) STRICT;

CREATE TABLE ticTacToeRecords (
  accountId INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
  wins INTEGER NOT NULL DEFAULT 0,
  losses INTEGER NOT NULL DEFAULT 0,
  draws INTEGER NOT NULL DEFAULT 0,
  lastPlayedMs INTEGER NOT NULL
) STRICT;
