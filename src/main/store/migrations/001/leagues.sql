-- No score, average, handicap or point is stored here. All are worked out from `lines`.
CREATE TABLE leagues (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  nameId INTEGER NOT NULL REFERENCES names,
  rules TEXT NOT NULL, -- JSON, as season/rules.ts reads it
  startMinute INTEGER NOT NULL,
  minutes INTEGER NOT NULL,
  firstLane INTEGER NOT NULL
) STRICT;

CREATE TABLE leagueTeams (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  leagueId INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
  nameId INTEGER NOT NULL REFERENCES names,
  carriedWon REAL NOT NULL,
  carriedLost REAL NOT NULL,
  carriedPins INTEGER NOT NULL,
  carriedPinsWithHandicap INTEGER NOT NULL
) STRICT;

CREATE INDEX leagueTeamsByLeague ON leagueTeams (leagueId);

CREATE TABLE leagueMembers (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  leagueId INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
  regularId INTEGER NOT NULL REFERENCES regulars,
  teamId INTEGER REFERENCES leagueTeams, -- null for a substitute
  position INTEGER NOT NULL,
  enteringAverage INTEGER,
  carriedPins INTEGER NOT NULL,
  carriedGames INTEGER NOT NULL,
  UNIQUE (leagueId, regularId)
) STRICT;

CREATE TABLE leagueWeeks (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  leagueId INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
  number INTEGER NOT NULL,
  day TEXT NOT NULL,
  round INTEGER, -- of the round robin, from 0; null for a position round
  bookingId INTEGER REFERENCES bookings
) STRICT;

CREATE INDEX leagueWeeksByLeague ON leagueWeeks (leagueId);

-- A team is null for the bye, and in a position round until it begins.
CREATE TABLE leagueMatches (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  weekId INTEGER NOT NULL REFERENCES leagueWeeks ON DELETE CASCADE,
  lane INTEGER NOT NULL, -- the lower lane of the pair
  oddTeamId INTEGER REFERENCES leagueTeams ON DELETE SET NULL,
  evenTeamId INTEGER REFERENCES leagueTeams ON DELETE SET NULL,
  oddForfeit INTEGER NOT NULL DEFAULT 0,
  evenForfeit INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX leagueMatchesByWeek ON leagueMatches (weekId);

-- A bowler on a match's card. Their scores are the lines of that regular in the squad.
CREATE TABLE leagueEntries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  matchId INTEGER NOT NULL REFERENCES leagueMatches ON DELETE CASCADE,
  teamId INTEGER NOT NULL REFERENCES leagueTeams,
  position INTEGER NOT NULL,
  memberId INTEGER NOT NULL REFERENCES leagueMembers,
  substitute INTEGER NOT NULL,
  forMemberId INTEGER REFERENCES leagueMembers ON DELETE SET NULL,
  visitId INTEGER REFERENCES visits,
  squadId INTEGER REFERENCES squads, -- null until they take a lane or have a score typed
  absentGames INTEGER NOT NULL DEFAULT 0 -- until then, a bit for each game; afterwards the lines say
) STRICT;

CREATE INDEX leagueEntriesByMatch ON leagueEntries (matchId);
CREATE INDEX leagueEntriesByMember ON leagueEntries (memberId);
CREATE INDEX leagueEntriesByVisit ON leagueEntries (visitId);
CREATE INDEX leagueEntriesBySquad ON leagueEntries (squadId);
