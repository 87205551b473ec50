import type { Booking } from '../../../main/features/bookings'
import { minuteText } from '../../../shared/time'
import { counted } from '../../../shared/wording'

/** "45 min", "2 h", "1 h 30 min". */
export function lengthOf(minutes: number): string {
  const hours = Math.floor(minutes / 60)
  return [hours > 0 && `${hours} h`, (minutes % 60 > 0 || hours === 0) && `${minutes % 60} min`]
    .filter(Boolean)
    .join(' ')
}

export const peopleText = (headCount: number | null): string =>
  headCount === null ? '' : counted(headCount, 'person', 'people')

export function statusText({ status, kind, tournamentId }: Booking): string {
  if (kind === 'league' && status !== 'cancelled') return tournamentId ? 'Tournament' : 'League'
  return { booked: '', arrived: 'Checked in', 'no-show': 'No-show', cancelled: 'Cancelled' }[status]
}

export const holdsLanes = ({ status }: Booking): boolean => status === 'booked' || status === 'arrived'

/** "8 PM", or "20". */
export const hourOf = (hour: number): string => minuteText(hour * 60, { hour: 'numeric' })
