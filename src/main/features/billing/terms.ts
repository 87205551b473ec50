import { z } from 'zod'
import { id, lengthMinutes } from '../../../shared/inputs'
import { maxBowlers, maxLanes } from '../../../shared/limits'
import { attendant, command, query, refuse, type Services } from '../../ipc'
import { actionKind, type Changes } from '../../store'
import type { Settings } from '../settings'
import { covers } from './pricing/clock'
import { packageOf } from './pricing/items'
import { peopleByLine, peopleIn } from './pricing/people'
import { count, label, readPriceList, type Package, type Rates } from './pricing/rates'
import { billsTable, bookedPackagesTable } from './rows'
import { setMinutes } from './time'

export const packageName = label('A package').nullable()
export const groupName = label('A price group').nullable()

/** What is settled about time and money when a lane is opened. */
export const terms = z.object({
  minutes: lengthMinutes.nullable().default(null),
  /** Without it, as the house or the package has it. */
  shoes: count('The number of shoes').optional(),
  /** Without it, the booking's. */
  package: packageName.optional(),
  /** One for each row of the sheet, in order. */
  groups: z
    .array(groupName)
    .max(maxLanes * maxBowlers)
    .optional(),
})
type Terms = z.output<typeof terms> & { readonly bookingId?: number | null }

const bookPackage = actionKind('package-booked', { role: 'attendant' })

export function requireGroup({ groups }: Rates, name: string | null): void {
  if (name !== null && !groups.some((group) => group.name === name))
    refuse('no-group', `There is no price group called ${name}.`)
}

/** The terms that a visit begins on, and the package that a booking has chosen ahead. */
export function createTerms({ store, clock, journal, unjournalled }: Services, settings: Settings) {
  function onOffer(rates: Rates | null, name: string | null, atMs: number): Package | null {
    if (name === null) return null
    const found = rates?.packages.find((each) => each.name === name)
    if (!found) refuse('no-package', `There is no package called ${name}.`)
    if (!covers(found, settings.get(), atMs)) refuse('not-on-offer', `${name} is not on offer at that time.`)
    return found
  }

  const bookedRow = (bookingId: number | null) =>
    store.get<{ id: number; package: string }>('SELECT * FROM bookedPackages WHERE bookingId = ?', bookingId)
  const booked = (bookingId: number | null): Package | null =>
    packageOf(bookedRow(bookingId) ?? { package: null })

  /** Starts a visit's timer, and its bill if the centre charges. */
  function start(action: Changes, visitId: number, given: Terms): void {
    const { bookingId = null, groups = [] } = given
    const rates = readPriceList(store)
    if (!rates?.isOn) return setMinutes(store, action, visitId, given.minutes)

    // A booking keeps the package that it was sold, though the party is late or the price has changed.
    const sold = booked(bookingId)
    const { package: name = sold?.name ?? null } = given
    const offer = name === sold?.name ? sold : onOffer(rates, name, clock.now())
    const minutes = given.minutes ?? offer?.minutes ?? null
    setMinutes(store, action, visitId, minutes)

    const rows = peopleByLine(store, visitId)
    const heads = peopleIn(rows).length
    const lanes = store.all('SELECT 1 FROM squads WHERE visitId = ?', visitId).length
    const included = (offer?.shoes ?? 0) * (offer?.per === 'lane' ? lanes : heads)
    const usualShoes = rates.hasShoesByDefault && rates.shoeCents !== null ? heads : Math.min(heads, included)
    const isHourly = rates.gameCents === null || (minutes !== null && rates.hourCents !== null)
    groups.forEach((group) => requireGroup(rates, group))
    action.insert(billsTable, {
      visitId,
      bookingId,
      shoes: given.shoes ?? usualShoes,
      priceListId: rates.id,
      basis: (offer ? offer.minutes : isHourly) ? 'hour' : 'game',
      package: offer && JSON.stringify(offer),
      groups: JSON.stringify(
        Object.fromEntries(
          rows.flatMap(({ bowlerNo, people }) => {
            const group = groups[bowlerNo - 1]
            return group ? people.map((person) => [person.bowlerNo, group]) : []
          }),
        ),
      ),
    })
  }

  const calls = {
    bookedPackage: query({
      input: z.object({ bookingId: id }),
      access: attendant,
      run: ({ bookingId }) => booked(bookingId),
    }),

    bookPackage: command({
      input: z.object({ bookingId: id, package: packageName }),
      access: attendant,
      run({ bookingId, package: name }) {
        const booking =
          store.get<{ fromMs: number; status: string }>('SELECT * FROM bookings WHERE id = ?', bookingId) ??
          refuse('not-found', 'That booking is not in the diary any more.')
        if (booking.status === 'arrived') refuse('arrived', 'The party has checked in. Use its bill instead.')
        const offer = onOffer(readPriceList(store), name, booking.fromMs)
        const earlier = bookedRow(bookingId)
        journal.record(bookPackage, (action) => {
          action.describe({ detail: { bookingId } })
          if (earlier) unjournalled.remove(bookedPackagesTable, earlier.id)
          if (offer) unjournalled.insert(bookedPackagesTable, { bookingId, package: JSON.stringify(offer) })
        })
      },
    }),
  }

  return { start, onOffer, calls }
}

export type BillTerms = ReturnType<typeof createTerms>
