import type { Booking } from '../../../main/features/bookings'
import { attempt, call } from '../../client.svelte'
import { money } from '../../parts/billing/till.svelte'
import { preview } from '../preview/previewing.svelte'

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
