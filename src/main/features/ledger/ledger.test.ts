import { expect, test } from 'vitest'
import { testDesk } from '../../desk.testing'
import { systemCaller } from '../../ipc'

const fund = { kind: 'league', key: '1', name: 'Tuesday prize fund' }
const dues = {
  source: 'league',
  note: 'Week 1',
  sales: [{ label: 'Lineage', cents: 1100 }],
  held: [{ fund, cents: 900 }],
}

async function house() {
  const desk = testDesk()
  await desk.call('billing.saveRates', { currency: 'USD', gameCents: 500, hourCents: null, taxPercent: 10 })
  const { ledger } = desk.features()
  const use = (name, ...rest) =>
    desk.services().write(systemCaller, () => ledger[name](systemCaller, ...rest))
  return { ...desk, use, balance: () => ledger.balance(fund) }
}

test('held money is no sale and has no tax until it becomes the house’s', async () => {
  const { use, balance, rows } = await house()
  use('take', { ...dues, tender: { method: 'cash', tenderedCents: 5000 } })
  use('payOut', { source: 'league', note: 'First place', fund, cents: 500, tender: { method: 'cash' } })
  use('moveToSales', { source: 'league', fund, label: 'Banquet', department: 'Food', cents: 330 })
  expect(balance()).toBe(70)
  expect(rows('SELECT kind, amountCents, tenderedCents FROM ledgerEntries').map(Object.values)).toEqual([
    ['payment', 2000, 5000],
    ['payout', -500, null],
    ['transfer', 0, null],
  ])
  expect(rows('SELECT department, netCents, taxCents FROM ledgerSales').map(Object.values)).toEqual([
    ['Bowling', 1000, 100],
    ['Food', 300, 30],
  ])
})

test('a fund is never overdrawn, and nothing is given back twice', async () => {
  const { use, balance, rows } = await house()
  const paid = { ...dues, tender: { method: 'card' } }
  const entryId = use('take', paid)
  use('reverse', entryId, 'Left the league')
  expect(() => use('reverse', entryId, 'Again')).toThrow('refunded already')
  expect(() => use('refund', paid)).toThrow('Tuesday prize fund holds only $0.00.')
  use('take', paid)
  use('refund', paid)
  expect([balance(), rows('SELECT sum(netCents) AS cents FROM ledgerSales')]).toEqual([0, [{ cents: 0 }]])
})

test.each(['ledgerEntries', 'ledgerSales', 'ledgerHeld'])(
  'the file refuses a change to %s',
  async (table) => {
    const { use, services } = await house()
    use('take', { ...dues, tender: { method: 'cash' } })
    for (const sql of [`UPDATE ${table} SET amountCents = 1`, `DELETE FROM ${table}`])
      expect(() => services().write(systemCaller, () => services().store.run(sql))).toThrow(
        'the ledger never changes',
      )
  },
)
