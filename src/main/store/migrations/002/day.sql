-- A closed day once it is over. It takes no more ledger entries, and keeps the figures that no ledger row holds.
CREATE TABLE sealedDays (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  businessDay TEXT NOT NULL UNIQUE,
  visits INTEGER NOT NULL,
  games INTEGER NOT NULL,
  byHour TEXT NOT NULL, -- JSON: the lane hours in each hour of the clock
  unpaidCents INTEGER NOT NULL
) STRICT;

-- What the drawer should have held when it was counted. A count is carried on to a later close with this.
ALTER TABLE dayCloses ADD COLUMN expectedCents INTEGER NOT NULL DEFAULT 0;
UPDATE dayCloses SET expectedCents = floatCents + cashCents;

-- With this, a year's games are counted without reading a line.
CREATE INDEX linesNotBowled ON lines (visitId) WHERE state = 'blank' OR hidden;
