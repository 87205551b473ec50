ALTER TABLE bills ADD COLUMN discountById INTEGER REFERENCES accounts;
ALTER TABLE bills ADD COLUMN package TEXT; -- JSON: the package as it was sold
ALTER TABLE bills ADD COLUMN packageCount INTEGER; -- set when it is not for every bowler, or every lane
ALTER TABLE bills ADD COLUMN groups TEXT NOT NULL DEFAULT '{}'; -- JSON: price groups by bowler number
-- Who approved the discount. No foreign key, since a manager's row is never deleted.
ALTER TABLE bills ADD COLUMN discountManagerId INTEGER;

CREATE INDEX billsByBooking ON bills (bookingId) WHERE bookingId IS NOT NULL;

ALTER TABLE charges ADD COLUMN department TEXT NOT NULL DEFAULT 'Other';
ALTER TABLE charges ADD COLUMN taxRate INTEGER; -- in thousandths of a percent; null for the bill's usual rate
ALTER TABLE charges ADD COLUMN bowlerNo INTEGER; -- whose it is, for splitting the bill

-- One for each bill that is in the ledger. Undo never touches it.
CREATE TABLE billStates (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  visitId INTEGER NOT NULL UNIQUE,
  usage TEXT NOT NULL, -- JSON, as features/billing/pricing/usage.ts describes: what it was charged for
  isFinal INTEGER NOT NULL, -- 1 once the visit is closed
  dueCents INTEGER NOT NULL -- the sum of its entries' owedCents, so that unpaid bills are found at once
) STRICT;

CREATE INDEX billStatesUnpaid ON billStates (visitId) WHERE isFinal AND dueCents <> 0;

-- The time that a squad had, when it left before the visit's timer was changed.
CREATE TABLE ownTimes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  squadId INTEGER NOT NULL UNIQUE REFERENCES squads,
  minutes INTEGER -- null for as long as it stayed
) STRICT;

CREATE TABLE bookedPackages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  bookingId INTEGER NOT NULL UNIQUE, -- no foreign key, so that it outlasts an undo and a redo of the booking
  package TEXT NOT NULL -- JSON: the package as it was sold
) STRICT;

UPDATE priceLists SET rates = json_set(rates,
  '$.hasShoesByDefault', json('false'), '$.groups', json('[]'), '$.packages', json('[]'),
  '$.discountLimitPercent', 25, '$.refundLimitCents', 0, '$.receiptPrinter', NULL,
  '$.extras', json((
    SELECT json_group_array(json_set(value, '$.department', 'Other', '$.taxPercent', NULL))
    FROM json_each(rates, '$.extras')
  ))
);
