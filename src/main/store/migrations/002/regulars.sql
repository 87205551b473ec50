-- Blank when not known. They are written past the journal, so that erasing the person leaves none behind.
ALTER TABLE regulars ADD COLUMN phone TEXT NOT NULL DEFAULT '';
ALTER TABLE regulars ADD COLUMN cardNumber TEXT NOT NULL DEFAULT ''; -- of their membership of an association
ALTER TABLE regulars ADD COLUMN division TEXT NOT NULL DEFAULT '';

-- Finds the regulars of a name, which entering a league or a tournament does for every bowler.
CREATE INDEX namesByFolded ON names (folded);

-- For a regular's details, and for erasing, which looks for a name wherever one can stand.
CREATE INDEX regularsByMerge ON regulars (mergedIntoId) WHERE mergedIntoId IS NOT NULL;
CREATE INDEX squadsByTeamName ON squads (teamNameId) WHERE teamNameId IS NOT NULL;
CREATE INDEX contactsByName ON contacts (nameId);
CREATE INDEX bookingsByContact ON bookings (contactId);
