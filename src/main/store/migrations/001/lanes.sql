-- Every name of a bowler or a party, once. Sharing a name does not make two people one.
CREATE TABLE names (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  text TEXT NOT NULL UNIQUE,
  folded TEXT NOT NULL -- without case or accents, for searching
) STRICT;

CREATE TABLE visits (
  id INTEGER PRIMARY KEY AUTOINCREMENT, -- also the sheet number
  partyNameId INTEGER REFERENCES names,
  format TEXT NOT NULL,
  scoring TEXT NOT NULL CHECK (scoring IN ('live', 'paper')),
  plannedGames INTEGER, -- null when open-ended
  framesPerTurn INTEGER NOT NULL,
  crossLanes INTEGER NOT NULL DEFAULT 0, -- 1 when its two squads change lanes each frame
  businessDay TEXT NOT NULL
) STRICT;

CREATE INDEX visitsByParty ON visits (partyNameId) WHERE partyNameId IS NOT NULL;
CREATE INDEX visitsByDay ON visits (businessDay);

-- Those of a visit who bowl together. A squad keeps its games when it changes lane.
CREATE TABLE squads (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  visitId INTEGER NOT NULL REFERENCES visits,
  teamNameId INTEGER REFERENCES names
) STRICT;

CREATE INDEX squadsByVisit ON squads (visitId);

-- Which lane a squad held, from when to when. A visit is open while it has a stay with no end.
CREATE TABLE stays (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  squadId INTEGER NOT NULL REFERENCES squads,
  lane INTEGER NOT NULL,
  fromMs INTEGER NOT NULL,
  toMs INTEGER
) STRICT;

CREATE UNIQUE INDEX oneSquadOnALane ON stays (lane) WHERE toMs IS NULL;
CREATE INDEX staysByLane ON stays (lane);
CREATE INDEX staysBySquad ON stays (squadId);

CREATE TABLE outages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  lane INTEGER NOT NULL,
  reason TEXT NOT NULL,
  fromMs INTEGER NOT NULL,
  toMs INTEGER
) STRICT;

CREATE UNIQUE INDEX oneOutageOnALane ON outages (lane) WHERE toMs IS NULL;

CREATE TABLE games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  squadId INTEGER NOT NULL REFERENCES squads,
  number INTEGER NOT NULL,
  chosenLineId INTEGER, -- who bowls next, when the attendant has overruled the order
  UNIQUE (squadId, number)
) STRICT;

CREATE TABLE lines (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  nameId INTEGER NOT NULL REFERENCES names,
  regularId INTEGER REFERENCES regulars,
  format TEXT NOT NULL,
  businessDay TEXT NOT NULL,
  minuteOfDay INTEGER, -- local time at which the game began
  lane INTEGER,
  source TEXT NOT NULL CHECK (source IN ('live', 'paper', 'import')),
  importId INTEGER REFERENCES imports,
  hidden INTEGER NOT NULL DEFAULT 0, -- 1 while deleted

  -- Its place in a visit. An imported line has none.
  visitId INTEGER REFERENCES visits,
  gameId INTEGER REFERENCES games,
  bowlerNo INTEGER NOT NULL DEFAULT 0, -- the same person across one visit's games
  position INTEGER NOT NULL DEFAULT 0,
  presence TEXT NOT NULL DEFAULT 'here' CHECK (presence IN ('here', 'skipped', 'left')),
  bumpers INTEGER NOT NULL DEFAULT 0,
  handicap INTEGER NOT NULL DEFAULT 0,
  pencilledTotal INTEGER, -- as written on a paper sheet; the score, when there are no balls
  corrected INTEGER NOT NULL DEFAULT 0, -- changed after its game was over

  -- The truth, as scoring/codec.ts writes it.
  balls TEXT NOT NULL,

  -- Worked out from the balls, in the same transaction.
  state TEXT NOT NULL CHECK (state IN ('blank', 'unfinished', 'complete')),
  total INTEGER NOT NULL,
  firstBalls INTEGER NOT NULL,
  firstBallPins INTEGER NOT NULL,
  strikes INTEGER NOT NULL,
  spareTries INTEGER NOT NULL,
  spares INTEGER NOT NULL,
  singlePinTries INTEGER NOT NULL,
  singlePins INTEGER NOT NULL,
  splitTries INTEGER NOT NULL,
  splitsMade INTEGER NOT NULL,
  clean INTEGER NOT NULL
) STRICT;

CREATE INDEX linesByGame ON lines (gameId) WHERE gameId IS NOT NULL;
CREATE INDEX linesByVisit ON lines (visitId) WHERE visitId IS NOT NULL;
CREATE INDEX linesByImport ON lines (importId) WHERE importId IS NOT NULL;
