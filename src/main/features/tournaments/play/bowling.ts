import { z } from 'zod'
import { longDay, minuteMs, timeOf } from '../../../../shared/time'
import { numbered } from '../../../../shared/wording'
import { attendant, command, refuse } from '../../../ipc'
import { laneKinds, type LaneAction, type Squad } from '../../lanes'
import { bookingOf } from '../booking'
import type { Context } from '../context'
import { ofTournament } from '../inputs'
import { kinds } from '../kinds'
import { isSeated, type StoredEntry, type StoredTournament } from '../reading'
import { laneAfter, outcomeOf, placesOf, qualifying, roundTitle, type Outcome } from '../results'
import { isGameDone, seat, visitFor } from './seats'

/** Who goes on the lanes next: a shift, late entries, or the matches that are ready. */
export interface Next {
  readonly label: string
  readonly round: number
  readonly shift: number
  /** Those who share a lane. A match takes whichever is free. */
  readonly groups: readonly { readonly lane: number | null; readonly entries: readonly StoredEntry[] }[]
}

export function nextToStart(tournament: StoredTournament, { finals }: Outcome): Next | null {
  const { rules, entries, isCancelled } = tournament
  if (isCancelled) return null
  const lacksRow = (entry: StoredEntry, round: number): boolean =>
    placesOf(rules, entry, round).some(
      (_, place) => !entry.plays.some((play) => play.round === round && play.place === place),
    )

  const waiting = entries.filter((entry) => entry.status === 'in' && lacksRow(entry, qualifying))
  if (waiting.length > 0) {
    const shift = Math.min(...waiting.map((entry) => entry.shift))
    const own = waiting.filter((entry) => entry.shift === shift)
    const isLate =
      entries.filter((entry) => entry.shift === shift && isSeated(entry, qualifying)).length > own.length
    const hasShifts = entries.some((entry) => entry.shift !== shift)
    return {
      label: isLate ? 'Start late entries' : hasShifts ? `Start shift ${shift}` : 'Start qualifying',
      round: qualifying,
      shift,
      groups: [...new Set(own.map(({ lane }) => lane))]
        .sort((a, b) => a - b)
        .map((lane) => ({ lane, entries: own.filter((entry) => entry.lane === lane) })),
    }
  }

  for (const [index, matches] of finals.entries()) {
    const round = index + 1
    const groups = matches
      .filter(({ winner, sides }) => !winner && sides.every(({ entry }) => entry))
      // The lower seed bowls first.
      .map(({ sides }) =>
        sides
          .toReversed()
          .flatMap((side) => entries.find((entry) => entry === side.entry && lacksRow(entry, round)) ?? []),
      )
      .flatMap((both) => (both.length > 0 ? { lane: null, entries: both } : []))
    const title = roundTitle(rules, round, finals.length).toLowerCase()
    if (groups.length > 0)
      return { label: `Start ${/\d/.test(title) ? '' : 'the '}${title}`, round, shift: 1, groups }
  }
  return null
}

