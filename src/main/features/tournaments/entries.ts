import { z } from 'zod'
import { id, laneNumber, personName, wholeNumber } from '../../../shared/inputs'
import { attendant, command, query, refuse } from '../../ipc'
import { formatIds } from '../../scoring'
import { nameId, type LaneAction } from '../lanes'
import { bookForLateEntries } from './booking'
import type { Context } from './context'
import { newEntries, newEntry, ofTournament, type NewEntry } from './inputs'
import { kinds } from './kinds'
import { entriesPerLane } from './lengths'
import { isSeated, type StoredTournament } from './reading'
import { isRanked, lateSlot, maxEntries, maxTeamSize, qualifying, standingsOf, type Slot } from './results'
import { tournamentBowlersTable, tournamentEntriesTable } from './rows'
import { keepHandicaps, lineFor } from './play/seats'
import { leaveSideEvents } from './side-events'

type Target = Pick<StoredTournament, 'id' | 'teamSize'>

/** An average is taken from the history once there are this many games, over the latest so many. */
const averageGames = { least: 3, most: 30 }

/** The regular that a name means, who is made one if need be, and is in no other entry. */
function regularFor(
  { store, regulars: { directory } }: Context,
  action: LaneAction,
  tournamentId: number,
  { name, regularId }: NewEntry['bowlers'][number],
  ownId: number | null = null,
): number {
  const [found, namesake] = regularId ? [directory.get(regularId)] : directory.named(name)
  if (namesake) refuse('ambiguous', `More than one regular is called ${name}. Choose which is meant.`)
  if (!found) return directory.create(action, name)
  const sql = 'SELECT 1 FROM tournamentBowlers WHERE tournamentId = ? AND regularId = ? AND id IS NOT ?'
  if (store.get(sql, tournamentId, found.id, ownId)) refuse('listed-twice', `${found.name} is entered twice.`)
  return found.id
}

function columnsOf({ store }: Context, { teamSize }: Target, { team, division, bowlers }: NewEntry) {
  if (bowlers.length !== teamSize) {
    const size = teamSize === 1 ? 'one bowler' : `${teamSize} bowlers`
    refuse('wrong-size', `Each entry is ${size}, but the one with ${bowlers[0]?.name} has ${bowlers.length}.`)
  }
  return { teamNameId: team && teamSize > 1 ? nameId(store, team) : null, division }
}

export function addEntries(
  context: Context,
  action: LaneAction,
  tournament: Target,
  entries: readonly NewEntry[],
  slots: readonly Slot[],
): void {
  const tournamentId = tournament.id
  for (const [index, entry] of entries.entries()) {
    const row = {
      ...columnsOf(context, tournament, entry),
      ...slots[index],
      tournamentId,
      status: 'in' as const,
    }
    const entryId = action.insert(tournamentEntriesTable, row)
    for (const bowler of entry.bowlers) {
      const regularId = regularFor(context, action, tournamentId, bowler)
      action.insert(tournamentBowlersTable, { tournamentId, entryId, regularId, average: bowler.average })
    }
  }
}

