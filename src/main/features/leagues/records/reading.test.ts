import { setImmediate as nextTurn } from 'node:timers/promises'
import { afterEach, expect, test, vi } from 'vitest'
import { testLeague } from '../leagues.testing'

afterEach(() => vi.useRealTimers())

const meanwhile = {
  'the league is deleted': (league) => league.call('leagues.remove', { leagueId: league.leagueId }),
  'its last weeks are dropped': (league) => league.update({ weekCount: 2 }, true),
  'the history is closed': (league) => league.restart(),
}

test.each(Object.keys(meanwhile).flatMap((what) => [0, 1, 2].map((turns) => [what, turns])))(
  'reading the leagues after a start survives when %s, %i turns in',
  async (what, turns) => {
    const league = await testLeague({ weekCount: 12 })
    await league.card(1, { Owls: ['Ann 150 150', 'Bob 170 170'], Foxes: ['Cy 160 160', 'Di 180 180'] })
    const logError = vi.spyOn(league.shell, 'logError').mockImplementation(() => {})
    vi.useFakeTimers({ toFake: ['setTimeout'] })
    league.restart()
    vi.runOnlyPendingTimers()
    for (let turn = 0; turn < turns; turn++) await nextTurn()
    await meanwhile[what](league)
    for (let turn = 0; turn < 20; turn++) await nextTurn()
    expect(logError).not.toHaveBeenCalled()
  },
)
