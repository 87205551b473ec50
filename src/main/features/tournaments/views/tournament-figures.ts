import { minuteText, minutesPerDay } from '../../../../shared/time'
import { ordinal } from '../../../../shared/wording'
import type { BracketRound } from '../../../ipc'
import { shiftMinutes } from '../lengths'
import type { StoredEntry, StoredTournament } from '../reading'
import {
  entryHandicap,
  isRanked,
  laneAfter,
  qualifying,
  rollOffsOf,
  roundTitle,
  type Entry,
  type Match,
  type Outcome,
  type Side,
  type Standing,
} from '../results'
import { amount, figuresOf, type Column, type Figures } from './table'

const aboutEntry = (entry: Entry) => ({ key: `${entry.id}`, isOut: !isRanked(entry) })
const hasDivisions = ({ entries }: StoredTournament): boolean => entries.some(({ division }) => division)
const nameLabel = ({ teamSize }: StoredTournament): string => (teamSize > 1 ? 'Team' : 'Bowler')
const gameNumbers = ({ rules }: StoredTournament): number[] =>
  Array.from({ length: rules.games }, (_, game) => game)

const statusNotes: Readonly<Record<Entry['status'], string>> = {
  in: '',
  withdrawn: 'withdrew',
  refunded: 'withdrew',
  retired: 'left the finals',
}

export function standingsFigures(tournament: StoredTournament, { standings, fundCents }: Outcome): Figures {
  const { rules } = tournament
  const { rows } = standings
  const ranked = rows.filter(({ place }) => place !== null)
  const after = standings.cut || (fundCents > 0 ? rules.prizes.length : 0)
  const isBegun = rows.some(({ games }) => games.some((pins) => pins !== null))
  const line = isBegun && after < ranked.length ? ranked[after - 1] : undefined

  function inDivision({ entry, place }: Standing): string {
    const ahead = ranked.filter(
      (other) => other.entry.division === entry.division && (other.place ?? 0) < (place ?? 0),
    )
    return entry.division && place !== null && isBegun
      ? `${entry.division}, ${ordinal(ahead.length + 1)}`
      : entry.division
  }

  function noteOn({ entry, total }: Standing): string {
    const rollOffs = rollOffsOf(entry, qualifying, total)
    const isTied = standings.tieAtCut?.entries.includes(entry)
    return [
      statusNotes[entry.status],
      rollOffs.length > 0 && `roll-off ${rollOffs.join(', ')}`,
      isTied && 'tied at the cut',
    ]
      .filter(Boolean)
      .join(' · ')
  }

  const sofar = (figure: 'scratch' | 'handicap' | 'total') => (row: Standing) =>
    row.games.some((pins) => pins !== null) ? row[figure] : null
  const figures = figuresOf('Standings', rows, ({ entry }) => aboutEntry(entry), [
    ['Place', ({ place }) => (isBegun ? place : null), 'number'],
    [nameLabel(tournament), ({ entry }) => entry.name],
    hasDivisions(tournament) && ['Division', inDivision],
    ...gameNumbers(tournament).map((game): Column<Standing> => [
      rules.games > 5 ? `${game + 1}` : `Game ${game + 1}`,
      ({ games }) => games[game] ?? null,
      'number',
    ]),
    rules.handicapped && ['Scratch', sofar('scratch'), 'number'],
    rules.handicapped && ['Handicap', sofar('handicap'), 'number'],
    ['Total', sofar('total'), 'number'],
    line !== undefined && [
      'To the cut',
      ({ total, place }) => (place === null ? null : total - line.total),
      'number',
    ],
    rows.some(noteOn) && ['Note', noteOn],
  ])
  return line
    ? { ...figures, cut: { after, label: standings.cut ? `Cut: top ${after}` : 'Prize line' } }
    : figures
}

