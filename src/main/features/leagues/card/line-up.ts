import type { LaneAction } from '../../lanes'
import type { LeaguesContext } from '../context'
import type { CardRow, CardSide } from '../inputs'
import {
  bitsOf,
  entriesTable,
  memberOf,
  type EntryRow,
  type Fixture,
  type StoredEntry,
  type StoredLeague,
  type StoredSide,
} from '../records'
import { hasScore } from '../season'
import { typedOf } from './typed'

/** Members who are on the match's lanes without being on its card, each with their squad. */
export type WalkIns = ReadonlyMap<number, number>

/**
 * The entry that each row carries on. A new name in the place of one that has gone takes over its games,
 * unless they have games of their own on the lane.
 */
function entriesKept(
  { entries }: StoredSide,
  { rows }: CardSide,
  walkIns: WalkIns,
): Map<CardRow, StoredEntry> {
  const kept = new Map<CardRow, StoredEntry>()
  const gone = new Set(entries.filter(({ memberId }) => !rows.some((row) => row.memberId === memberId)))
  for (const row of rows) {
    const entry =
      entries.find(({ memberId }) => memberId === row.memberId) ??
      [...gone].find(({ position }) => position === row.position && !walkIns.has(row.memberId))
    if (!entry) continue
    kept.set(row, entry)
    gone.delete(entry)
  }
  return kept
}

/** The scores that a card would overwrite, with a warning for each loss that the typist may not expect. */
export function lossesIn(
  league: StoredLeague,
  side: StoredSide,
  card: CardSide,
  walkIns: WalkIns,
): { overwritten: StoredEntry[]; warnings: string[] } {
  const rowOf = new Map([...entriesKept(side, card, walkIns)].map(([row, entry]) => [entry, row]))
  const warnings: string[] = []
  const overwritten: StoredEntry[] = []
  for (const entry of side.entries.filter(({ plays }) => plays.some(hasScore))) {
    const { name } = memberOf(league, entry.memberId)
    const row = rowOf.get(entry)
    const changed = [...entry.plays.entries()].filter(
      ([game, play]) => hasScore(play) && row?.games[game] !== typedOf(play),
    )
    if (changed.length > 0 || row?.memberId !== entry.memberId) overwritten.push(entry)
    if (!row) {
      warnings.push(`${name}’s games in this match are deleted.`)
      continue
    }
    if (row.memberId !== entry.memberId)
      warnings.push(`${name}’s games in this match become ${memberOf(league, row.memberId).name}’s.`)
    for (const [game] of changed.filter(([each]) => entry.lines[each]?.balls)) {
      warnings.push(
        `${name}’s game ${game + 1} loses its frames. To keep them, correct the ball on the lane or in History.`,
      )
    }
  }
  return { overwritten, warnings }
}

/** A substitute stands for the bowler whose place it is, or else for whoever of the team is missing. */
function roleOf(
  league: StoredLeague,
  { teamId, rows }: CardSide,
  row: CardRow,
): Pick<EntryRow, 'substitute' | 'forMemberId'> {
  if (memberOf(league, row.memberId).teamId === teamId) return { substitute: 0, forMemberId: null }
  const positionOf = (id: number): number | undefined =>
    rows.find(({ memberId }) => memberId === id)?.position
  const roster = league.members.filter((member) => member.teamId === teamId)
  const missing = roster.filter(({ id }) => positionOf(id) === undefined)
  const replaced =
    roster.find(({ id }) => positionOf(id) === row.position) ??
    missing.find(({ position }) => position === row.position) ??
    missing.find(({ position }) =>
      rows.some((other) => other.position === position && roster.some(({ id }) => id === other.memberId)),
    )
  return { substitute: 1, forMemberId: replaced?.id ?? null }
}

/** Makes a team's entries those of its card. */
export function writeLineUp(
  { lanes }: LeaguesContext,
  action: LaneAction,
  { league, week }: Fixture,
  side: StoredSide,
  card: CardSide,
  walkIns: WalkIns,
): void {
  const kept = entriesKept(side, card, walkIns)
  const linesOf = ({ lines }: StoredEntry) => lines.filter((line) => line !== null)

  for (const entry of side.entries.filter((each) => ![...kept.values()].includes(each))) {
    for (const line of linesOf(entry)) lanes.lines.withdraw(action, line)
    action.remove(entriesTable, entry.id)
  }

  for (const row of card.rows) {
    const { position, memberId, games } = row
    const entry = kept.get(row)
    const columns = {
      position,
      memberId,
      absentGames: bitsOf([...games.keys()].filter((game) => games[game] === 'absent')),
      handicap: row.handicap?.value ?? null,
      reason: row.handicap?.reason ?? '',
      ...(entry?.memberId !== memberId && roleOf(league, card, row)),
    }
    if (!entry) {
      action.insert(entriesTable, { ...columns, weekId: week.id, teamId: card.teamId })
      continue
    }
    action.update(entriesTable, entry.id, columns)
    if (entry.memberId === memberId) continue
    for (const { id } of linesOf(entry)) lanes.lines.giveTo(action, id, memberOf(league, memberId))
  }
}
