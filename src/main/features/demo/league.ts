import { addDays, instantOf, minuteMs, minuteOfDay } from '../../../shared/time'
import { laneKinds } from '../lanes'
import { createLeagues } from '../leagues'
import type { DemoParts } from './parts'
import { skillFor, use, type Stage } from './stage'

const weeksBowled = 4
const framesTonight = 4

/** Each bowler's entering average. */
const teams: Record<string, Record<string, number>> = {
  'Night Owls': { 'Nora Quist': 168, 'Felix Abara': 151, 'Mei Tanaka': 139, 'Carl Jensen': 184 },
  'Split Ends': { 'Ivy Moreau': 146, 'Raj Mehta': 172, 'Bea Costa': 128, 'Leon Fischer': 177 },
  'Pin Pals': { 'Dana Kowal': 158, 'Theo Marsh': 134, 'Lucia Vega': 163, 'Walt Osei': 191 },
  'Spare Parts': { 'June Park': 142, 'Emil Novak': 165, 'Rita Flynn': 155, 'Yusuf Demir': 174 },
}
const substitutes = { 'Gil Romero': 149, 'Tara Singh': 161 }
const averages = new Map([...Object.values(teams), substitutes].flatMap((each) => Object.entries(each)))
const absences: Readonly<Record<number, string>> = { 2: 'Theo Marsh', 4: 'Bea Costa' }

const substitutions: Readonly<Record<number, readonly [string, string]>> = {
  3: ['Mei Tanaka', 'Gil Romero'],
  4: ['Rita Flynn', 'Tara Singh'],
}

const people = (bowlers: Record<string, number>) =>
  Object.entries(bowlers).map(([name, enteringAverage]) => ({ name, enteringAverage }))

const skillOf = ({ name }: { name: string }): number => skillFor(averages.get(name))

/** A league with some weeks behind it. Tonight one pair is bowling, and the other is left to be started. */
export function bowlLeague(stage: Stage, parts: DemoParts): void {
  const { lanes, ledger, nowMs } = stage
  const { settings } = parts
  const today = settings.businessDay(nowMs)
  const begunMs = nowMs - 20 * minuteMs
  const centre = settings.get()
  const minute = minuteOfDay(centre, settings.businessDay(begunMs) === today ? begunMs : nowMs)
  const startMinute = minute - (minute % 15)

  stage.atMs = nowMs
  const { calls, weekView } = createLeagues(stage.services, {
    ...parts,
    lanes,
    ledger,
    settings: stage.settings,
  })
  const leagueId = use(calls.create, {
    name: 'Maple Mixed Fours',
    firstDay: addDays(today, -7 * weeksBowled),
    startMinute,
    minutes: 135,
    weekCount: 12,
    firstLane: 13,
    teams: Object.entries(teams).map(([name, bowlers]) => ({ name, bowlers: people(bowlers) })),
    substitutes: people(substitutes),
  })

  const tonight = weekView(leagueId).week
  use(calls.setFee, { weekId: tonight.id, lineageCents: 1300, prizeCents: 600, expensesCents: 100 })
  use(calls.setPrizes, { leagueId, places: [{ share: 50 }, { share: 30 }, { share: 20 }] })

  function substitute(matchId: number, names: readonly string[]): void {
    const { sides, members } = use(calls.card, { matchId })
    const [away, standIn] = names.map((name) => members.find((member) => member.name === name)?.id)
    if (!standIn || !sides.some(({ rows }) => rows.some(({ memberId }) => memberId === away))) return
    const changed = sides.map((side) => ({
      ...side,
      rows: side.rows.map((row) => (row.memberId === away ? { ...row, memberId: standIn } : row)),
    }))
    use(calls.saveCard, { matchId, sides: changed })
  }

  for (let weeksAgo = weeksBowled; weeksAgo >= 0; weeksAgo--) {
    const nightMs = instantOf(centre, addDays(today, -7 * weeksAgo), minute)
    stage.atMs = nightMs
    const { week, matches, plan } = weekView(leagueId)
    const isTonight = weeksAgo === 0
    for (const { id: matchId, lane, canStart } of isTonight ? matches.slice(0, 1) : matches) {
      stage.atMs = nightMs
      substitute(matchId, substitutions[week.number] ?? [])
      use(calls.start, { weekId: week.id, pairs: [{ matchId, lane, teamIds: [...canStart] }] })
      const pair = [lane, lane + 1]
      for (const { id: lineId, name } of pair.flatMap((each) => lanes.read.onLane(each).bowlers)) {
        if (name === absences[week.number]) use(calls.markAbsent, { lineId, isAbsent: true })
      }
      lanes.act(laneKinds.ball, (action) => {
        stage.bowl(action, pair, isTonight ? framesTonight : 10 * plan.rules.games, skillOf)
        if (!isTonight) for (const each of pair) lanes.seating.leaveLane(action, lanes.read.onLane(each))
      })
    }
  }
}
