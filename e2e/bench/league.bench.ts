import { mkdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '@playwright/test'
import { createDesk } from '../support/desk'
import { frameMs, report } from './figures'

const [teamCount, teamSize, weekCount] = [48, 6, 36]

/**
 * The longest that main goes without a turn of its event loop while `work` runs. On Linux, time in which
 * it only queued for a core behind other programs is left out.
 */
async function held(desk, work: () => Promise<unknown>) {
  await desk.app.evaluate(() => {
    const { existsSync, readFileSync } = process.mainModule.require('node:fs')
    const stats = '/proc/thread-self/schedstat'
    const queuedMs = existsSync(stats) ? () => readFileSync(stats, 'utf8').split(' ')[1] / 1e6 : () => 0
    const now = () => performance.now() - queuedMs()
    let last = now()
    globalThis.longestMs = 0
    globalThis.watch = setInterval(() => {
      const time = now()
      globalThis.longestMs = Math.max(globalThis.longestMs, time - last)
      last = time
    }, 1)
  })
  await work()
  return desk.app.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 5))
    clearInterval(globalThis.watch)
    return globalThis.longestMs
  })
}

/** Every match of the weeks before the last, typed on its card. */
const bowlSeason = ({ page }, leagueId: number) =>
  page.evaluate(async (leagueId) => {
    const call = async (name, input) => {
      const answer = await window.desk.call(name, input)
      if (!answer.ok) throw new Error(answer.message)
      return answer.value
    }
    let seed = 1
    const score = () => 110 + ((seed = (seed * 48271) % 2147483647) % 110)
    const { schedule } = await call('leagues.week', { leagueId })
    for (const { id: weekId } of schedule.slice(0, -1)) {
      for (const { id: matchId, sides: playing } of (await call('leagues.week', { leagueId, weekId }))
        .matches) {
        const sides = playing.map(({ team, rows }) => ({
          teamId: team.id,
          rows: rows.map(({ position, memberId }) => ({
            position,
            memberId,
            games: [score(), score(), score()],
          })),
        }))
        await call('leagues.saveCard', { matchId, sides })
      }
    }
  }, leagueId)

const newLeague = (name: string) => ({
  ...{ name, firstDay: '2025-09-05', startMinute: 19 * 60, minutes: 195, weekCount, firstLane: 1 },
  rules: { teamSize },
  teams: Array.from({ length: teamCount }, (_, team) => ({
    name: `Team ${team + 1}`,
    bowlers: Array.from({ length: teamSize }, (_, place) => ({
      name: `${name} ${team + 1}-${place + 1}`,
      enteringAverage: 160,
    })),
  })),
})

test('a league of 48 teams of 6, in week 36', async () => {
  const scratchDir = test.info().outputPath()
  mkdirSync(scratchDir, { recursive: true })
  const desk = createDesk('electron', scratchDir)
  await desk.setClock(new Date(2026, 4, 8, 18, 50))
  await desk.start()
  await desk.call('settings.save', { centreName: 'Bench Lanes', laneCount: 60 })
  await desk.call('billing.saveRates', { currency: 'USD', gameCents: 500, hourCents: null })
  const leagueId = await desk.call('leagues.create', newLeague('Major'))
  await bowlSeason(desk, leagueId)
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
  await measure('Making the next league', 1, () => [
    'leagues.create',
    { ...newLeague('Minor'), firstDay: '2026-09-04' },
  ])
  await measure('Deleting that', 1, () => ['leagues.remove', { leagueId: leagueId + 1 }])
  await desk.quit()
})
