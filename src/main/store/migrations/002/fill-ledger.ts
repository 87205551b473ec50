// Runs once, after this migration's SQL, and never changes. It reads no clock, so every copy upgrades alike.
import type { SqlValue, Store } from '../../store'
import { createOldBills, oldBillJson, type OldBill, type OldRates } from './format-1-bill'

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

type Paid = Record<'paidCents' | 'depositCents', number>

interface Entry extends Partial<Pick<OldPayment, 'bookingId' | 'method' | 'amountCents'>> {
  kind: string
  source: string
  owedCents: number
  note?: string
  reversesId?: number
}

const rowsAtOnce = 200

/** Adds rows many to a statement, which is several times quicker. `add` gives the row's id. */
function filling(store: Store, table: string, columns: string) {
  const blanks = `(?, ${columns.replace(/\w+/g, '?')})`
  const waiting: SqlValue[][] = []
  let lastId = 0
  function flush(): void {
    const sql = `INSERT INTO ${table} (id, ${columns}) VALUES ${waiting.map(() => blanks).join()}`
    if (waiting.length > 0) store.runUnnoted(sql, ...([] as SqlValue[]).concat(...waiting.splice(0)))
  }
  function add(...values: SqlValue[]): number {
    if (waiting.push([++lastId, ...values]) === rowsAtOnce) flush()
    return lastId
  }
  return { add, flush }
}

/** Rows that a query gives as `id` and `json`, a page at a time, since nothing can be written during a read. */
function* paged<Row>(store: Store, sql: string): Generator<Row> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const page: { id: number; json: string }[] = store.all(`${sql} LIMIT ${rowsAtOnce}`, after)
    for (const { json } of page) yield JSON.parse(json) as Row
    after = page.at(-1)?.id
  }
}

const paidBy = (condition: string): string =>
  `(SELECT coalesce(sum(amountCents), 0) FROM payments WHERE ${condition} AND voidReason IS NULL)`

// An open bill stays a forecast, unless it has been paid on, or counted in a day that was closed.
const billsSql = `SELECT bills.id, '[' || ${oldBillJson} || ',' || json_object('paidCents', ${paidBy('billId = bills.id')},
    'depositCents', ${paidBy('payments.bookingId = bills.bookingId')}) || ']' AS json
  FROM bills CROSS JOIN visits ON visits.id = bills.visitId LEFT JOIN timers ON timers.visitId = visits.id
  WHERE bills.id > ? AND (
    NOT EXISTS (SELECT 1 FROM squads JOIN stays ON squadId = squads.id WHERE visitId = visits.id AND toMs IS NULL)
    OR EXISTS (SELECT 1 FROM payments WHERE billId = bills.id AND voidReason IS NULL)
    OR businessDay IN (SELECT businessDay FROM dayCloses))
  ORDER BY bills.id`

const paymentsSql = `SELECT payments.id, json_object('visitId', coalesce(bills.visitId, bookings.visitId),
    'bookingId', payments.bookingId, 'priceListId', priceListId, 'method', method, 'amountCents', amountCents,
    'atMs', payments.atMs, 'businessDay', payments.businessDay, 'voidReason', voidReason) AS json
  FROM payments LEFT JOIN bills ON bills.id = billId LEFT JOIN bookings ON bookings.id = payments.bookingId
  WHERE payments.id > ? ORDER BY payments.id`

