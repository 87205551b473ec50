import { z } from 'zod'
import { cents, id, wholeNumber } from '../../../shared/inputs'
import { attendant, command, refuse } from '../../ipc'
import type { Changes } from '../../store'
import type { Context } from './context'
import { ofHost, type Host } from './inputs'
import { kinds } from './kinds'
import { bracketGames, bracketSize, drawBrackets, sideTitle } from './results'
import { sideEntriesTable, sideEventsTable, type SideEntryRow, type SideEventRow } from './rows'

const mostBrackets = 50

const entriesOf = ({ store }: Context, sideEventId: number): SideEntryRow[] =>
  store.all<SideEntryRow>('SELECT * FROM sideEntries WHERE sideEventId = ? ORDER BY id', sideEventId)

/** Makes these the entries, by regular, and draws the brackets from the stored seed if they have changed. */
function setEntries(
  context: Context,
  action: Changes,
  sideEventId: number,
  counts: ReadonlyMap<number, number>,
): boolean {
  const before = entriesOf(context, sideEventId)
  for (const { id, regularId } of before) {
    const count = counts.get(regularId)
    if (count) action.update(sideEntriesTable, id, { count })
    else action.remove(sideEntriesTable, id)
  }
  for (const [regularId, count] of counts) {
    if (count && !before.some((entry) => entry.regularId === regularId))
      action.insert(sideEntriesTable, { sideEventId, regularId, count })
  }
  const entries = entriesOf(context, sideEventId)
  if (JSON.stringify(entries) === JSON.stringify(before)) return false
  const event = context.store.get<SideEventRow>('SELECT * FROM sideEvents WHERE id = ?', sideEventId)
  if (event?.kind === 'brackets') {
    const draw = drawBrackets(
      entries.map(({ count }) => count),
      event.seed,
    ).map((eight) => eight.map((at) => entries[at]?.id))
    action.update(sideEventsTable, sideEventId, { draw: JSON.stringify(draw) })
  }
  return true
}

/** Takes bowlers out of whatever has not begun, so that their stakes go back. In the rest they lose what they do not bowl. */
export function leaveSideEvents(
  context: Context,
  action: Changes,
  host: Host,
  regularIds: readonly number[],
): void {
  for (const { event, isBegun } of context.hosts.get(host).sides) {
    const staying = event.entries.filter(({ entrant }) => !regularIds.includes(entrant.regularId))
    if (!isBegun)
      setEntries(
        context,
        action,
        event.id,
        new Map(staying.map(({ entrant, count }) => [entrant.regularId, count])),
      )
  }
}

const sideEvent = ofHost.extend({
  /** Absent for a new one. */
  sideEventId: id.optional(),
  kind: z.enum(['brackets', 'pot']),
  handicapped: z.boolean(),
  feeCents: cents.default(0),
  firstCents: cents.default(0),
  secondCents: cents.default(0),
  entries: z
    .array(
      z.object({
        regularId: id,
        count: wholeNumber(0, mostBrackets, `A bowler enters at most ${mostBrackets} brackets.`),
      }),
    )
    .max(2400),
})

/** Brackets and high-game pots. Nothing settles them: their results are read from the scores. */
export function createSideEvents(context: Context) {
  const { hosts, act, ask } = context

  return {
    saveSide: command({
      input: sideEvent,
      access: attendant,
      run({ host, sideEventId, entries, ...given }) {
        const { name, day, gameCount, entrants, sides, tournament } = hosts.get(host)
        if (tournament?.isCancelled) refuse('cancelled', `${name} has been cancelled.`)
        const isPot = given.kind === 'pot'
        const own = sides.find(({ event }) => event.id === sideEventId && event.kind === given.kind)
        if (sideEventId && !own) refuse('not-found', 'That has been removed.')
        if (sides.some((side) => side !== own && side.title === sideTitle(given))) {
          refuse(
            'listed-twice',
            `${name} has ${isPot ? 'a ' : ''}${sideTitle(given).toLowerCase()} already. Add entries there.`,
          )
        }
        if (!isPot && gameCount < bracketGames)
          refuse('too-few-games', `Brackets need three games, and ${name} has ${gameCount}.`)
        if (!isPot && given.firstCents + given.secondCents > bracketSize * given.feeCents) {
          refuse('too-much', 'The two prizes come to more than a bracket’s eight fees.')
        }
        const known = [...entrants, ...(own?.event.entries.map(({ entrant }) => entrant) ?? [])]
        const counts = new Map(
          entries.map(({ regularId, count }) => [regularId, isPot ? Math.min(1, count) : count]),
        )
        if (
          [...counts.keys()].some((regularId) => !known.some((entrant) => entrant.regularId === regularId))
        ) {
          refuse('not-found', `One of those is not bowling in ${name}.`)
        }

        return act(kinds.sideEvent, host, (action) => {
          const columns = {
            ...given,
            day,
            handicapped: Number(given.handicapped),
            ...(isPot && { firstCents: 0, secondCents: 0 }),
          }
          const id =
            sideEventId ??
            action.insert(sideEventsTable, { ...columns, host, seed: context.newSeed(), draw: '[]' })
          action.update(sideEventsTable, id, columns)
          const isChanged = setEntries(context, action, id, counts)
          if (
            isChanged &&
            known.some(
              ({ regularId, games }) =>
                counts.get(regularId) && games.some((pins) => typeof pins === 'number'),
            )
          ) {
            ask({
              code: 'needs-review',
              message: `Some scores are known already.${own && !isPot ? ' Every bracket would be drawn again.' : ''}`,
            })
          }
          return id
        })
      },
    }),

    /** Whatever was paid for it is then due back. */
    removeSide: command({
      input: ofHost.extend({ sideEventId: id }),
      access: attendant,
      run({ host, sideEventId }) {
        const { title } =
          hosts.get(host).sides.find(({ event }) => event.id === sideEventId) ??
          refuse('not-found', 'That has been removed.')
        ask({
          code: 'needs-review',
          message: `This removes the ${title.toLowerCase()}. Whatever was paid in is to be refunded.`,
        })
        act(kinds.sideEvent, host, (action) => {
          setEntries(context, action, sideEventId, new Map())
          action.remove(sideEventsTable, sideEventId)
        })
      },
    }),
  }
}
