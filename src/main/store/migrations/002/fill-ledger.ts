// Runs once, after this migration's SQL, and never changes. It reads no clock, so every copy upgrades alike.
import type { SqlValue, Store } from '../../store'
import { createOldBills, type OldBill, type OldRates, type OldStay } from './format-1-bill'

type Columns = Record<string, SqlValue>

interface OldPayment {
  visitId: number | null
  bookingId: number | null
  priceListId: number | null
  method: string
  amountCents: number
  atMs: number
  businessDay: string
  voidReason: string | null
}

/** Writes format 1's payments to the ledger, and its bills as that version showed them. */
export function fillLedger(store: Store): void {
  const valueOf = <Value>(sql: string, ...ids: SqlValue[]): Value =>
    store.get<{ value: Value }>(`SELECT (${sql}) AS value`, ...ids)?.value as Value
  const priceLists = new Map(
    store
      .all<{ id: number; rates: string }>('SELECT * FROM priceLists ORDER BY id')
      .map(({ id, rates }) => [id, JSON.parse(rates) as OldRates]),
  )
  const timeZone = valueOf<string>("SELECT value ->> '$' FROM preferences WHERE key = 'timeZone'")
  const lastActionMs = valueOf<number | null>('SELECT atMs FROM journal ORDER BY id DESC LIMIT 1') ?? 0
  const readOldBill = createOldBills(store, { timeZone }, lastActionMs)

  function insert(table: string, row: Columns): number {
    const names = Object.keys(row)
    const sql = `INSERT INTO ${table} (${names.join()}) VALUES (${names.map(() => '?').join()})`
    return Number(store.runUnnoted(sql, ...Object.values(row)).lastInsertRowid)
  }

  function addEntry(priceListId: number | null, columns: Columns, depositCents = 0): number {
    const rates = priceListId === null ? [...priceLists.values()].at(-1) : priceLists.get(priceListId)
    const { currency = 'USD', decimals = 2 } = rates ?? {}
    const nothing = { amountCents: 0, giftCents: 0, owedCents: 0, drawerCents: 0, note: '' }
    const entryId = insert('ledgerEntries', { ...nothing, currency, decimals, ...columns })
    const fund = {
      fundKind: 'deposit',
      fundKey: String(columns.bookingId),
      fundName: `Booking ${columns.bookingId}`,
    }
    if (depositCents !== 0) insert('ledgerHeld', { entryId, ...fund, amountCents: depositCents })
    return entryId
  }

  // An open bill stays a forecast, unless it has been paid on, or counted in a day that was closed.
  const bills = store.all<OldBill>(
    `SELECT bills.*, businessDay, plannedGames, scoring, minutes FROM bills
     JOIN visits ON visits.id = bills.visitId LEFT JOIN timers ON timers.visitId = visits.id
     WHERE NOT EXISTS (SELECT 1 FROM squads JOIN stays ON squadId = squads.id WHERE visitId = visits.id AND toMs IS NULL)
       OR EXISTS (SELECT 1 FROM payments WHERE billId = bills.id AND voidReason IS NULL)
       OR businessDay IN (SELECT businessDay FROM dayCloses)
     ORDER BY bills.id`,
  )
  for (const bill of bills) {
    const { visitId, bookingId, priceListId, businessDay } = bill
    const stays = store.all<OldStay>(
      'SELECT stays.* FROM squads JOIN stays ON squadId = squads.id WHERE visitId = ? ORDER BY stays.id',
      visitId,
    )
    const { sales, usage, openedAtMs } = readOldBill(bill, priceLists.get(priceListId) as OldRates, stays)
    const about = { visitId, businessDay, atMs: stays.at(-1)?.toMs ?? openedAtMs }
    const owedCents = sales.reduce((sum, { netCents, taxCents }) => sum + netCents + taxCents, 0)
    if (sales.length > 0) {
      const entryId = addEntry(priceListId, { kind: 'charge', source: 'bill', ...about, owedCents })
      for (const sale of sales) insert('ledgerSales', { entryId, ...sale })
    }
    const paidBy = (column: string, id: number | null): number =>
      valueOf(
        `SELECT coalesce(sum(amountCents), 0) FROM payments WHERE ${column} = ? AND voidReason IS NULL`,
        id,
      )
    const depositCents = paidBy('bookingId', bookingId)
    if (depositCents !== 0) {
      const transfer = { kind: 'transfer', source: 'deposit', note: 'Deposit put toward the bill', bookingId }
      addEntry(priceListId, { ...transfer, ...about, owedCents: -depositCents }, -depositCents)
    }
    insert('billStates', {
      visitId,
      usage: JSON.stringify(usage),
      isFinal: Number(stays.every(({ toMs }) => toMs !== null)),
      dueCents: owedCents - depositCents - paidBy('billId', bill.id),
    })
  }

  const payments = store.all<OldPayment>(
    `SELECT payments.*, priceListId, coalesce(bills.visitId, bookings.visitId) AS visitId FROM payments
     LEFT JOIN bills ON bills.id = billId LEFT JOIN bookings ON bookings.id = payments.bookingId ORDER BY payments.id`,
  )
  for (const {
    visitId,
    bookingId,
    priceListId,
    method,
    amountCents,
    atMs,
    businessDay,
    voidReason,
  } of payments) {
    const about = { source: bookingId ? 'deposit' : 'bill', visitId, bookingId, method, atMs, businessDay }
    const add = (cents: number, columns: Columns): number =>
      addEntry(
        priceListId,
        { ...about, amountCents: cents, owedCents: bookingId ? 0 : -cents, ...columns },
        bookingId ? cents : 0,
      )
    const reversesId = add(amountCents, { kind: amountCents < 0 ? 'refund' : 'payment' })
    // Format 1 showed a void on the day of its payment.
    if (voidReason !== null) add(-amountCents, { kind: 'void', note: voidReason, reversesId })
  }
  store.db.exec('DROP TABLE payments')
}
