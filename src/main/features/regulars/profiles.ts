import { z } from 'zod'
import { id, personName, requiredName } from '../../../shared/inputs'
import { fold, standInName } from '../../../shared/names'
import { anyoneAtDesk, attendant, command, query, refuse, type Services } from '../../ipc'
import type { FormatId } from '../../scoring'
import type { Action } from '../../store'
import { nameId, type Lanes } from '../lanes'
import { regularsTable, type Directory } from './directory'
import { kinds } from './kinds'

/** One guest's games in one visit, or the games of one name imported for one day. */
export interface GuestGames {
  readonly key: string
  readonly name: string
  readonly businessDay: string
  readonly visitId: number | null
  readonly format: FormatId
  /** The party's name, or else who they bowled with. */
  readonly company: string | null
  readonly lineIds: readonly number[]
  readonly totals: readonly number[]
}

const regularName = requiredName('A regular needs a name.')
const lineIds = z.array(id).max(20_000, 'Choose at most 20,000 games at a time.')
const mostGuestGames = 2000

export type Rename = (regularId: number, name: string) => void

/** An action of its own wherever it is asked for, since erasing finds a person's earlier names by its kind. */
export const renaming =
  ({ store, journal }: Services, { lines }: Lanes, regulars: Directory): Rename =>
  (regularId, name) =>
    journal.record(kinds.rename, (action) => {
      regulars.get(regularId)
      action.update(regularsTable, regularId, { nameId: nameId(store, name) })
      lines.renameRegular(action, { name, regularId })
      action.describe({ detail: { regularId } })
    })

/** Making and renaming regulars, and saying which games are theirs. A regular's games carry their name. */
export function createProfiles(
  { store, journal }: Services,
  { read, lines }: Lanes,
  regulars: Directory,
  rename: Rename,
) {
  /** The whole of that bowler's part in the visit, with the games that are yet to be bowled. */
  function withSeries(lineId: number): number[] {
    const { visitId, bowlerNo } = read.line(lineId)
    if (!visitId) return [lineId]
    const sql = 'SELECT id FROM lines WHERE visitId = ? AND bowlerNo = ?'
    return store.all<{ id: number }>(sql, visitId, bowlerNo).map((line) => line.id)
  }

  function claim(action: Action, regularId: number, chosen: readonly number[]): void {
    const { name } = regulars.get(regularId)
    for (const line of [...new Set(chosen.flatMap(withSeries))].map(read.line)) {
      if (line.regularId && line.regularId !== regularId) {
        refuse(
          'taken',
          `A game of ${line.businessDay} already belongs to ${regulars.nameOf(line.regularId)}.`,
        )
      }
      const twin = 'SELECT 1 FROM lines WHERE visitId = ? AND +regularId = ? AND bowlerNo <> ?'
      if (store.get(twin, line.visitId, regularId, line.bowlerNo)) {
        refuse('two-people', `Two bowlers on sheet ${line.visitId} cannot both be ${name}.`)
      }
      lines.giveTo(action, line.id, { name, regularId })
    }
    action.describe({ detail: { regularId } })
  }

  function guestGames(text: string): GuestGames[] {
    type Row = Omit<GuestGames, 'lineIds' | 'totals' | 'company'> & {
      id: number
      total: number
      bowlerNo: number
    }
    const rows = store.all<Row>(
      `SELECT line.id, coalesce(visitId || ':' || bowlerNo, businessDay || ':' || nameId || ':' || format) AS key,
         text AS name, businessDay, visitId, bowlerNo, format, total
       FROM (SELECT id, text FROM names WHERE instr(' ' || folded, ' ' || @text) ORDER BY length(folded) LIMIT 100) AS named
       CROSS JOIN visibleLines AS line ON nameId = named.id WHERE +regularId IS NULL AND +bakerId IS NULL
       ORDER BY businessDay DESC, visitId DESC, line.id LIMIT ${mostGuestGames}`,
      { text: fold(text) },
    )
    const groups = new Map<string, GuestGames & { lineIds: number[]; totals: number[] }>()
    for (const { id, total, bowlerNo, ...row } of rows) {
      const group = groups.get(row.key) ?? {
        ...row,
        company: companyOf(row.visitId, bowlerNo),
        lineIds: [],
        totals: [],
      }
      group.lineIds.push(id)
      group.totals.push(total)
      groups.set(row.key, group)
    }
    return [...groups.values()]
  }

  const companyOf = (visitId: number | null, bowlerNo: number): string | null =>
    store.get<{ company: string | null }>(
      `SELECT coalesce((SELECT 'party: ' || text FROM names WHERE id = partyNameId), (
         SELECT 'with ' || group_concat(text, ', ') FROM names
         WHERE id IN (SELECT nameId FROM lines WHERE visitId = visits.id AND bowlerNo <> ?)
       )) AS company FROM visits WHERE id = ?`,
      bowlerNo,
      visitId,
    )?.company ?? null

  return {
    /** The guests' games under names with a word that starts with this text, newest first. */
    guestGames: query({
      input: z.object({ text: personName }),
      access: anyoneAtDesk,
      run: ({ text }) => (text.length > 1 ? guestGames(text) : []),
    }),

    create: command({
      input: z.object({ name: regularName, lineIds: lineIds.default([]) }),
      access: attendant,
      run: ({ name, lineIds }) =>
        journal.record(kinds.add, (action) => {
          const regularId = regulars.create(action, name)
          claim(action, regularId, lineIds)
          return regularId
        }),
    }),

    claim: command({
      input: z.object({ regularId: id, lineIds }),
      access: attendant,
      run: ({ regularId, lineIds }) =>
        journal.record(kinds.claim, (action) => claim(action, regularId, lineIds)),
    }),

    /** Makes a regular's games a guest's again, under the name of whoever did bowl them. */
    release: command({
      input: z.object({ regularId: id, lineIds, name: personName.default('') }),
      access: attendant,
      run: ({ regularId, lineIds, name }) =>
        journal.record(kinds.release, (action) => {
          for (const line of lineIds.flatMap(withSeries).map(read.line)) {
            if (line.gameId && read.squadOf(line).team) {
              refuse(
                'league-game',
                'That game counts for a team in a league. Change the line-up there instead.',
              )
            }
            if (line.regularId === regularId)
              lines.giveTo(action, line.id, {
                name: name || standInName(line.bowlerNo || 1),
                regularId: null,
              })
          }
        }),
    }),

    rename: command({
      input: z.object({ regularId: id, name: regularName }),
      access: attendant,
      prepare: ({ regularId }) => regulars.fetchingGames(regularId),
      run: ({ regularId, name }) => rename(regularId, name),
    }),
  }
}
