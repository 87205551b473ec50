import { formatMoney } from '../../../../shared/money'
import { addDays } from '../../../../shared/time'
import { changedBy, refuse, stepsUnder, type Policy } from '../../../ipc'
import type { Step } from '../../../store'
import { laneKinds, linesTable } from '../../lanes'
import type { Context } from '../context'
import type { Hosted } from '../hosts'
import type { Host } from '../inputs'
import { roundTitle } from '../results'

const movesNamed = 6
/** A league night's brackets are looked at if they are within so many days of the change. */
const nearDays = 28

/** Who has gone through from each stage that is decided, by the stage's name. */
function decidedIn({ tournament, outcome, sides }: Hosted): Map<string, string[]> {
  const decided = new Map<string, string[]>()
  const add = (stage: string, through: readonly { name: string }[] | null | undefined): void =>
    void (
      through?.length &&
      decided.set(
        stage,
        through.map(({ name }) => name),
      )
    )

  if (tournament && outcome && !tournament.isCancelled) {
    const { standings, finals, finishers } = outcome
    add('Through to the finals', standings.seeds)
    for (const [index, entry] of standings.seeds?.entries() ?? []) add(`Seed ${index + 1}`, [entry])
    for (const [index, matches] of finals.entries()) {
      for (const [at, { winner, sides }] of matches.entries()) {
        const title = `${roundTitle(tournament.rules, index + 1, finals.length)}${matches.length > 1 ? `, match ${at + 1}` : ''}`
        if (winner?.entry && sides.length > 1) add(title, [winner.entry])
      }
    }
    if (finals.length === 0)
      add(
        'First place',
        finishers?.filter(({ place }) => place === 1).map(({ entry }) => entry),
      )
  }
  for (const { title, brackets, pots } of sides) {
    for (const [game, { winners }] of pots.entries()) add(`${title}, game ${game + 1}`, winners)
    for (const [bracket, rounds] of brackets.entries()) {
      for (const [game, heats] of rounds.entries()) {
        for (const [at, { winners }] of heats.entries())
          add(`${title.slice(0, -1)} ${bracket + 1}, game ${game + 1}, match ${at + 1}`, winners)
      }
    }
  }
  return decided
}

function throughMoves(before: Hosted, after: Hosted, withNew: boolean): string[] {
  const [was, is] = [decidedIn(before), decidedIn(after)]
  return [...new Set([...was.keys(), ...(withNew ? is.keys() : [])])].flatMap((stage) => {
    const [then = [], now] = [was.get(stage), is.get(stage)]
    if (!now) return stage.startsWith('Seed') ? [] : `${stage}: no longer decided.`
    const coming = now.filter((name) => !then.includes(name)).join(', ')
    const going = then.filter((name) => !now.includes(name)).join(', ')
    if (coming && going) return `${stage}: ${coming} in place of ${going}.`
    if (going) return `${stage}: no longer ${going}.`
    return coming ? `${stage}: ${coming}${then.length > 0 ? ' as well' : ''}.` : []
  })
}

function prizeMoves(before: Hosted, after: Hosted) {
  const was = new Map(before.accounts.map((account) => [account.key, account]))
  const is = new Map(after.accounts.map((account) => [account.key, account]))
  return [...new Map([...was, ...is])]
    .map(([key, { name, prizesPaidCents }]) => ({
      name,
      prizesPaidCents,
      from: was.get(key)?.prizeCents ?? 0,
      to: is.get(key)?.prizeCents ?? 0,
    }))
    .filter(({ from, to }) => from !== to)
}

const firstOf = (lines: readonly string[]): string[] =>
  lines.length > movesNamed + 1
    ? [...lines.slice(0, movesNamed), `And ${lines.length - movesNamed} more like these.`]
    : [...lines]

