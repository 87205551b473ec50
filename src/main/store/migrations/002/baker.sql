-- The order in which a team shares one line. It never changes: a line is given another in its place.
CREATE TABLE bakerOrders (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  size INTEGER NOT NULL
) STRICT;

CREATE TABLE bakerBowlers (
  id INTEGER PRIMARY KEY AUTOINCREMENT, -- also their order
  orderId INTEGER NOT NULL REFERENCES bakerOrders,
  nameId INTEGER REFERENCES names, -- a guest's. A regular goes by their own, so renaming and erasing reach here
  regularId INTEGER REFERENCES regulars,
  handicap INTEGER NOT NULL, -- their own, for an ordinary game that follows
  CHECK ((nameId IS NULL) <> (regularId IS NULL))
) STRICT;

CREATE INDEX bakerBowlersByOrder ON bakerBowlers (orderId);

-- A new column has every line's checks run again, which takes seconds and which an empty column cannot affect.
PRAGMA ignore_check_constraints = ON;
ALTER TABLE lines ADD COLUMN bakerId INTEGER REFERENCES bakerOrders; -- such a line is no regular's
PRAGMA ignore_check_constraints = OFF;
CREATE INDEX linesByBakerOrder ON lines (bakerId) WHERE bakerId IS NOT NULL;

ALTER TABLE squads ADD COLUMN bakerGames TEXT; -- JSON: the numbers of the games in which it shares one line
