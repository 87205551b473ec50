import { z } from 'zod'
import { headCount, id, laneNumber } from '../../../shared/inputs'
import { maxBowlers, maxLanes } from '../../../shared/limits'
import { minuteMs, timeOf } from '../../../shared/time'
import { refuse, type Services } from '../../ipc'
import { terms } from '../billing'
import { laneKinds, newBowler, visitOptions } from '../lanes'
import { likelyLengthMs, readHabits } from './habits'
import { readOutlook } from './outlook'
import type { FloorParts } from './parts'
import { spread, suggestLanes } from './suggest'
import type { Waiting } from './waiting'

const laneCount = z.int().min(1).max(maxLanes)

export const opening = visitOptions.extend({
  ...terms.shape,
  /** These lanes, or that many suggested ones. */
  lanes: z.union([z.array(laneNumber).min(1).max(maxLanes), laneCount]).default(1),
  bowlers: z
    .array(newBowler)
    .max(maxLanes * maxBowlers)
    .default([]),
  /** The booking that is checking in, or the waiting party that is being seated. */
  bookingId: id.optional(),
  waitingId: id.optional(),
})

export const wish = opening
  .pick({ minutes: true, plannedGames: true, bookingId: true })
  .extend({ laneCount, headCount: headCount.default(1) })

/** Choosing lanes for a party, and opening them along with its bill, booking or place in the queue. */
export function createOpening(services: Services, parts: FloorParts, waiting: Waiting) {
  const { settings, lanes, bookings, billing } = parts

  function suggest(
    { laneCount, headCount, minutes, plannedGames, bookingId }: z.output<typeof wish>,
    selectedLane: number,
  ): number[] {
    const outlook = readOutlook(services, parts, bookingId)
    const booked = bookingId ? bookings.read.get(bookingId).lanes : []
    const isFree = (lane: number): boolean => outlook.some((one) => one.lane === lane && !one.isBusy)
    if (booked.length === laneCount && booked.every(isFree)) return booked
    const fromMs = services.clock.now()
    const lengthMs = minutes
      ? minutes * minuteMs
      : likelyLengthMs(readHabits(services.store), headCount, laneCount, plannedGames)
    return suggestLanes(outlook, laneCount, { fromMs, toMs: fromMs + lengthMs }, selectedLane)
  }

  function requireExpected(bookingId: number): void {
    const { name, kind, status, day, tournamentId } = bookings.read.get(bookingId)
    if (tournamentId) refuse('league', `Start ${name} under Tournaments.`)
    if (kind === 'league') refuse('league', `Start ${name} from the Leagues screen.`)
    if (status === 'arrived') refuse('arrived', `${name} has checked in already.`)
    if (day !== settings.today()) {
      refuse('not-today', `${name} is booked for another day. Move the booking to today first.`)
    }
  }

  /** Answers with the visit and its first lane. */
  function open(input: z.output<typeof opening>, selectedLane: number): { visitId: number; lane: number } {
    const { lanes: wanted, bowlers, bookingId, waitingId } = input
    if (bookingId) requireExpected(bookingId)
    const chosen =
      typeof wanted === 'number'
        ? suggest({ ...input, laneCount: wanted, headCount: bowlers.length }, selectedLane)
        : [...new Set(wanted)]
    const [first] = chosen
    if (!first) refuse('no-free-lane', 'No lane is free.')
    if (typeof wanted === 'number' && chosen.length < wanted) {
      refuse('no-free-lane', `Only ${chosen.length} of the ${wanted} lanes needed are free.`)
    }
    const groups = spread(bowlers, chosen.length)
    const squads = chosen.map((lane, index) => ({
      lane,
      bowlers: groups[index]?.length ? groups[index] : [{ name: '' }],
    }))
    lanes.finalisePastVisits()
    return lanes.act(laneKinds.open, (action) => {
      if (waitingId) waiting.remove(action, waitingId)
      const visitId = lanes.open(action, { ...input, squads })
      if (bookingId) bookings.checkIn(action, bookingId, visitId)
      billing.start(action, visitId, input)
      return { visitId, lane: first }
    })
  }

  function askIfBooked(visitId: number, lengthMs: number): void {
    const fromMs = services.clock.now()
    const clashes = lanes.read.openStays(visitId).flatMap(({ lane }) => {
      const booking = bookings.read.nextOn(lane, { fromMs, toMs: fromMs + lengthMs })
      return booking
        ? `Lane ${lane} is booked for ${booking.name} at ${timeOf(settings.get(), booking.fromMs)}.`
        : []
    })
    if (clashes.length > 0) services.ask({ code: 'booked-soon', message: clashes.join(' ') })
  }

  /** Seats this waiting party, or else the first whose lanes are free. */
  function seat(partyId: number | undefined, selectedLane: number): ReturnType<typeof open> {
    const party = partyId
      ? waiting.get(partyId)
      : (waiting.list().find(({ isReady }) => isReady) ??
        refuse(
          'no-free-lane',
          waiting.count() > 0 ? 'No lane is ready for anyone who is waiting.' : 'Nobody is waiting.',
        ))
    const seated = open(
      opening.parse({
        waitingId: party.id,
        party: party.name,
        scoring: settings.get().scoring === 'paper' ? 'paper' : 'live',
        lanes: party.isReady ? party.start?.lanes : party.laneCount,
        bowlers: Array.from({ length: party.headCount }, () => ({ name: '' })),
      }),
      selectedLane,
    )
    askIfBooked(seated.visitId, likelyLengthMs(readHabits(services.store), party.headCount, party.laneCount))
    return seated
  }

  return { suggest, open, seat }
}
