import { z } from 'zod'
import { cents, id, lengthMinutes, onLane } from '../../../shared/inputs'
import { minutesPerDay } from '../../../shared/time'
import { attendant, command, refuse, type Services } from '../../ipc'
import { actionKind, type ActionKind, type Changes } from '../../store'
import type { LaneAction, Lanes } from '../lanes'
import { billRowOf, billsTable, chargesTable, type BillRow } from './bill'
import { chargedMinutes, laneTime, timerOf, timersTable } from './lane-time'
import { label, readPriceList } from './rates'

const count = (what: string, least = 0): z.ZodInt => {
  const message = `${what} is a whole number from ${least} to 9,999.`
  return z.int(message).min(least, message).max(9999, message)
}

const percentMessage = 'A discount is a whole percentage from 0 to 100.'

export const onVisit = z.object({ visitId: id })

/** What is settled about time and money when a lane is opened. */
export const terms = z.object({
  minutes: lengthMinutes.nullable().default(null),
  shoes: count('The number of shoes').default(0),
})
type Terms = z.output<typeof terms> & { readonly bookingId?: number | null }

const kindOf = (name: string): ActionKind => actionKind(name, { role: 'attendant', isFinalOncePaid: true })
const kinds = {
  start: kindOf('start-bill'),
  edit: kindOf('change-to-the-bill'),
  addCharge: kindOf('charge-added'),
  removeCharge: kindOf('charge-removed'),
  extend: kindOf('time-changed'),
}

/** Changes to a visit's time and bill. Each is on the visit's undo stack. */
export function createEdits({ store, clock }: Services, lanes: Lanes) {
  function setMinutes(action: Changes, visitId: number, minutes: number | null): void {
    const timer = timerOf(store, visitId)
    if (minutes === null) return timer && action.remove(timersTable, timer.id)
    if (timer) action.update(timersTable, timer.id, { minutes })
    else action.insert(timersTable, { visitId, minutes })
  }

  /** Starts a visit's timer, and its bill if the centre charges. */
  function start(action: Changes, visitId: number, { minutes, shoes, bookingId = null }: Terms): void {
    setMinutes(action, visitId, minutes)
    const rates = readPriceList(store)
    if (!rates?.isOn) return
    const isHourly = rates.gameCents === null || (minutes !== null && rates.hourCents !== null)
    action.insert(billsTable, {
      visitId,
      bookingId,
      shoes,
      priceListId: rates.id,
      basis: isHourly ? 'hour' : 'game',
    })
  }

  /** One action, on the stack of the squad on `lane`, or else of the visit's first. */
  function onBill(
    kind: ActionKind,
    visitId: number,
    work: (action: LaneAction) => void,
    lane?: number,
  ): void {
    const visit = lanes.read.visit(visitId)
    const stays = lanes.read.openStays(visitId)
    const squadId =
      (stays.find((stay) => stay.lane === lane) ?? stays[0])?.squadId ??
      store.get<{ id: number }>('SELECT id FROM squads WHERE visitId = ?', visitId)?.id
    lanes.act(kind, (action) => {
      if (squadId) action.onSquad({ id: squadId, visit })
      work(action)
    })
  }

  const existing = (visitId: number): BillRow =>
    billRowOf(store, visitId) ?? refuse('no-bill', `Sheet ${visitId} has no bill.`)

  const calls = {
    /** For a visit that began without a bill, such as a league's. */
    start: command({
      input: onVisit,
      access: attendant,
      run({ visitId }) {
        if (!readPriceList(store)?.isOn) refuse('no-rates', 'Set up rates in Settings first.')
        if (billRowOf(store, visitId)) refuse('has-bill', `Sheet ${visitId} has a bill already.`)
        const minutes = timerOf(store, visitId)?.minutes ?? null
        const booking = store.get<{ id: number }>('SELECT id FROM bookings WHERE visitId = ?', visitId)
        onBill(kinds.start, visitId, (action) =>
          start(action, visitId, { minutes, shoes: 0, bookingId: booking?.id }),
        )
      },
    }),

    edit: command({
      input: onVisit.extend({
        basis: z.enum(['game', 'hour']).optional(),
        games: count('The number of games').nullable().optional(),
        minutes: lengthMinutes.nullable().optional(),
        shoes: count('The number of shoes').optional(),
        discountPercent: z.int(percentMessage).min(0, percentMessage).max(100, percentMessage).optional(),
        discountCents: cents.optional(),
      }),
      access: attendant,
      run({ visitId, minutes, ...patch }) {
        const bill = existing(visitId)
        if (patch.basis && readPriceList(store, bill.priceListId)?.[`${patch.basis}Cents`] === null) {
          refuse('no-price', `There was no price by the ${patch.basis} when this bill began.`)
        }
        onBill(kinds.edit, visitId, (action) => {
          action.update(billsTable, bill.id, patch)
          if (minutes !== undefined) setMinutes(action, visitId, minutes)
        })
      },
    }),

    addCharge: command({
      input: onVisit.extend({
        label: label('A charge'),
        unitCents: cents,
        quantity: count('A quantity', 1).default(1),
      }),
      access: attendant,
      run({ visitId, label, unitCents, quantity }) {
        const billId = existing(visitId).id
        const same = store.get<{ id: number; quantity: number }>(
          'SELECT id, quantity FROM charges WHERE billId = ? AND label = ? AND unitCents = ?',
          billId,
          label,
          unitCents,
        )
        onBill(kinds.addCharge, visitId, (action) => {
          if (same) action.update(chargesTable, same.id, { quantity: same.quantity + quantity })
          else action.insert(chargesTable, { billId, label, unitCents, quantity })
        })
      },
    }),

    removeCharge: command({
      input: onVisit.extend({ chargeId: id }),
      access: attendant,
      run({ visitId, chargeId }) {
        if (!store.get('SELECT 1 FROM charges WHERE id = ? AND billId = ?', chargeId, existing(visitId).id)) {
          refuse('not-found', 'That charge is not on the bill any more.')
        }
        onBill(kinds.removeCharge, visitId, (action) => action.remove(chargesTable, chargeId))
      },
    }),

    /** More time on every lane of the visit, or less. A visit with no limit gets one, counted from now. */
    extend: command({
      input: onLane.extend({ minutes: z.int('Give a whole number of minutes.') }),
      access: attendant,
      run({ lane, minutes }) {
        const { id, visit } = lanes.read.onLane(lane)
        const soFar =
          timerOf(store, visit.id)?.minutes ?? chargedMinutes(laneTime(store, id, clock.now()), null)
        const total = soFar + minutes
        if (total < 1 || total > minutesPerDay)
          refuse('bad-input', 'A lane’s time is from a minute to 24 hours.')
        onBill(kinds.extend, visit.id, (action) => setMinutes(action, visit.id, total), lane)
      },
    }),
  }

  return { start, calls }
}
