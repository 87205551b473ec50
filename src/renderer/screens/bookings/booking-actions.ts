import type { Booking } from '../../../main/features/bookings'
import { attempt, call } from '../../client.svelte'
import { preview } from '../../sheets/previewing.svelte'
import { toasts, type Toast } from '../../ui/toasts.svelte'
import { money } from '../billing/till.svelte'

export interface Confirmation {
  readonly booking: Booking
  readonly laterDays: readonly string[]
  readonly deposit: string | null
}

export function printConfirmation(id: number): void {
  preview.open(
    Promise.all([attempt('bookings.get', { id }), call('billing.deposits', { bookingId: id })]).then(
      ([found, paid]) => {
        if (!found.ok) return []
        const deposit = paid.ok && paid.value.heldCents > 0 ? money(paid.value.heldCents) : null
        const data: Confirmation = { booking: found.value, laterDays: found.value.laterDays, deposit }
        return [{ kind: 'Booking', title: `Booking ${id}`, data }]
      },
    ),
  )
}

const undo = { label: 'Undo', run: (): unknown => attempt('bookings.undo') }
let offer: Toast | undefined

/** Says what was done. Undo takes back the latest change, so an older offer of it is withdrawn. */
export function tell(text: string, action: Toast['action'] | null = undo): void {
  if (offer) toasts.dismiss(offer)
  offer = toasts.tell(text, action ?? undefined)
}
