-- Staff, and the lounge's players. A member of staff who leaves is kept, so that the journal can name them.
CREATE TABLE accounts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  role TEXT NOT NULL CHECK (role IN ('player', 'attendant', 'manager')),
  username TEXT NOT NULL,
  folded TEXT NOT NULL, -- the username without case or accents
  passwordHash TEXT, -- as features/accounts/password.ts writes it; null once the account is removed
  wrongGuesses INTEGER NOT NULL DEFAULT 0, -- since the last right one
  lastGuessMs INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Players and staff have separate usernames, so the lounge can neither find nor lock a staff account.
CREATE UNIQUE INDEX accountsByName ON accounts (role = 'player', folded) WHERE passwordHash IS NOT NULL;

CREATE INDEX accountsByRole ON accounts (role) WHERE passwordHash IS NOT NULL;
