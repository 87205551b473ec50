-- Everything that has happened to money. Rows are only ever added: a later difference is a new entry.
-- Each entry balances: amountCents = its sales with tax - owedCents + its held money + drawerCents.
CREATE TABLE ledgerEntries (
  id INTEGER PRIMARY KEY AUTOINCREMENT, -- also the receipt number
  kind TEXT NOT NULL CHECK (kind IN ('charge', 'payment', 'refund', 'void', 'payout', 'transfer', 'drawer')),
  source TEXT NOT NULL, -- what it was for: bill, deposit, counter, drawer, league or event
  businessDay TEXT NOT NULL,
  atMs INTEGER NOT NULL,
  accountId INTEGER REFERENCES accounts,
  managerId INTEGER REFERENCES accounts,
  discountById INTEGER REFERENCES accounts,
  currency TEXT NOT NULL,
  decimals INTEGER NOT NULL,
  method TEXT CHECK (method IN ('cash', 'card', 'other')),
  amountCents INTEGER NOT NULL, -- money that came in by that method; below zero when it went out
  giftCents INTEGER NOT NULL, -- what a gift card paid, which is also among its held money
  tenderedCents INTEGER, -- the cash handed over, when there was change
  owedCents INTEGER NOT NULL, -- the change in what the visit owes
  drawerCents INTEGER NOT NULL, -- paid in, or below zero paid out: neither a sale nor held
  visitId INTEGER, -- no foreign key, since an unpaid visit can be undone and its entries stay
  bookingId INTEGER,
  bowlerNo INTEGER, -- whose share of the bill it paid
  note TEXT NOT NULL, -- what it was for, or the reason
  reversesId INTEGER REFERENCES ledgerEntries,
  CHECK ((method IS NULL) = (amountCents = 0))
) STRICT;

CREATE INDEX ledgerEntriesByDay ON ledgerEntries (businessDay);
CREATE INDEX ledgerEntriesByVisit ON ledgerEntries (visitId) WHERE visitId IS NOT NULL;
CREATE INDEX ledgerEntriesByBooking ON ledgerEntries (bookingId) WHERE bookingId IS NOT NULL;
CREATE INDEX ledgerEntriesByReversed ON ledgerEntries (reversesId) WHERE reversesId IS NOT NULL;

-- What was sold. A row that takes something back has its quantity and amounts below zero.
CREATE TABLE ledgerSales (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  entryId INTEGER NOT NULL REFERENCES ledgerEntries,
  soldOn TEXT NOT NULL, -- its entry's business day
  kind TEXT NOT NULL CHECK (kind IN ('games', 'time', 'shoes', 'package', 'other')),
  label TEXT NOT NULL,
  department TEXT NOT NULL,
  quantity INTEGER NOT NULL, -- minutes for time, whose unitCents is the price of an hour
  unitCents INTEGER NOT NULL,
  amountCents INTEGER NOT NULL, -- as priced, before the discount
  discountCents INTEGER NOT NULL,
  taxRate INTEGER NOT NULL, -- in thousandths of a percent
  taxCents INTEGER NOT NULL,
  netCents INTEGER NOT NULL -- after the discount, and without tax
) STRICT;

CREATE INDEX ledgerSalesByEntry ON ledgerSales (entryId);
-- A day's sales are added up from this alone, with nothing to sort.
CREATE INDEX ledgerSalesByItem
  ON ledgerSales (soldOn, department, label, kind, taxRate, quantity, discountCents, netCents, taxCents);

-- Money held for others, going into a fund or out of it. A fund's balance is the sum of its rows.
CREATE TABLE ledgerHeld (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  entryId INTEGER NOT NULL REFERENCES ledgerEntries,
  fundKind TEXT NOT NULL, -- deposit, gift, league or event
  fundKey TEXT NOT NULL,
  fundName TEXT NOT NULL,
  amountCents INTEGER NOT NULL
) STRICT;

CREATE INDEX ledgerHeldByEntry ON ledgerHeld (entryId);
CREATE INDEX ledgerHeldByFund ON ledgerHeld (fundKind, fundKey);

-- Only wording can be changed, for erasing a person whose name was typed into it.
CREATE TRIGGER ledgerEntriesStand BEFORE UPDATE OF
  id, kind, source, businessDay, atMs, accountId, managerId, discountById, currency, decimals, method, amountCents,
  giftCents, tenderedCents, owedCents, drawerCents, visitId, bookingId, bowlerNo, reversesId
ON ledgerEntries BEGIN SELECT RAISE(ABORT, 'the ledger never changes'); END;
CREATE TRIGGER ledgerEntriesStay BEFORE DELETE ON ledgerEntries BEGIN SELECT RAISE(ABORT, 'the ledger never changes'); END;
CREATE TRIGGER ledgerSalesStand BEFORE UPDATE OF
  id, entryId, soldOn, kind, department, quantity, unitCents, amountCents, discountCents, taxRate, taxCents, netCents
ON ledgerSales BEGIN SELECT RAISE(ABORT, 'the ledger never changes'); END;
CREATE TRIGGER ledgerSalesStay BEFORE DELETE ON ledgerSales BEGIN SELECT RAISE(ABORT, 'the ledger never changes'); END;
CREATE TRIGGER ledgerHeldStand BEFORE UPDATE OF id, entryId, fundKind, fundKey, amountCents
ON ledgerHeld BEGIN SELECT RAISE(ABORT, 'the ledger never changes'); END;
CREATE TRIGGER ledgerHeldStay BEFORE DELETE ON ledgerHeld BEGIN SELECT RAISE(ABORT, 'the ledger never changes'); END;

-- Deleting a lounge player's account would otherwise search the whole ledger three times.
CREATE INDEX ledgerEntriesByAccount ON ledgerEntries (accountId) WHERE accountId IS NOT NULL;
CREATE INDEX ledgerEntriesByManager ON ledgerEntries (managerId) WHERE managerId IS NOT NULL;
CREATE INDEX ledgerEntriesByDiscounter ON ledgerEntries (discountById) WHERE discountById IS NOT NULL;
CREATE INDEX billsByDiscounter ON bills (discountById) WHERE discountById IS NOT NULL;
