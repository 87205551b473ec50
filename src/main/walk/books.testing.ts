import { expect } from 'vitest'
import { journalOver } from '../features/day/books'

const sum = (list, key) => list.reduce((total, each) => total + each[key], 0)

/** Each finds the rows that must never exist. */
export const unbalanced = {
  'an entry that does not balance': `SELECT id FROM ledgerEntries AS entry WHERE amountCents + owedCents - drawerCents
    <> (SELECT total(netCents + taxCents) FROM ledgerSales WHERE entryId = entry.id)
     + (SELECT total(amountCents) FROM ledgerHeld WHERE entryId = entry.id)`,
  'a sale on another day than its entry':
    'SELECT entryId FROM ledgerSales JOIN ledgerEntries ON ledgerEntries.id = entryId WHERE soldOn <> businessDay',
  'an overdrawn fund':
    'SELECT fundKey FROM ledgerHeld GROUP BY fundKind, fundKey HAVING sum(amountCents) < 0',
  'a closed bill that is not in the ledger': `SELECT id FROM bills WHERE visitId NOT IN (SELECT visitId FROM billStates WHERE isFinal)
    AND NOT EXISTS (SELECT 1 FROM squads JOIN stays ON squadId = squads.id WHERE visitId = bills.visitId AND toMs IS NULL)`,
  'a debt that no bill shows': `SELECT visitId FROM ledgerEntries LEFT JOIN billStates USING (visitId)
    GROUP BY visitId HAVING sum(owedCents) <> coalesce(dueCents, 0)`,
}

/** The function that it gives checks the three sums, and that no ledger row or closed day has changed. */
export function watchBooks(desk, { db, column }) {
  const value = (sql, ...given) =>
    db
      .prepare(sql)
      .pluck()
      .get(...given)
  const kept = { ledgerEntries: [], ledgerSales: [], ledgerHeld: [] }
  const closedDays = new Map()

  /** A party's name follows a renaming or an erasure, and the last two are about today. */
  const record = async (from) =>
    JSON.stringify(await desk.call('day.report', { from }), (key, each) =>
      ['party', 'today', 'usualFloatCents'].includes(key) ? undefined : each,
    )

  async function checkSums(day, when) {
    const { totals, departments, taxes, days } = await desk.call('day.report', { from: day })
    const moved = (where) =>
      value(`SELECT total(amountCents) FROM ledgerEntries WHERE businessDay = ? AND ${where}`, day)
    const drawerCents = totals.cashCents + totals.paidInCents - totals.paidOutCents
    expect(
      {
        takings: totals.salesCents + totals.salesTaxCents - totals.owedCents + totals.heldCents,
        departments: [sum(departments, 'netCents'), sum(taxes, 'taxCents')],
        drawer: drawerCents,
        journal: sum(journalOver(desk.services().store, { from: day, to: day }), 'cents'),
      },
      when,
    ).toEqual({
      takings: moved("source <> 'drawer'"),
      departments: [totals.salesCents, totals.salesTaxCents],
      drawer: moved("method = 'cash'"),
      journal: 0,
    })
    const close = days[0]?.close
    if (when.endsWith('day.close') && close?.atMs === desk.clock.now() && close.countedCents === null)
      expect(close.expectedCents, when).toBe(close.floatCents + drawerCents)
  }

  return async (when) => {
    for (const [table, rows] of Object.entries(kept)) {
      const now = column(
        `SELECT json_array(${db.pragma(`table_info(${table})`).map(({ name }) => name)}) FROM ${table}`,
      )
      expect(now.slice(0, rows.length).join(), `${table} ${when}`).toBe(rows.join())
      kept[table] = now
    }
    await checkSums(desk.features().ledger.postingDay(), when)
    for (const day of column('SELECT businessDay FROM sealedDays')) {
      const now = await record(day)
      expect(now, `${day} ${when}`).toBe(closedDays.get(day) ?? now)
      closedDays.set(day, now)
    }
    return closedDays.size
  }
}
