-- Blank when not known. They are written past the journal, so that erasing the person leaves none behind.
ALTER TABLE regulars ADD COLUMN phone TEXT NOT NULL DEFAULT '';
ALTER TABLE regulars ADD COLUMN cardNumber TEXT NOT NULL DEFAULT ''; -- of their membership of an association
ALTER TABLE regulars ADD COLUMN division TEXT NOT NULL DEFAULT '';
