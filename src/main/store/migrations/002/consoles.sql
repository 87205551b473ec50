-- None of these has a foreign key to squads: undoing an opening removes the squad, and redo brings it back.
-- No token is stored. Each is worked out from a key that lies beside the history and is in no backup.

-- A squad that scores itself, or whose code has been changed or locked.
CREATE TABLE consoleCodes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  squadId INTEGER NOT NULL UNIQUE,
  edition INTEGER NOT NULL DEFAULT 0, -- goes up with each new code
  isLocked INTEGER NOT NULL DEFAULT 0
) STRICT;

-- A row outlasts its device's removal, since the journal names it.
CREATE TABLE devices (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL CHECK (kind IN ('phone', 'tablet', 'tv')),
  name TEXT NOT NULL,
  keyId TEXT NOT NULL, -- which key let it in
  isRemoved INTEGER NOT NULL DEFAULT 0,

  -- A phone's: the code that it scanned, and what it calls itself.
  squadId INTEGER,
  edition INTEGER,
  phoneId TEXT,

  -- A tablet's or a TV's.
  lanes TEXT NOT NULL DEFAULT '[]', -- JSON
  board TEXT -- what a TV shows in place of lanes
) STRICT;

CREATE INDEX devicesBySquad ON devices (squadId);

-- The latest call to the desk of each kind that a squad has made.
CREATE TABLE deskCalls (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  squadId INTEGER NOT NULL,
  reason TEXT NOT NULL CHECK (reason IN ('pins', 'ball', 'time', 'other', 'game', 'bowler')),
  wanted INTEGER, -- the game's number, the bowlers or the minutes that meet a waiting request
  newcomers TEXT NOT NULL DEFAULT '[]', -- JSON: the bowlers asked for, only while it waits
  atMs INTEGER NOT NULL,
  answer TEXT CHECK (answer IN ('coming', 'granted', 'declined')), -- null while it waits
  UNIQUE (squadId, reason)
) STRICT;

CREATE INDEX openRequests ON deskCalls (squadId) WHERE wanted IS NOT NULL;
