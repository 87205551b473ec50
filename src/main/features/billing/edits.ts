import { z } from 'zod'
import { cents, id, lengthMinutes, onLane } from '../../../shared/inputs'
import { minutesPerDay } from '../../../shared/time'
import { attendant, command, refuse, type Caller, type Services } from '../../ipc'
import { actionKind, type ActionKind } from '../../store'
import type { LaneAction, Lanes } from '../lanes'
import { reason, taxRateOf, totalUp, type Sale } from '../ledger'
import type { VisitDraft } from './draft'
import type { Posting } from './posting'
import { groupsOf, priceUp } from './pricing/items'
import { chargedMinutes, laneTime } from './pricing/lane-time'
import { count, item, percent, readPriceList, type Rates } from './pricing/rates'
import { billRowOf, billsTable, boughtMinutes, chargesTable, timerOf } from './rows'
import { groupName, packageName, requireGroup, type BillTerms } from './terms'
import { setMinutes } from './time'

export const onVisit = z.object({ visitId: id })
export const itemSold = item.extend({ quantity: count('A quantity', 1).default(1) })
export const discount = z.object({ discountPercent: percent('A discount'), discountCents: cents }).partial()

/** Past the house's limit a discount takes a manager. Gives the account that it is put down to. */
export function authoriseDiscount(caller: Caller, rates: Rates, sales: readonly Sale[]): number | null {
  const { subtotalCents, discountedCents } = totalUp(sales)
  if (discountedCents > Math.ceil((subtotalCents * rates.discountLimitPercent) / 100))
    caller.requireRole('manager')
  return caller.accountId ?? caller.managerId
}

const kindOf = (name: string): ActionKind => actionKind(name, { role: 'attendant', isFinalOncePaid: true })
const kinds = {
  start: kindOf('start-bill'),
  edit: kindOf('change-to-the-bill'),
  discount: kindOf('discount'),
  addCharge: kindOf('charge-added'),
  removeCharge: kindOf('charge-removed'),
  extend: kindOf('time-changed'),
}

const edit = onVisit.extend({
  ...discount.shape,
  basis: z.enum(['game', 'hour']).optional(),
  games: count('The number of games').nullable().optional(),
  minutes: lengthMinutes.nullable().optional(),
  shoes: count('The number of shoes').optional(),
  package: packageName.optional(),
  packageCount: count('The number of packages', 1).nullable().optional(),
  group: z.object({ bowlerNo: id, name: groupName }).optional(),
  /** For the ledger, when the bill is already in it. */
  reason: reason.optional(),
})

/** Changes to a visit's time and bill. Each is on the visit's undo stack. */
export function createEdits({ store, clock }: Services, lanes: Lanes, terms: BillTerms, posting: Posting) {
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

  const existing = (visitId: number): VisitDraft =>
    posting.draftOf(visitId) ?? refuse('no-bill', `Sheet ${visitId} has no bill.`)

  function choosePackage(action: LaneAction, { row, rates, visit }: VisitDraft, name: string | null): void {
    const offer = terms.onOffer(rates, name, visit.openedAtMs)
    const basis = offer ? (offer.minutes ? 'hour' : 'game') : undefined
    action.update(billsTable, row.id, { package: offer && JSON.stringify(offer), packageCount: null, basis })
    if (offer?.minutes && !timerOf(store, visit.id)) setMinutes(store, action, visit.id, offer.minutes)
  }

  function change(input: z.output<typeof edit>, caller: Caller): void {
    const { visitId, minutes, package: name, group, reason, ...patch } = input
    const draft = existing(visitId)
    const { row, rates } = draft
    if (patch.basis && rates[`${patch.basis}Cents`] === null)
      refuse('no-price', `There was no price by the ${patch.basis} when this bill began.`)
    if (patch.basis && patch.basis !== row.basis && row.package)
      refuse('has-package', 'The package decides that. Take it off first.')
    if (group) requireGroup(rates, group.name)
    const isDiscount = Boolean(patch.discountPercent || patch.discountCents)

    onBill(isDiscount ? kinds.discount : kinds.edit, visitId, (action) => {
      if (name !== undefined) choosePackage(action, draft, name)
      const groups = group && JSON.stringify({ ...groupsOf(row), [group.bowlerNo]: group.name ?? undefined })
      action.update(billsTable, row.id, { ...patch, groups })
      if (minutes !== undefined) setMinutes(store, action, visitId, minutes)
      if (!isDiscount) return
      const discountById = authoriseDiscount(caller, rates, priceUp(existing(visitId)))
      // An empty bill has nothing to measure a percentage by.
      if ((patch.discountPercent ?? 0) > rates.discountLimitPercent) caller.requireRole('manager')
      action.update(billsTable, row.id, { discountById, discountManagerId: caller.managerId })
    })
    if (reason) posting.settle(caller, visitId, reason, true, minutes !== undefined)
  }

  function addCharges(
    visitId: number,
    items: readonly z.output<typeof itemSold>[],
    bowlerNo: number | null,
  ): void {
    const billId = existing(visitId).row.id
    onBill(kinds.addCharge, visitId, (action) => {
      for (const { quantity, taxPercent, ...rest } of items) {
        const charge = {
          ...rest,
          billId,
          bowlerNo,
          taxRate: taxPercent === null ? null : taxRateOf(taxPercent),
        }
        const same = store.get<{ id: number; quantity: number }>(
          `SELECT id, quantity FROM charges WHERE billId = @billId AND label = @label AND unitCents = @unitCents
             AND department = @department AND taxRate IS @taxRate AND bowlerNo IS @bowlerNo`,
          charge,
        )
        if (same) action.update(chargesTable, same.id, { quantity: same.quantity + quantity })
        else action.insert(chargesTable, { ...charge, quantity })
      }
    })
  }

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
          terms.start(action, visitId, { minutes, shoes: 0, bookingId: booking?.id }),
        )
      },
    }),

    edit: command({ input: edit, access: attendant, run: change }),

    addCharge: command({
      input: itemSold.extend({ ...onVisit.shape, bowlerNo: id.nullable().default(null) }),
      access: attendant,
      run: ({ visitId, bowlerNo, ...item }) => addCharges(visitId, [item], bowlerNo),
    }),

    removeCharge: command({
      input: onVisit.extend({ chargeId: id }),
      access: attendant,
      run({ visitId, chargeId }) {
        if (!existing(visitId).charges.some((charge) => charge.id === chargeId))
          refuse('not-found', 'That charge is not on the bill any more.')
        onBill(kinds.removeCharge, visitId, (action) => action.remove(chargesTable, chargeId))
      },
    }),

    /** More time on every open lane of the visit, or less. A visit with no limit gets one, counted from now. */
    extend: command({
      input: onLane.extend({ minutes: z.int('Give a whole number of minutes.') }),
      access: attendant,
      run({ lane, minutes }) {
        const { id, visit } = lanes.read.onLane(lane)
        const soFar =
          boughtMinutes(store, visit.id, id) ?? chargedMinutes(laneTime(store, id, clock.now()), null)
        const total = soFar + minutes
        if (total < 1 || total > minutesPerDay)
          refuse('bad-input', 'A lane’s time is from a minute to 24 hours.')
        onBill(kinds.extend, visit.id, (action) => setMinutes(store, action, visit.id, total), lane)
      },
    }),
  }

  return { addCharges, calls }
}
