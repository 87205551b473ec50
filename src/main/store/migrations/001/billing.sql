-- Every version of the rates. The newest is in force, and a bill keeps the one it began with.
CREATE TABLE priceLists (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  rates TEXT NOT NULL -- JSON, as features/billing/rates.ts describes
) STRICT;

-- What a visit owes is worked out from its games or its stays. This holds the rest.
CREATE TABLE bills (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  visitId INTEGER NOT NULL UNIQUE REFERENCES visits,
  bookingId INTEGER REFERENCES bookings, -- whose deposit counts toward it
  priceListId INTEGER NOT NULL REFERENCES priceLists,
  basis TEXT NOT NULL CHECK (basis IN ('game', 'hour')),
  games INTEGER, -- set when the attendant has overruled the count
  shoes INTEGER NOT NULL DEFAULT 0,
  discountPercent INTEGER NOT NULL DEFAULT 0,
  discountCents INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE charges (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  billId INTEGER NOT NULL REFERENCES bills,
  label TEXT NOT NULL,
  quantity INTEGER NOT NULL,
  unitCents INTEGER NOT NULL
) STRICT;

CREATE INDEX chargesByBill ON charges (billId);

-- Against a bill, or as a booking's deposit. A payment is voided, never changed or deleted.
CREATE TABLE payments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  billId INTEGER REFERENCES bills,
  bookingId INTEGER REFERENCES bookings,
  method TEXT NOT NULL CHECK (method IN ('cash', 'card', 'other')),
  amountCents INTEGER NOT NULL CHECK (amountCents <> 0), -- below zero for a refund
  atMs INTEGER NOT NULL,
  businessDay TEXT NOT NULL,
  voidReason TEXT, -- set once it is void
  CHECK ((billId IS NULL) <> (bookingId IS NULL))
) STRICT;

CREATE INDEX paymentsByBill ON payments (billId) WHERE billId IS NOT NULL;
CREATE INDEX paymentsByBooking ON payments (bookingId) WHERE bookingId IS NOT NULL;
CREATE INDEX paymentsByDay ON payments (businessDay);
