import { addDays, dayOf, instantOn, minuteOfDay } from '../../../shared/time'
import type { Services } from '../../ipc'
import { bowlLeague } from './league'
import { demoRates, openTill } from './money'
import type { DemoParts } from './parts'
import { createStage, use } from './stage'
import { bowlTournaments } from './tournaments'
import { bowlVisits } from './visits'

/** Writes the whole demo centre into an empty history. */
export function fillDemo(services: Services, parts: DemoParts): void {
  const { settings, billing, bookings, floor } = parts
  const nowMs = services.clock.now()
  const centre = settings.get()
  const dayAt = (days: number, hour: number): number =>
    instantOn(centre, addDays(dayOf(centre, nowMs), days), hour * 60)
  const hourIn = (hours: number): number => dayAt(0, Math.floor(minuteOfDay(centre, nowMs) / 60) + hours)

  settings.save({ centreName: 'Maple Lanes', address: '12 Example Street · 555-0100', laneCount: 16 })
  use(billing.calls.saveRates, demoRates)
  const stage = createStage(services)
  const till = openTill(stage)
  bowlVisits(stage, parts, till)
  bowlLeague(stage, parts)
  bowlTournaments(stage, parts)

  for (const [name, atMs, lanes, headCount] of [
    ['Lindqvist', hourIn(2), [3], 6],
    ['Quiz team', hourIn(3), [5, 6], 9],
    ['Milo’s birthday', dayAt(1, 14), [9, 10], 11],
    ['Works outing', dayAt(2, 18), [1, 2, 3, 4], 22],
  ] as const) {
    const { id } = use(bookings.calls.book, {
      name,
      day: settings.businessDay(atMs),
      startMinute: minuteOfDay(centre, atMs),
      minutes: 90,
      lanes: [...lanes],
      headCount,
    })
    if (name.endsWith('birthday')) till.bookParty(id)
  }
  use(floor.calls.addWaiting, { name: 'Weiss', headCount: 4 })

  till.closePastDays()

  // Nobody keyed any of this in, so there is nothing to undo.
  services.journal.clear()
}
