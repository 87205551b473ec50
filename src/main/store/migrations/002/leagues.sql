-- What a league that is taken over brings along. A high of 0 is none.
ALTER TABLE leagueTeams ADD COLUMN carriedUnearned REAL NOT NULL DEFAULT 0;
ALTER TABLE leagueTeams ADD COLUMN carriedHighGame INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagueTeams ADD COLUMN carriedHighSeries INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagueTeams ADD COLUMN carriedHighGameWithHandicap INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagueTeams ADD COLUMN carriedHighSeriesWithHandicap INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagueMembers ADD COLUMN carriedHighGame INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagueMembers ADD COLUMN carriedHighSeries INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagueMembers ADD COLUMN carriedHighGameWithHandicap INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagueMembers ADD COLUMN carriedHighSeriesWithHandicap INTEGER NOT NULL DEFAULT 0;

-- One of the divisions in the league's rules. It is the league's own, so no change to a profile moves a handicap.
ALTER TABLE leagueMembers ADD COLUMN divisionId INTEGER;

ALTER TABLE leagues ADD COLUMN prizes TEXT NOT NULL DEFAULT '{}'; -- JSON, as money/inputs.ts reads it

ALTER TABLE leagueWeeks ADD COLUMN rollOff INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagueWeeks ADD COLUMN byHand INTEGER NOT NULL DEFAULT 0; -- 1 keeps its pairings out of the draw
-- The week's fee for one place in a team.
ALTER TABLE leagueWeeks ADD COLUMN lineageCents INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagueWeeks ADD COLUMN prizeCents INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leagueWeeks ADD COLUMN expensesCents INTEGER NOT NULL DEFAULT 0;

-- Null unless the match was moved from its week's night.
ALTER TABLE leagueMatches ADD COLUMN day TEXT;
ALTER TABLE leagueMatches ADD COLUMN startMinute INTEGER;
ALTER TABLE leagueMatches ADD COLUMN bookingId INTEGER REFERENCES bookings;

-- A team's week, whichever match that turns out to be. With no row, every column has its default.
CREATE TABLE leagueSides (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  weekId INTEGER NOT NULL REFERENCES leagueWeeks ON DELETE CASCADE,
  teamId INTEGER NOT NULL REFERENCES leagueTeams ON DELETE CASCADE,
  open INTEGER NOT NULL DEFAULT 0, -- 1 while all that it holds was put down ahead of the match
  forfeits INTEGER NOT NULL DEFAULT 0, -- a bit for each game
  pointsByHand REAL,
  reason TEXT NOT NULL DEFAULT '',
  UNIQUE (weekId, teamId)
) STRICT;

-- A match of format 1 is open if it has no forfeit, nobody has bowled in it on its night, and someone has yet to.
INSERT INTO leagueSides (id, weekId, teamId, forfeits, open)
SELECT 2 * matches.id + even, weekId, iif(even, evenTeamId, oddTeamId), 63 * iif(even, evenForfeit, oddForfeit),
  NOT (oddForfeit OR evenForfeit)
  AND NOT EXISTS (SELECT 1 FROM leagueEntries JOIN visits ON visits.id = visitId
    WHERE matchId = matches.id AND businessDay >= weeks.day)
  AND (EXISTS (SELECT 1 FROM leagueEntries WHERE matchId = matches.id AND squadId IS NULL AND absentGames = 0)
    OR (SELECT count(DISTINCT teamId) FROM leagueEntries WHERE matchId = matches.id)
      < (oddTeamId IS NOT NULL) + (evenTeamId IS NOT NULL))
FROM leagueMatches AS matches JOIN leagueWeeks AS weeks ON weeks.id = weekId, (SELECT 0 AS even UNION SELECT 1)
WHERE iif(even, evenTeamId, oddTeamId) IS NOT NULL
  AND (oddForfeit OR evenForfeit OR EXISTS (SELECT 1 FROM leagueEntries WHERE matchId = matches.id));

-- A bowler's week with one team. Their scores are the lines of that regular in the squad.
CREATE TABLE weekEntries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  weekId INTEGER NOT NULL REFERENCES leagueWeeks ON DELETE CASCADE,
  teamId INTEGER NOT NULL REFERENCES leagueTeams,
  position INTEGER NOT NULL,
  memberId INTEGER NOT NULL REFERENCES leagueMembers,
  substitute INTEGER NOT NULL,
  forMemberId INTEGER REFERENCES leagueMembers ON DELETE SET NULL,
  visitId INTEGER REFERENCES visits,
  squadId INTEGER REFERENCES squads, -- null until they take a lane or have a score typed
  absentGames INTEGER NOT NULL DEFAULT 0, -- until then, a bit for each game; afterwards the lines say
  handicap INTEGER, -- set by hand
  reason TEXT NOT NULL DEFAULT ''
) STRICT;

