import { mkdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '@playwright/test'
import { createDesk } from '../support/desk'
import { bigLeague, typeWeek } from './big-league'
import { frameMs, report } from './figures'
import { timeHolds } from './hold-timer'

/** The longest that main goes without a turn of its event loop while `work` runs. */
async function held(desk, work: () => Promise<unknown>) {
  await desk.app.evaluate(`globalThis.stopTimer = (${timeHolds})(process.mainModule.require('node:fs')), 0`)
  await work()
  return desk.app.evaluate(async () => (await globalThis.stopTimer()).heldMs)
}

test('a league of 48 teams of 6, in week 36', async () => {
  const scratchDir = test.info().outputPath()
  mkdirSync(scratchDir, { recursive: true })
  const desk = createDesk('electron', scratchDir)
  await desk.setClock(new Date(2026, 4, 8, 18, 50))
  await desk.start()
  await desk.call('settings.save', { centreName: 'Bench Lanes', laneCount: 60 })
  await desk.call('billing.saveRates', { currency: 'USD', gameCents: 500, hourCents: null })
  const leagueId = await desk.call('leagues.create', bigLeague('Major', '2025-09-05'))
  for (const { id } of (await desk.call('leagues.week', { leagueId })).schedule.slice(0, -1))
    await desk.page.evaluate(`(${typeWeek})(window.desk.call, ${leagueId}, ${id})`)
  await desk.restart()

  /** As an attendant would make it, saying yes to what is asked. The answer stays in the page. */
  const confirmed = (name, input) =>
    desk.page.evaluate(
      async ([name, input]) => {
        const asked = await window.desk.call(name, input)
        const answer = asked.question
          ? await window.desk.call(name, input, { confirms: asked.question.digest })
          : asked
        if (!answer.ok) throw new Error(answer.message)
      },
      [name, input],
    )
  async function measure(
    figure: string,
    rounds: number,
    prepare: (round: number) => Promise<[string, unknown]> | [string, unknown],
  ) {
    const times = []
    for (let round = 0; round < rounds; round++) {
      const [name, input] = await prepare(round)
      times.push(await held(desk, () => confirmed(name, input)))
    }
    report(figure, Math.max(...times), frameMs, 3)
  }

  await measure('Standings, first after a start', 1, () => ['leagues.week', { leagueId }])
  // The check and the backup that follow a start have the disk for a while.
  const usedMs = () => desk.app.evaluate(() => (process.cpuUsage().user + process.cpuUsage().system) / 1000)
  const isQuiet = async () => {
    const before = await usedMs()
    await sleep(1000)
    return (await usedMs()) - before < 50
  }
  await expect.poll(isQuiet, { timeout: 120_000 }).toBe(true)
  await measure('Standings', 9, () => ['leagues.week', { leagueId }])
  const { week, matches, schedule, plan, teams, bowlers } = await desk.call('leagues.week', { leagueId })
  const first = await desk.call('leagues.week', { leagueId, weekId: schedule[0].id })
  await measure('Opening a card', 9, (round) => ['leagues.card', { matchId: matches[round].id }])
  await measure('A correction to week 1', 9, async (round) => {
    const matchId = first.matches[round].id
    const { sides } = await desk.call('leagues.card', { matchId })
    sides[0].rows[0].games[0] = 299
    return ['leagues.saveCard', { matchId, sides }]
  })
  await desk.call('leagues.setFee', {
    weekId: schedule[0].id,
    lineageCents: 1300,
    prizeCents: 600,
    expensesCents: 100,
  })
  await measure('The grid of dues', 9, () => ['leagues.money', { leagueId }])
  await measure('Taking dues', 9, (round) => [
    'leagues.takeDues',
    { leagueId, tender: { method: 'cash' }, payments: [{ memberId: bowlers[round].id, cents: 2000 }] },
  ])
  await measure('Changing a team', 5, (round) => [
    'leagues.saveTeam',
    {
      leagueId,
      teamId: teams[round].id,
      name: `Renamed ${round}`,
      bowlers: bowlers.filter(({ teamId }) => teamId === teams[round].id),
    },
  ])
  await measure('Postponing a match, and putting it back', 2, (round) => [
    'leagues.postponeMatch',
    { matchId: matches.at(-1).id, day: round === 0 ? '2026-05-10' : week.day },
  ])
  const pairs = matches.map(({ id, lane, canStart }) => ({ matchId: id, lane, teamIds: canStart }))
  await measure('Starting 24 pairs', 1, () => ['leagues.start', { weekId: week.id, pairs }])
  await measure('The strip under a lane, after a ball', 9, async (round) => {
    await desk.call('lanes.ball', { lane: 1 + round, entry: { pins: 7 } })
    return ['leagues.onLane', { lane: 1 + round }]
  })
  await measure('Ending the night', 1, () => ['leagues.end', { weekId: week.id }])
  // The season's first sheet is the last to follow a new rule.
  const firstSheet = async () => JSON.stringify(await desk.call('lanes.visit', { visitId: 1 }))
  const before = await firstSheet()
  const newRule = await held(desk, async () => {
    await confirmed('leagues.update', { ...plan, leagueId, rules: { ...plan.rules, percent: 80 } })
    await expect.poll(firstSheet, { timeout: 120_000 }).not.toBe(before)
  })
  report('A new handicap rule, until every line has it', newRule, frameMs, 3)
  await measure('Final averages', 3, () => ['leagues.finalAverages', { leagueId }])
  await measure('Making the next league', 1, () => ['leagues.create', bigLeague('Minor', '2026-09-04')])
  await measure('Deleting that', 1, () => ['leagues.remove', { leagueId: leagueId + 1 }])
  await desk.quit()
})