export function laneFigures(tournament: StoredTournament): Figures {
  const { rules, entries, teamSize, startMinute } = tournament
  const hasShifts = entries.some(({ shift }) => shift > 1)
  const length = shiftMinutes(tournament)
  const rows = entries.toSorted(
    (a, b) => Number(isRanked(b)) - Number(isRanked(a)) || a.shift - b.shift || a.lane - b.lane,
  )

  function lanesOf(entry: StoredEntry): string {
    const used = [
      ...new Set(
        rows.filter((other) => isRanked(other) && other.shift === entry.shift).map(({ lane }) => lane),
      ),
    ]
    return isRanked(entry)
      ? gameNumbers(tournament)
          .slice(1)
          .map((game) => laneAfter(used, entry.lane, game * rules.moveLanes))
          .join(', ')
      : ''
  }

  return figuresOf('Lanes', rows, aboutEntry, [
    hasShifts && [
      'Shift',
      ({ shift }) => `${shift}, about ${minuteText((startMinute + (shift - 1) * length) % minutesPerDay)}`,
    ],
    ['Lane', (entry) => (isRanked(entry) ? entry.lane : null), 'number'],
    [nameLabel(tournament), ({ name }) => name],
    entries.some(({ team }) => team) && [
      'Bowlers',
      ({ bowlers }) => bowlers.map(({ name }) => name).join(', '),
    ],
    hasDivisions(tournament) && ['Division', ({ division }) => division],
    rules.moveLanes > 0 && rules.games > 1 && ['Then lanes', lanesOf],
    [
      teamSize > 1 ? 'Averages' : 'Average',
      ({ bowlers }) =>
        teamSize > 1
          ? bowlers.map(({ average }) => average ?? 'none').join(', ')
          : (bowlers[0]?.average ?? 'none'),
      'number',
    ],
    rules.handicapped && ['Handicap', (entry) => entryHandicap(rules, entry, qualifying), 'number'],
    entries.some(({ status }) => status !== 'in') && ['Note', ({ status }) => statusNotes[status]],
  ])
}

export function resultFigures(
  tournament: StoredTournament,
  { finishers, fundCents, standings, finals }: Outcome,
): Figures | null {
  if (!finishers) return null
  const totals = new Map(standings.rows.map(({ entry, total }) => [entry, total]))
  const inFinals = (entry: Entry): string =>
    finals
      .flat()
      .flatMap(({ sides }) => sides.find((side) => side.entry === entry)?.total ?? [])
      .join(', ')
  return figuresOf('Results', finishers, ({ entry }) => aboutEntry(entry), [
    ['Place', ({ place }) => place, 'number'],
    [nameLabel(tournament), ({ entry }) => entry.name],
    hasDivisions(tournament) && ['Division', ({ entry }) => entry.division],
    ['Qualifying', ({ entry }) => totals.get(entry) ?? null, 'number'],
    finals.length > 0 && ['Finals', ({ entry }) => inFinals(entry), 'number'],
    fundCents > 0 && ['Prize', ({ prizeCents }) => amount(prizeCents), 'number'],
  ])
}

function sideDrawn(
  { round, winner, sides }: Match,
  { seed, entry, total }: Side,
): BracketRound['matches'][number][number] {
  const rollOffs = entry && total !== null ? rollOffsOf(entry, round, total) : []
  const concedes = total === null && entry?.status === 'retired' && sides.length > 1
  return {
    name: entry ? `(${seed}) ${entry.name}` : seed ? `Seed ${seed}` : '',
    score: concedes
      ? 'out'
      : rollOffs.length > 0
        ? `${total} (${rollOffs.join(', ')})`
        : (total ?? undefined),
    isWinner: entry !== null && winner?.entry === entry,
  }
}

export const finalsDrawn = ({ rules }: StoredTournament, { finals }: Outcome): BracketRound[] =>
  finals.map((matches, index) => ({
    title: roundTitle(rules, index + 1, finals.length),
    matches: matches.map((match) => [
      ...match.sides.map((side) => sideDrawn(match, side)),
      ...(match.sides.length === 1 ? [{ name: 'Bye' }] : []),
    ]),
  }))