INSERT INTO sqlite_sequence SELECT 'weekEntries', seq FROM sqlite_sequence WHERE name = 'leagueEntries';
INSERT INTO weekEntries (id, weekId, teamId, position, memberId, substitute, forMemberId, visitId, squadId, absentGames)
SELECT entries.id, weekId, teamId, position, memberId, substitute, forMemberId, visitId, squadId, absentGames
FROM leagueEntries AS entries JOIN leagueMatches AS matches ON matches.id = matchId;
DROP TABLE leagueEntries;
ALTER TABLE weekEntries RENAME TO leagueEntries;

CREATE INDEX leagueEntriesByWeek ON leagueEntries (weekId, teamId);
CREATE INDEX leagueEntriesByMember ON leagueEntries (memberId);
CREATE INDEX leagueEntriesByVisit ON leagueEntries (visitId);
CREATE INDEX leagueEntriesBySquad ON leagueEntries (squadId);

-- What can still be undone or redone follows its columns to where they are now.
UPDATE journal SET changes = (
  SELECT json_group_array(json(CASE
    WHEN value ->> 'table' = 'leagueEntries' AND value ->> '$.after.matchId' IS NOT NULL THEN
      json_set(json_remove(value, '$.after.matchId'), '$.after.weekId',
        (SELECT weekId FROM leagueMatches WHERE id = value ->> '$.after.matchId'))
    WHEN value ->> 'table' = 'leagueEntries' AND value ->> '$.before.matchId' IS NOT NULL THEN
      json_set(json_remove(value, '$.before.matchId'), '$.before.weekId',
        (SELECT weekId FROM leagueMatches WHERE id = value ->> '$.before.matchId'))
    WHEN coalesce(value ->> '$.after.oddForfeit', value ->> '$.after.evenForfeit') IS NOT NULL THEN
      json_object('table', 'leagueSides', 'id', 2 * (value ->> 'id') + (value ->> '$.after.oddForfeit' IS NULL),
        'before', json_object('forfeits', 63 * coalesce(value ->> '$.before.oddForfeit', value ->> '$.before.evenForfeit')),
        'after', json_object('forfeits', 63 * coalesce(value ->> '$.after.oddForfeit', value ->> '$.after.evenForfeit')))
    ELSE value END) ORDER BY key)
  FROM json_each(changes)
) WHERE id IN (SELECT entryId FROM journalSubjects WHERE subject GLOB 'match:*');

ALTER TABLE leagueMatches DROP COLUMN oddForfeit;
ALTER TABLE leagueMatches DROP COLUMN evenForfeit;

-- Whose money each of a league's entries in the ledger was. Rows are only ever added, as the ledger's are.
CREATE TABLE leagueMoney (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  leagueId INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
  memberId INTEGER REFERENCES leagueMembers,
  -- withheld is dues taken out of a prize, and waived is dues that were written off
  kind TEXT NOT NULL CHECK (kind IN ('dues', 'withheld', 'waived', 'paid-in', 'prize', 'expense')),
  day TEXT NOT NULL,
  lineageCents INTEGER NOT NULL,
  prizeCents INTEGER NOT NULL, -- into the fund, or below zero out of it
  expensesCents INTEGER NOT NULL,
  note TEXT NOT NULL, -- what a prize or an expense was for
  entryId INTEGER -- in the ledger; null when no money moved
) STRICT;

CREATE INDEX leagueMoneyByLeague ON leagueMoney (leagueId, kind, memberId);
CREATE INDEX leagueMoneyByMember ON leagueMoney (memberId);

-- Leagues with lines that still carry a handicap which has since moved. They are rewritten a few at a time.
CREATE TABLE leaguesBehind (leagueId INTEGER PRIMARY KEY REFERENCES leagues ON DELETE CASCADE) STRICT;

-- Deleting a team or a bowler would otherwise search every league's season.
CREATE INDEX leagueEntriesByTeam ON leagueEntries (teamId);
CREATE INDEX leagueEntriesByReplaced ON leagueEntries (forMemberId) WHERE forMemberId IS NOT NULL;
CREATE INDEX leagueSidesByTeam ON leagueSides (teamId);
CREATE INDEX leagueMatchesByOddTeam ON leagueMatches (oddTeamId);
CREATE INDEX leagueMatchesByEvenTeam ON leagueMatches (evenTeamId);

-- So would undoing a booking.
CREATE INDEX leagueMatchesByBooking ON leagueMatches (bookingId) WHERE bookingId IS NOT NULL;
