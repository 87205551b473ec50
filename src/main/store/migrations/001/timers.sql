-- The time that a visit has on each of its lanes. A lane's clock stops while it is out of service.
CREATE TABLE timers (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  visitId INTEGER NOT NULL UNIQUE REFERENCES visits,
  minutes INTEGER NOT NULL
) STRICT;

CREATE INDEX outagesByLane ON outages (lane, fromMs);
