import { testDesk } from '../../desk.testing'

export const single = (name, average = null) => ({ bowlers: [{ name, average }] })

/** A test desk with prices and one tournament today, and a director's short ways of running it. */
export async function deskWithTournament(entries, rules = {}, lanes = [1, 2]) {
  const desk = testDesk()
  await desk.call('settings.save', { laneCount: 16 })
  await desk.call('billing.saveRates', { currency: 'USD', gameCents: 500, hourCents: null })
  const plan = { name: 'Spring Open', day: '2026-03-06', startMinute: 19 * 60, lanes, rules }
  const given = typeof entries === 'string' ? [...entries].map((name) => single(name)) : entries
  const tournamentId = await desk.call('tournaments.create', { ...plan, entries: given })
  const host = `tournament:${tournamentId}`

  const view = () => desk.call('tournaments.view', { host })
  const own = async () => (await view()).tournament
  const entryOf = async (name) => (await own()).entries.find((entry) => entry.name === name)

  /** `{ Ann: [150, 160] }`, as boxes of a round's grid. */
  async function boxesFor(scores, round = 0) {
    const { rows } = (await own()).grids.find((grid) => grid.round === round)
    return Object.entries(scores).flatMap(([name, games]) => {
      const { entryId, place } = rows.find((row) => row.name === name)
      return [games]
        .flat()
        .flatMap((pins, game) => (pins === undefined ? [] : { entryId, place, round, game, pins }))
    })
  }
  const run = (name, input = {}) => desk.call(`tournaments.${name}`, { tournamentId, ...input })

  return {
    ...desk,
    ...{ plan, tournamentId, host, view, own, entryOf, boxesFor, run },
    ask: async (name, input = {}) =>
      (await desk.answer(`tournaments.${name}`, { tournamentId, ...input })).message,
    type: async (scores, round = 0) =>
      run('saveScores', { boxes: await boxesFor(scores, round), confirmed: true }),
    sheet: async (lane) => (await desk.call('floor.lanes', [lane]))[0].sheet,
    fund: (key = host) => desk.features().ledger.balance({ kind: 'event', key }),
    dues: async () =>
      Object.fromEntries((await view()).money.dues.map(({ name, dueCents }) => [name, dueCents])),

    /** Collects all that is owed, or with -1 pays all that is due. */
    async settle(sign = 1, of = host) {
      const dues = (await desk.call('tournaments.view', { host: of })).money.dues.filter(
        ({ dueCents }) => dueCents * sign > 0,
      )
      const dueCents = dues.reduce((sum, due) => sum + due.dueCents, 0)
      await desk.call('tournaments.settle', {
        host: of,
        keys: dues.map(({ key }) => key),
        dueCents,
        tender: { method: 'cash' },
      })
    },
  }
}

export const lines = ({ rows }) => rows.map(({ cells }) => cells.filter(Boolean).join(' '))
