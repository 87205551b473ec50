import { onTestFinished, vi } from 'vitest'
import { testDesk } from '../../desk.testing'

export const everyDay = [0, 1, 2, 3, 4, 5, 6]

export const special = (name, weekdays, from, to, gameCents, hourCents) => ({
  name,
  weekdays,
  fromMinute: from * 60,
  toMinute: to * 60,
  gameCents,
  hourCents,
})

/** A desk in New York that charges, and the short way to say what is done at it. */
export async function house(at, rates, options = {}) {
  vi.stubEnv('TZ', 'America/New_York')
  onTestFinished(() => void vi.unstubAllEnvs())
  const desk = testDesk({ now: new Date(at), ...options })
  await desk.call('billing.saveRates', { currency: 'USD', gameCents: null, hourCents: null, ...rates })

  function billOf(visitId) {
    const bill = () => desk.call('billing.bill', { visitId })
    return {
      visitId,
      bill,
      due: async () => (await bill()).dueCents,
      items: async () =>
        (await bill()).items.map((item) => `${item.label} ${item.quantity} ${item.amountCents}`),
      edit: (patch) => desk.answer('billing.edit', { visitId, ...patch }),
      pay: async (cents?, method = 'cash', more = {}) =>
        desk.answer('billing.pay', {
          visitId,
          method,
          amountCents: cents ?? (await bill()).dueCents,
          ...more,
        }),
    }
  }

  return {
    ...desk,
    billOf,
    open: async (opening = {}) =>
      billOf(
        (await desk.call('floor.open', { bowlers: [{ name: 'Ada' }, { name: 'Bo' }], ...opening })).visitId,
      ),
    close: (lane = 1, wholeVisit = false) => desk.call('lanes.close', { lane, wholeVisit, confirmed: true }),
    tile: async (lane = 1) => (await desk.call('floor.lanes', [lane]))[0].tile,
    report: (from?, to?) => desk.call('day.report', { from, to }),

    /** Mo manages, and Ali is signed in as an attendant. Gives Mo's approval of the last refusal. */
    async staff() {
      const mo = { username: 'Mo', password: 'pins and needles' }
      const ali = { username: 'Ali', password: 'needles and pins' }
      await desk.call('accounts.add', { ...mo, role: 'manager' })
      await desk.call('accounts.add', { ...ali, role: 'attendant' })
      await desk.call('accounts.signIn', ali)
      return () => desk.call('accounts.approve', mo)
    },
  }
}