export function createEntries(context: Context) {
  const { store, read, act, lanes, regulars, settings } = context

  return {
    /** For each name, the regulars who have it, with their recent average in that format. */
    lookUp: query({
      input: z.object({
        names: z.array(personName).max(maxEntries * maxTeamSize),
        format: z.enum(formatIds),
      }),
      access: attendant,
      run: ({ names, format }) =>
        names.map((name) =>
          regulars.directory.named(name).map((regular) => ({
            ...regular,
            ...store.get<{ average: number | null; lastDay: string | null }>(
              `SELECT iif(count(*) >= ${averageGames.least}, sum(total) / count(*), NULL) AS average, max(businessDay) AS lastDay
               FROM (SELECT total, businessDay FROM visibleLines WHERE regularId = ? AND +format = ? AND +state = 'complete'
                 ORDER BY businessDay DESC LIMIT ${averageGames.most})`,
              regular.id,
              format,
            ),
          })),
        ),
    }),

    /** Late entries take the emptiest lanes, and nobody else is moved. */
    enter: command({
      input: ofTournament.extend({ entries: newEntries.min(1, 'Type or paste an entry.') }),
      access: attendant,
      run({ tournamentId, entries }) {
        const tournament = read.running(tournamentId)
        if (tournament.entries.length + entries.length > maxEntries) {
          refuse('too-many-entries', `A tournament takes at most ${maxEntries} entries.`)
        }
        const taken: Slot[] = tournament.entries.filter(isRanked)
        const perLane = entriesPerLane(tournament.rules, tournament.teamSize)
        entries.forEach(() => taken.push(lateSlot(taken, tournament.lanes, perLane)))
        act(kinds.entry, tournament.host, (action) => {
          addEntries(context, action, tournament, entries, taken.slice(-entries.length))
          bookForLateEntries(context, action, tournamentId)
        })
      },
    }),

    /** Once an entry is on a sheet, only its averages, division and team name can change. */
    editEntry: command({
      input: newEntry.extend({
        entryId: id,
        lane: laneNumber,
        shift: wholeNumber(1, maxEntries, 'Shifts are numbered from 1.'),
      }),
      access: attendant,
      run({ entryId, lane, shift, ...given }) {
        const { tournament, entry } = read.entry(entryId)
        settings.requireLane(lane)
        if (isSeated(entry, qualifying) && (lane !== entry.lane || shift !== entry.shift)) {
          refuse('started', `${entry.name} has started. Move them from the Lanes screen.`)
        }
        act(kinds.entry, tournament.host, (action) => {
          action.update(tournamentEntriesTable, entryId, {
            ...columnsOf(context, tournament, given),
            lane,
            shift,
          })
          for (const [place, was] of entry.bowlers.entries()) {
            const bowler = given.bowlers[place] ?? was
            const regularId =
              bowler.regularId === was.regularId
                ? was.regularId
                : regularFor(context, action, tournament.id, bowler, was.id)
            if (regularId !== was.regularId) {
              if (entry.plays.length > 0)
                refuse(
                  'started',
                  `${was.name} has started, and cannot be replaced. A spelling is mended under Bowlers.`,
                )
              leaveSideEvents(context, action, tournament.host, [was.regularId])
            }
            action.update(tournamentBowlersTable, was.id, { regularId, average: bowler.average })
          }
          keepHandicaps(context, action, read.tournament(tournament.id))
        })
      },
    }),

    /** Their scores stay. Once the finals have begun, a finalist concedes, and keeps the place that they have reached. */
    withdraw: command({
      input: z.object({ entryId: id, withRefund: z.boolean() }),
      access: attendant,
      run({ entryId, withRefund }) {
        const { tournament, entry } = read.entry(entryId)
        const haveFinalsBegun = tournament.entries.some(({ plays }) =>
          plays.some(({ round }) => round !== qualifying),
        )
        const concedes = haveFinalsBegun && standingsOf(tournament).seeds?.includes(entry)
        if (concedes && withRefund)
          refuse('in-finals', `${entry.name} keeps a place in the finals, so the fee stays too.`)
        act(kinds.entry, tournament.host, (action) => {
          leaveSideEvents(
            context,
            action,
            tournament.host,
            entry.bowlers.map(({ regularId }) => regularId),
          )
          action.update(tournamentEntriesTable, entryId, {
            status: concedes ? 'retired' : withRefund ? 'refunded' : 'withdrawn',
          })
          for (const { lineId, onLane } of entry.plays)
            if (onLane) lanes.lines.arrange(action, lineId, { presence: 'left' })
        })
      },
    }),

    reinstate: command({
      input: z.object({ entryId: id }),
      access: attendant,
      run({ entryId }) {
        const { tournament, entry } = read.entry(entryId)
        act(kinds.entry, tournament.host, (action) => {
          action.update(tournamentEntriesTable, entryId, { status: 'in' })
          for (const { lineId, hidden } of entry.plays)
            if (!hidden) lanes.lines.arrange(action, lineId, { presence: 'here' })
          // Their lane may have gone on to another game without them.
          for (const { round, place, onLane, squadGame } of entry.plays) {
            if (onLane) lineFor(context, action, tournament, entry, { round, place, game: squadGame - 1 })
          }
        })
      },
    }),
  }
}
