-- Standings, ladders and prizes are never stored: they are worked out from lines and rules.
CREATE TABLE tournaments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  nameId INTEGER NOT NULL REFERENCES names,
  day TEXT NOT NULL,
  startMinute INTEGER NOT NULL,
  lanes TEXT NOT NULL, -- JSON: the lane numbers, in order
  rules TEXT NOT NULL, -- JSON, as features/tournaments/results/rules.ts describes it
  seed INTEGER NOT NULL, -- of the draw for lanes
  bookingId INTEGER REFERENCES bookings,
  cancelled INTEGER NOT NULL DEFAULT 0
) STRICT;

-- One bowler or one team. An entry is never deleted, since it may have scores or money.
CREATE TABLE tournamentEntries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  tournamentId INTEGER NOT NULL REFERENCES tournaments,
  teamNameId INTEGER REFERENCES names,
  division TEXT NOT NULL,
  shift INTEGER NOT NULL,
  lane INTEGER NOT NULL, -- for the first game
  -- withdrawn: no place, and the fee stays. refunded: no place and no fee. retired: concedes what is left of the finals.
  status TEXT NOT NULL CHECK (status IN ('in', 'withdrawn', 'refunded', 'retired'))
) STRICT;

CREATE INDEX tournamentEntriesByTournament ON tournamentEntries (tournamentId);

CREATE TABLE tournamentBowlers (
  id INTEGER PRIMARY KEY AUTOINCREMENT, -- also their order in a team
  tournamentId INTEGER NOT NULL REFERENCES tournaments,
  entryId INTEGER NOT NULL REFERENCES tournamentEntries,
  regularId INTEGER NOT NULL REFERENCES regulars,
  average INTEGER,
  UNIQUE (tournamentId, regularId)
) STRICT;

-- Which lines are an entry's: those of one bowler of a visit.
CREATE TABLE tournamentSeats (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  entryId INTEGER NOT NULL REFERENCES tournamentEntries,
  round INTEGER NOT NULL, -- 0 is qualifying, and the finals count from 1
  place INTEGER NOT NULL, -- in the team, from 0. A Baker team has only one
  visitId INTEGER NOT NULL REFERENCES visits,
  bowlerNo INTEGER NOT NULL,
  UNIQUE (entryId, round, place),
  UNIQUE (visitId, bowlerNo)
) STRICT;

CREATE TABLE tournamentRollOffs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  entryId INTEGER NOT NULL REFERENCES tournamentEntries,
  round INTEGER NOT NULL,
  tiedOn INTEGER NOT NULL, -- it counts only while the entry's total is still this
  attempt INTEGER NOT NULL, -- from 0, since a roll-off can itself be tied
  pins INTEGER NOT NULL
) STRICT;

CREATE INDEX tournamentRollOffsByEntry ON tournamentRollOffs (entryId);

-- Brackets, or a high-game pot. A host is 'tournament:ID' or 'night:ID', for a league's week, and is its fund's key too.
CREATE TABLE sideEvents (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  host TEXT NOT NULL,
  day TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('brackets', 'pot')),
  handicapped INTEGER NOT NULL,
  feeCents INTEGER NOT NULL, -- for one bracket, or for one game's pot
  firstCents INTEGER NOT NULL,
  secondCents INTEGER NOT NULL,
  seed INTEGER NOT NULL,
  draw TEXT NOT NULL -- JSON: for each bracket its eight sideEntries, as that seed drew them
) STRICT;

CREATE INDEX sideEventsByHost ON sideEvents (host);

CREATE TABLE sideEntries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  sideEventId INTEGER NOT NULL REFERENCES sideEvents,
  regularId INTEGER NOT NULL REFERENCES regulars,
  count INTEGER NOT NULL CHECK (count > 0),
  UNIQUE (sideEventId, regularId)
) STRICT;

-- Whose money a ledger entry was. The ledger itself names nobody. Rows are only ever added,
-- and count until their ledger entry is reversed.
CREATE TABLE eventPayments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  host TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('fee', 'refund', 'prize', 'share')),
  regularId INTEGER REFERENCES regulars,
  teamEntryId INTEGER REFERENCES tournamentEntries,
  cents INTEGER NOT NULL CHECK (cents > 0),
  ledgerEntryId INTEGER NOT NULL REFERENCES ledgerEntries
) STRICT;

CREATE INDEX eventPaymentsByHost ON eventPayments (host);
