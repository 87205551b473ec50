-- Each time a day was closed. The latest stands, and the earlier ones are its record.
CREATE TABLE dayCloses (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  businessDay TEXT NOT NULL,
  atMs INTEGER NOT NULL,
  floatCents INTEGER NOT NULL, -- in the drawer before the first payment
  countedCents INTEGER, -- null when the drawer was not counted
  cashCents INTEGER NOT NULL, -- the cash takings, and all the takings, at that moment
  takingsCents INTEGER NOT NULL
) STRICT;

CREATE INDEX dayClosesByDay ON dayCloses (businessDay);
