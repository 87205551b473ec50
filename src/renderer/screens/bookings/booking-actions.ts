import { attempt } from '../../client.svelte'
import { toasts, type Toast } from '../../ui/toasts.svelte'

const undo = { label: 'Undo', run: (): unknown => attempt('bookings.undo') }
let offer: Toast | undefined

/** Says what was done. Undo takes back the latest change, so an older offer of it is withdrawn. */
export function tell(text: string, action: Toast['action'] | null = undo): void {
  if (offer) toasts.dismiss(offer)
  offer = toasts.tell(text, action ?? undefined)
}
