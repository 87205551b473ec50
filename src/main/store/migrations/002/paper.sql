-- A row of a paper sheet whose typing went wrong, until it is typed again.
CREATE TABLE rowFlags (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  lineId INTEGER NOT NULL UNIQUE REFERENCES lines ON DELETE CASCADE,
  reason TEXT NOT NULL
) STRICT;

-- A paper sheet of which there is nothing more to type, though some of its rows are empty or short.
CREATE TABLE typedSheets (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  visitId INTEGER NOT NULL UNIQUE REFERENCES visits ON DELETE CASCADE
) STRICT;
