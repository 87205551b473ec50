ALTER TABLE journal ADD COLUMN deviceId INTEGER; -- the lane console that it came from

-- The commands of the last two days that came with an id, so that one which is sent again is only answered again.
CREATE TABLE commands (
  id TEXT PRIMARY KEY, -- the kind of caller, its device, and the id that it gave
  name TEXT NOT NULL,
  atMs INTEGER NOT NULL,
  answer TEXT -- JSON; null for none, and once a person is erased, since an answer may name them
) STRICT, WITHOUT ROWID;
