-- One row for each action. It refers to people by id and never holds a name.
CREATE TABLE journal (
  id INTEGER PRIMARY KEY, -- no AUTOINCREMENT, which would write one more page for every ball
  atMs INTEGER NOT NULL,
  accountId INTEGER, -- who was signed in
  managerId INTEGER, -- the manager on whose word it was done, if it needed one
  kind TEXT NOT NULL,
  visitId INTEGER,
  detail TEXT NOT NULL, -- JSON: the ids and numbers that describe the action
  changes TEXT NOT NULL, -- JSON: each changed row's columns, before and after
  undone INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX journalCorrections ON journal (visitId) WHERE kind = 'correction';
CREATE INDEX journalProtected ON journal (id) WHERE managerId IS NOT NULL;

-- The undo stacks. An entry stands on the stack of everything it touched, until it is final.
CREATE TABLE journalSubjects (
  subject TEXT NOT NULL,
  entryId INTEGER NOT NULL,
  PRIMARY KEY (subject, entryId)
) STRICT, WITHOUT ROWID;

CREATE INDEX journalSubjectsByEntry ON journalSubjects (entryId);

CREATE TABLE preferences (
  key TEXT PRIMARY KEY,
  value TEXT NOT NULL -- JSON
) STRICT, WITHOUT ROWID;
