import type { Services } from '../../ipc'
import { bowlLeague } from './league'
import type { DemoParts } from './parts'
import { createStage, dayMs, use } from './stage'
import { bowlVisits } from './visits'

/** Writes the whole demo centre into an empty history. */
export function fillDemo(services: Services, parts: DemoParts): void {
  const { settings, billing, bookings, floor } = parts
  const nowMs = services.clock.now()
  const dayIn = (days: number): string => settings.businessDay(nowMs + days * dayMs)

  settings.save({ centreName: 'Maple Lanes', address: '12 Example Street · 555-0100', laneCount: 16 })
  use(billing.calls.saveRates, { currency: 'USD', gameCents: 550, hourCents: 3600, shoeCents: 400 })
  const stage = createStage(services, settings)
  bowlVisits(stage, parts)
  bowlLeague(stage, parts)

  for (const [name, daysAhead, hour, lanes, headCount] of [
    ['Lindqvist', 1, 19, [15], 6],
    ['Milo’s birthday', 1, 14, [9, 10], 11],
    ['Works outing', 2, 18, [1, 2, 3, 4], 22],
  ] as const) {
    use(bookings.calls.book, {
      name,
      day: dayIn(daysAhead),
      startMinute: hour * 60,
      minutes: 90,
      lanes: [...lanes],
      headCount,
    })
  }
  use(floor.calls.addWaiting, { name: 'Weiss', headCount: 4 })

  // Nobody keyed any of this in, so there is nothing to undo.
  services.store.db.exec('DELETE FROM journalSubjects; DELETE FROM journal')
}
