import { sumOf } from '../../../shared/lists'
import { addDays, instantOf } from '../../../shared/time'
import { formats, randomLine, scoreLine } from '../../scoring'
import { createTournaments, type Host, type TournamentView } from '../tournaments'
import type { DemoParts } from './parts'
import { skillFor, use, type Stage } from './stage'

const averages: Readonly<Record<string, number>> = {
  'Vera Holm': 188,
  'Kofi Boateng': 174,
  'Isla Munro': 152,
  'Mateo Silva': 196,
  'Noor Aziz': 141,
  'Piet de Vries': 167,
  'Wanda Ross': 159,
  'Sven Berg': 181,
  'Yuki Mori': 171,
  'Owen Price': 136,
  'Tilda Lang': 148,
  'Ravi Iyer': 163,
}
const startMinute = 13 * 60

/** One tournament that is over and paid, and one whose qualifying ended yesterday with a tie at the cut. */
export function bowlTournaments(stage: Stage, parts: DemoParts): void {
  const { services, settings, lanes, ledger, random, nowMs } = stage
  const { calls } = createTournaments(services, {
    ...parts,
    settings,
    lanes,
    ledger,
    leagues: { nightScores: () => null },
  })
  const game = (name: string): number =>
    scoreLine(formats.tenpin, randomLine(formats.tenpin, skillFor(averages[name]), random)).total

  function settle(host: Host, sign: 1 | -1): void {
    const dues = use(calls.view, { host }).money.dues.filter(({ dueCents }) => dueCents * sign > 0)
    const dueCents = sumOf(dues, (due) => due.dueCents)
    use(calls.settle, { host, keys: dues.map(({ key }) => key), dueCents, tender: { method: 'cash' } })
  }

  function run(name: string, daysAgo: number, isOver: boolean): void {
    const day = addDays(parts.settings.businessDay(nowMs), -daysAgo)
    stage.atMs = instantOf(settings.get(), day, startMinute)
    const tournamentId = use(calls.create, {
      ...{ name, day, startMinute, lanes: [11, 12, 13, 14] },
      rules: { cut: 4, feeCents: 2500, houseCents: 1000 },
      entries: Object.entries(averages).map(([name, average]) => ({ bowlers: [{ name, average }] })),
    })
    const host: Host = `tournament:${tournamentId}`
    const own = () => use(calls.view, { host }).tournament
    const entries = use(calls.view, { host }).entrants.map(({ regularId }) => ({ regularId, count: 2 }))
    use(calls.saveSide, {
      host,
      entries,
      kind: 'brackets',
      handicapped: true,
      feeCents: 500,
      firstCents: 2500,
      secondCents: 1000,
    })
    use(calls.saveSide, { host, entries, kind: 'pot', handicapped: true, feeCents: 200 })
    settle(host, 1)

    function bowlRound(): void {
      const { round = 0, rows = [] } = own()?.grids.at(-1) ?? {}
      const boxes = rows.flatMap(({ entryId, place, name, pins }) =>
        pins.map((_, at) => ({ entryId, place, round, game: at, pins: game(name) })),
      )
      use(calls.saveScores, { tournamentId, boxes })
    }

    bowlRound()
    if (!isOver) return levelAtTheCut(tournamentId, own())
    while (own()?.results === null) {
      const [tie] = own()?.ties ?? []
      if (tie)
        use(calls.rollOff, {
          tournamentId,
          scores: tie.entries.map(({ id }, at) => ({ entryId: id, pins: 30 - at })),
        })
      else bowlRound()
    }
    settle(host, -1)
  }

  /** The first entry below the cut is given the pins that it lacks. */
  function levelAtTheCut(tournamentId: number, own: TournamentView | null): void {
    const { standings, grids = [], plan } = own ?? {}
    const totalAt = standings?.columns.findIndex(({ label }) => label === 'Total') ?? 0
    const [last, next] = standings?.rows.slice((plan?.rules.cut ?? 1) - 1) ?? []
    const row = grids[0]?.rows.find(({ entryId }) => `${entryId}` === next?.key)
    const pins = (row?.pins[0] ?? 0) + Number(last?.cells[totalAt]) - Number(next?.cells[totalAt])
    if (row)
      use(calls.saveScores, {
        tournamentId,
        boxes: [{ entryId: row.entryId, round: 0, place: 0, game: 0, pins: Math.min(300, pins) }],
      })
  }

  run('Maple Open', 27, true)
  run('Club Championship', 1, false)
  stage.atMs = nowMs
}
