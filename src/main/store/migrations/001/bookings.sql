-- How to reach whoever booked. Kept apart, and never journalled, so that it can be erased.
CREATE TABLE contacts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  nameId INTEGER NOT NULL REFERENCES names,
  phone TEXT NOT NULL,
  note TEXT NOT NULL
) STRICT;

CREATE TABLE bookings (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL CHECK (kind IN ('party', 'league')),
  status TEXT NOT NULL CHECK (status IN ('booked', 'arrived', 'no-show', 'cancelled')),
  seriesId INTEGER, -- shared by the weeks of a repeat: the id of the first
  contactId INTEGER NOT NULL REFERENCES contacts,
  headCount INTEGER,
  lanes TEXT NOT NULL, -- JSON: the lane numbers, in order
  businessDay TEXT NOT NULL,
  fromMs INTEGER NOT NULL,
  toMs INTEGER NOT NULL CHECK (toMs > fromMs),
  visitId INTEGER REFERENCES visits -- once a party has checked in
) STRICT;

CREATE INDEX bookingsByDay ON bookings (businessDay);
CREATE INDEX bookingsBySeries ON bookings (seriesId) WHERE seriesId IS NOT NULL;
CREATE INDEX bookingsByVisit ON bookings (visitId) WHERE visitId IS NOT NULL;

-- A lane kept for a booking. Rows are added and removed, never changed.
CREATE TABLE holds (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  bookingId INTEGER NOT NULL REFERENCES bookings,
  lane INTEGER NOT NULL,
  fromMs INTEGER NOT NULL,
  toMs INTEGER NOT NULL
) STRICT;

CREATE INDEX holdsByLane ON holds (lane, toMs);
CREATE INDEX holdsByBooking ON holds (bookingId);

-- The code refuses a clash first, naming the other booking. This is the last line of defence.
CREATE TRIGGER oneHoldOnALane BEFORE INSERT ON holds
WHEN EXISTS (SELECT 1 FROM holds WHERE lane = NEW.lane AND toMs > NEW.fromMs AND fromMs < NEW.toMs)
BEGIN
  SELECT RAISE(ABORT, 'a lane cannot be held twice');
END;