/** A tournament on the lanes: starting, moving on between games, and leaving. */
export function createBowling(context: Context) {
  const { read, lanes, bookings, settings, journal, clock, ask } = context

  const squadsOnLanes = ({ entries }: StoredTournament): Squad[] =>
    [
      ...new Set(
        entries.flatMap(({ plays }) => plays.flatMap(({ onLane, squadId }) => (onLane ? squadId : []))),
      ),
    ]
      .map(lanes.read.squad)
      .sort((a, b) => (a.stay?.lane ?? 0) - (b.stay?.lane ?? 0))

  const hasGamesLeft = ({ game, visit }: Squad): boolean => game.number < (visit.plannedGames ?? 1)
  const lanesOf = (squads: readonly Squad[]): number[] => squads.flatMap(({ stay }) => stay?.lane ?? [])

  function askIfUnfinished(squads: readonly Squad[]): void {
    const busy = squads.filter((squad) => squad.visit.scoring === 'live' && !isGameDone(squad))
    if (busy.length === 0) return
    const message = `${numbered('Lane', lanesOf(busy))} ${busy.length === 1 ? 'has' : 'have'} not finished this game.`
    ask({ code: 'unfinished', message })
  }

  function close(squads: readonly Squad[]): void {
    if (squads.length === 0) return
    lanes.act(laneKinds.close, (action) => {
      action.about({ lanes: lanesOf(squads).join(', ') })
      for (const squad of squads) {
        lanes.seating.leaveLane(action, squad)
        action.onSquad(squad)
      }
    })
  }

  const isFree = (lane: number): boolean => !lanes.read.findOnLane(lane) && !lanes.read.outage(lane)

  /** Finals may run late or be put off, and find every lane of their own taken. Others are then offered, unbooked ones first. */
  function lanesForMatches(tournament: StoredTournament, matchCount: number): number[] {
    const own = tournament.lanes.filter(isFree)
    if (own.length > 0) return own
    const soon = { fromMs: clock.now(), toMs: clock.now() + 60 * minuteMs }
    const free = Array.from({ length: settings.get().laneCount }, (_, at) => at + 1).filter(isFree)
    const unbooked = free.filter((lane) => !bookings.read.nextOn(lane, soon))
    const others = unbooked.length > 0 ? unbooked.slice(0, matchCount) : free.slice(0, 1)
    const first = others[0] ?? refuse('no-free-lane', 'No lane is free. Wait for one, or type the scores.')
    const booking = bookings.read.nextOn(first, soon)
    const booked = booking
      ? `, which is booked for ${booking.name} at ${timeOf(settings.get(), booking.fromMs)}`
      : ''
    ask({
      code: 'needs-review',
      message: `None of the tournament’s lanes is free. They would bowl on ${numbered('lane', others)}${booked}.`,
    })
    return others
  }

  /** Matches for which no lane is free wait for the next start. */
  function open(
    action: LaneAction,
    tournament: StoredTournament,
    next: Next,
    scoring: 'live' | 'paper',
  ): number {
    const { round, shift, groups } = next
    const spare = round === qualifying ? [] : lanesForMatches(tournament, groups.length)
    const ownSquads = new Set(
      tournament.entries
        .filter((entry) => entry.shift === shift)
        .flatMap(({ plays }) => plays.flatMap((play) => (play.round === round ? play.squadId : []))),
    )
    const opened: number[] = []
    let visit: Squad['visit'] | undefined
    let visitId = 0
    for (const group of groups) {
      const lane = group.lane ?? spare.shift()
      if (!lane) break
      const there = lanes.read.findOnLane(lane)
      const squad =
        there && ownSquads.has(there.id)
          ? there
          : lanes.seating.addSquad(
              action,
              (visit ??= visitFor(context, action, tournament, { round, shift, scoring })),
              lane,
              [],
            )
      for (const entry of group.entries) seat(context, action, tournament, entry, round, squad.id)
      opened.push(lane)
      visitId = squad.visit.id
    }
    action.about({ lanes: opened.join(', ') })
    return visitId
  }

  return {
    /** Frees the lanes on which it has finished, and seats whoever is next. Answers with their sheet. */
    start: command({
      input: ofTournament.extend({ scoring: z.enum(['live', 'paper']).default('live') }),
      access: attendant,
      prepare: lanes.finalisingPastVisits,
      run({ tournamentId, scoring }) {
        const before = read.running(tournamentId)
        const next =
          nextToStart(before, outcomeOf(before)) ?? refuse('nothing-to-start', 'Nobody is waiting to start.')
        if (before.day > settings.today())
          ask({ code: 'not-today', message: `${before.name} is not until ${longDay(before.day)}.` })
        lanes.finalisePastVisits()
        close(squadsOnLanes(before).filter((squad) => isGameDone(squad) && !hasGamesLeft(squad)))
        const visitId = lanes.act(laneKinds.open, (action) => open(action, before, next, scoring))
        const booking = bookingOf(context, before)
        if (booking?.status === 'booked' && before.day === settings.today()) {
          journal.record(kinds.entry, (action) => bookings.begin(action, booking.id))
        }
        return visitId
      },
    }),

    /** Every lane that is furthest behind begins its next game, and moves along if the rules say so. */
    nextGame: command({
      input: ofTournament,
      access: attendant,
      run({ tournamentId }) {
        const tournament = read.running(tournamentId)
        const going = squadsOnLanes(tournament).filter(hasGamesLeft)
        const game = Math.min(...going.map((squad) => squad.game.number))
        const squads = going.filter((squad) => squad.game.number === game)
        if (squads.length === 0) refuse('game-over', 'No lane has another game to bowl.')
        askIfUnfinished(squads)
        const held = lanesOf(squads)
        lanes.act(laneKinds.nextGame, (action) => {
          if (tournament.rules.moveLanes % held.length !== 0) {
            for (const squad of squads) lanes.seating.leaveLane(action, squad)
            // With no bowlers to take along, the finished game keeps the lane that it was bowled on.
            for (const [at, squad] of squads.entries()) {
              lanes.seating.moveTo(
                action,
                { ...squad, bowlers: [] },
                laneAfter(held, held[at] ?? 0, tournament.rules.moveLanes),
              )
            }
          }
          for (const { id } of squads) lanes.seating.addGame(action, lanes.read.squad(id))
        })
      },
    }),

    /** Once every place is decided, what is left of its booking is given up too. */
    closeLanes: command({
      input: ofTournament,
      access: attendant,
      run({ tournamentId }) {
        const tournament = read.tournament(tournamentId)
        const squads = squadsOnLanes(tournament)
        if (squads.length === 0) refuse('lane-free', 'It has no lane open.')
        askIfUnfinished(squads)
        if (squads.some((squad) => squad.visit.scoring === 'live' && hasGamesLeft(squad))) {
          ask({
            code: 'unfinished',
            message: 'There are games still to bowl. Their totals would have to be typed in.',
          })
        }
        close(squads)
        const booking = bookingOf(context, tournament)
        if (booking && outcomeOf(tournament).finishers !== null)
          journal.record(kinds.entry, (action) => bookings.finish(action, booking.id))
      },
    }),
  }
}