/** Whichever screen a change comes from, who goes through and who is paid move only once that is confirmed. */
export function eventResults({ store, lanes, hosts, settings, currency }: Context): Policy {
  const column = (sql: string, ...values: (string | number)[]): Host[] =>
    store.all<{ host: Host }>(sql, ...values).map(({ host }) => host)

  const nightsNear = (day: string, regularId: number | null): Host[] =>
    column(
      `SELECT DISTINCT host FROM sideEvents JOIN sideEntries ON sideEventId = sideEvents.id
       WHERE host LIKE 'night:%' AND day BETWEEN ? AND ? AND ? IN (0, regularId)`,
      addDays(day, -nearDays),
      addDays(day, nearDays),
      regularId ?? 0,
    )

  const isOfLeague = (night: Host, leagueId: number | string): boolean =>
    !!store.get(
      'SELECT 1 FROM leagueWeeks WHERE id = ? AND leagueId = ?',
      Number(night.split(':')[1]),
      leagueId,
    )

  function hostsIn(steps: readonly Step[]): Host[] {
    const changed = changedBy(steps)
    const bowled = new Map(
      changed.rowsOf(linesTable).map((line) => [`${line.businessDay} ${line.regularId}`, line]),
    )
    const ofVisit = `SELECT 'tournament:' || tournamentId AS host FROM tournamentSeats
      JOIN tournamentEntries ON tournamentEntries.id = entryId WHERE visitId = ? LIMIT 1`
    return [
      ...new Set([
        ...steps.flatMap(({ detail }) => (detail.host ? [detail.host as Host] : [])),
        ...lanes.visitsIn(changed).flatMap((visitId) => column(ofVisit, visitId)),
        ...[...bowled.values()].flatMap(({ businessDay, regularId }) =>
          regularId ? nightsNear(businessDay, regularId) : [],
        ),
        ...steps.flatMap(({ detail: { leagueId } }) =>
          leagueId ? nightsNear(settings.today(), null).filter((host) => isOfLeague(host, leagueId)) : [],
        ),
      ]),
    ]
  }

  /** Mending a finished game that is still on its lane is a correction too. */
  const isMend = ({ kind, rows }: Step): boolean =>
    kind === laneKinds.fix && rows.some(({ row }) => row.state === 'complete')

  return {
    check(write) {
      const steps = [...stepsUnder('league-figures', write), ...write.steps.filter(isMend)]
      const affected =
        steps.length > 0 && store.get('SELECT 1 FROM tournaments UNION ALL SELECT 1 FROM sideEvents')
          ? hostsIn(steps)
          : []
      if (affected.length === 0) return
      // Changing a strike takes two keys, and between them the game counts as it stands.
      const corrections = steps.filter((step) => step.kind === laneKinds.correction || isMend(step))
      const asTheyStand = new Set(
        changedBy(corrections)
          .rowsOf(linesTable)
          .flatMap(({ id, state }) => (state === 'complete' ? id : [])),
      )
      const readAll = () => affected.map((host) => hosts.find(host, asTheyStand))
      const befores = write.before(readAll)

      for (const [index, after] of readAll().entries()) {
        const before = befores[index]
        if (!before || !after) continue
        const through = throughMoves(before, after, corrections.length > 0)
        const prizes = prizeMoves(before, after)
        if (through.length === 0 && prizes.every(({ from, to }) => to > from)) continue
        // Bowlers are not the ones to confirm it, nor to be shown what others are paid.
        if (write.caller.connection.kind === 'console')
          refuse('ask-desk', 'That would change who goes through or wins. Ask at the desk to change it.')
        const money = (cents: number): string => formatMoney(cents, currency())
        const paid = prizes.map(
          ({ name, from, to, prizesPaidCents }) =>
            `${name} wins ${money(to)}, not ${money(from)}${prizesPaidCents > 0 ? `, and has been paid ${money(prizesPaidCents)}` : ''}.`,
        )
        const lines = [`This changes ${after.name}.`, ...firstOf(through), ...firstOf(paid)]
        write.questions.push({ code: 'needs-review', message: lines.join('\n'), detail: { warnings: lines } })
      }
    },
  }
}