/** Writes format 1's payments to the ledger, and its bills as that version showed them. */
export function fillLedger(store: Store): void {
  const valueOf = <Value>(sql: string): Value =>
    store.get<{ value: Value }>(`SELECT (${sql}) AS value`)?.value as Value
  const priceLists = new Map(
    store
      .all<{ id: number; rates: string }>('SELECT * FROM priceLists ORDER BY id')
      .map(({ id, rates }) => [id, JSON.parse(rates) as OldRates]),
  )
  const timeZone = valueOf<string>("SELECT value ->> '$' FROM preferences WHERE key = 'timeZone'")
  const lastActionMs = valueOf<number | null>('SELECT atMs FROM journal ORDER BY id DESC LIMIT 1') ?? 0
  const readOldBill = createOldBills(store, { timeZone }, lastActionMs)

  const entries = filling(
    store,
    'ledgerEntries',
    `kind, source, businessDay, atMs, currency, decimals, method, amountCents, giftCents, owedCents, drawerCents,
     visitId, bookingId, note, reversesId`,
  )
  const sold = filling(
    store,
    'ledgerSales',
    `entryId, soldOn, kind, label, department, quantity, unitCents, amountCents, discountCents, taxRate, taxCents,
     netCents`,
  )
  const held = filling(store, 'ledgerHeld', 'entryId, fundKind, fundKey, fundName, amountCents')
  const states = filling(store, 'billStates', 'visitId, usage, isFinal, dueCents')

  function addEntry(
    {
      priceListId,
      visitId,
      businessDay,
      atMs,
    }: Pick<OldPayment, 'priceListId' | 'visitId' | 'businessDay' | 'atMs'>,
    { kind, source, owedCents, bookingId = null, method, amountCents = 0, note = '', reversesId }: Entry,
    depositCents = 0,
  ): number {
    const rates = priceListId === null ? [...priceLists.values()].at(-1) : priceLists.get(priceListId)
    const { currency = 'USD', decimals = 2 } = rates ?? {}
    const entryId = entries.add(
      ...[kind, source, businessDay, atMs, currency, decimals, method ?? null, amountCents, 0, owedCents, 0],
      ...[visitId, bookingId, note, reversesId ?? null],
    )
    if (depositCents !== 0)
      held.add(entryId, 'deposit', String(bookingId), `Booking ${bookingId}`, depositCents)
    return entryId
  }

  for (const [bill, { paidCents, depositCents }] of paged<[OldBill, Paid]>(store, billsSql)) {
    const { visitId, bookingId, priceListId, businessDay, stays } = bill
    const { sales, usage, openedAtMs } = readOldBill(bill, priceLists.get(priceListId) as OldRates)
    const about = { priceListId, visitId, businessDay, atMs: stays.at(-1)?.toMs ?? openedAtMs }
    const owedCents = sales.reduce((sum, { netCents, taxCents }) => sum + netCents + taxCents, 0)
    if (sales.length > 0) {
      const entryId = addEntry(about, { kind: 'charge', source: 'bill', owedCents })
      for (const { item, amountCents, discountCents, taxRate, taxCents, netCents } of sales) {
        const what = [item.kind, item.label, item.department, item.quantity, item.unitCents]
        sold.add(entryId, businessDay, ...what, amountCents, discountCents, taxRate, taxCents, netCents)
      }
    }
    if (depositCents !== 0) {
      const transfer = { kind: 'transfer', source: 'deposit', note: 'Deposit put toward the bill', bookingId }
      addEntry(about, { ...transfer, owedCents: -depositCents }, -depositCents)
    }
    const isFinal = stays.every(({ toMs }) => toMs !== null)
    states.add(visitId, JSON.stringify(usage), Number(isFinal), owedCents - depositCents - paidCents)
  }

  for (const payment of paged<OldPayment>(store, paymentsSql)) {
    const { bookingId, method, amountCents, voidReason } = payment
    const source = bookingId ? 'deposit' : 'bill'
    const add = (kind: string, cents: number, note?: string, reversesId?: number): number =>
      addEntry(
        payment,
        {
          kind,
          source,
          bookingId,
          method,
          note,
          reversesId,
          amountCents: cents,
          owedCents: bookingId ? 0 : -cents,
        },
        bookingId ? cents : 0,
      )
    const entryId = add(amountCents < 0 ? 'refund' : 'payment', amountCents)
    // Format 1 showed a void on the day of its payment.
    if (voidReason !== null) add('void', -amountCents, voidReason, entryId)
  }
  for (const table of [entries, sold, held, states]) table.flush()
  store.db.exec('DROP TABLE payments')
}
