-- Each time that a lane stopped. An outage with no row here is in the log too, under its reason.
CREATE TABLE stops (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  lane INTEGER NOT NULL,
  cause TEXT NOT NULL, -- as shared/stop-causes.ts lists them
  note TEXT NOT NULL,
  fix TEXT NOT NULL,
  atMs INTEGER NOT NULL,
  downMs INTEGER NOT NULL, -- apart from any time out of service
  outageId INTEGER UNIQUE REFERENCES outages ON DELETE SET NULL
) STRICT;

CREATE INDEX stopsByLane ON stops (lane, atMs);
