import type { TileBooking } from '../../../main/features/floor'
import { navigation } from '../../navigation.svelte'

/** Shows the tournament or the league night that a booking keeps lanes for. */
export function goToCompetition({ id, tournamentId }: TileBooking): void {
  if (tournamentId) navigation.go('tournaments', { tournamentId })
  else navigation.go('leagues', { bookingId: id })
}
