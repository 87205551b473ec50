import { z } from 'zod'
import { maxBowlers } from '../../../shared/limits'
import { command, manager, refuse } from '../../ipc'
import { nameId } from '../lanes'
import { book } from './booking'
import type { Context } from './context'
import { addEntries } from './entries'
import { newEntries, ofTournament, plan, type Plan } from './inputs'
import { kinds } from './kinds'
import { entriesPerLane, rowsPerEntry } from './lengths'
import { bracketGames, drawLanes, isBaker, qualifying } from './results'
import { tournamentEntriesTable, tournamentsTable } from './rows'
import { keepHandicaps } from './play/seats'

/** What cannot change under games that have been bowled. */
const frameOf = ({ lanes, rules: { games, baker, format, perLane } }: Plan): string =>
  JSON.stringify([lanes, games, baker, format, perLane])

export function createSetUp(context: Context) {
  const { store, read, act, lanes, settings, hosts, ask } = context

  function columnsOf({ name, day, startMinute, lanes, rules }: Plan, teamSize: number) {
    lanes.forEach(settings.requireLane)
    if (rules.baker !== 'none' && teamSize < 2) refuse('baker', 'Baker games need teams of two or more.')
    if (entriesPerLane(rules, teamSize) * rowsPerEntry(rules, teamSize, qualifying) > maxBowlers) {
      refuse('too-many-bowlers', `A lane takes at most ${maxBowlers} bowlers.`)
    }
    return {
      nameId: nameId(store, name),
      day,
      startMinute,
      lanes: JSON.stringify(lanes),
      rules: JSON.stringify(rules),
    }
  }

  return {
    create: command({
      input: plan.extend({ entries: newEntries.min(2, 'A tournament needs two entries or more.') }),
      access: manager,
      run: ({ entries, ...given }) =>
        lanes.act(kinds.setUp, (action) => {
          const teamSize = entries[0]?.bowlers.length ?? 1
          const seed = context.newSeed()
          const id = action.insert(tournamentsTable, { ...columnsOf(given, teamSize), seed })
          const slots = drawLanes(entries.length, given.lanes, entriesPerLane(given.rules, teamSize), seed)
          addEntries(context, action, { id, teamSize }, entries, slots)
          book(context, action, id)
          return id
        }),
    }),

    /** Other lanes are drawn for again, from the same seed. */
    save: command({
      input: plan.extend(ofTournament.shape),
      access: manager,
      run({ tournamentId, ...given }) {
        const before = read.running(tournamentId)
        const { entries, teamSize, seed, host } = before
        if (frameOf(given) !== frameOf(before) && entries.some(({ plays }) => plays.length > 0)) {
          refuse(
            'started',
            'Bowling has begun, so the lanes, the format, the games and Baker stay as they are.',
          )
        }
        const sides = hosts.get(host).sides.map(({ event }) => event.kind)
        if (sides.length > 0 && isBaker(given.rules, qualifying))
          refuse('side-events', 'Brackets and pots need each bowler’s own games. Remove them first.')
        if (sides.includes('brackets') && given.rules.games < bracketGames)
          refuse('side-events', 'Brackets need three games. Remove them first.')
        act(kinds.setUp, host, (action) => {
          action.update(tournamentsTable, tournamentId, columnsOf(given, teamSize))
          if (`${given.lanes}` !== `${before.lanes}` || given.rules.perLane !== before.rules.perLane) {
            const slots = drawLanes(entries.length, given.lanes, entriesPerLane(given.rules, teamSize), seed)
            for (const [index, { id }] of entries.entries())
              action.update(tournamentEntriesTable, id, { ...slots[index] })
          }
          keepHandicaps(context, action, read.tournament(tournamentId))
          book(context, action, tournamentId)
        })
      },
    }),

    /** Frees its lanes and makes every fee refundable, or takes that back. Its games stay in the history. */
    cancel: command({
      input: ofTournament.extend({ isCancelled: z.boolean().default(true) }),
      access: manager,
      run({ tournamentId, isCancelled }) {
        const { name, host, entries } = read.tournament(tournamentId)
        const lane = entries.flatMap(({ plays }) => plays).find(({ onLane }) => onLane)?.onLane
        if (lane) refuse('visit-open', `${name} is on lane ${lane}. Close its lanes first.`)
        if (isCancelled)
          ask({
            code: 'needs-review',
            message: `${name} gives up its lanes, and every fee is to be refunded.`,
          })
        act(kinds.setUp, host, (action) => {
          action.update(tournamentsTable, tournamentId, { cancelled: Number(isCancelled) })
          book(context, action, tournamentId)
        })
      },
    }),
  }
}
