import type { Reason } from '../../../main/features/consoles'

/** Why a lane has called, in the same words on the phone and at the desk. */
export const reasonText: Readonly<Record<Reason, string>> = {
  pins: 'Pins stuck',
  ball: 'Ball not returned',
  time: 'More time',
  other: 'Something else',
  game: 'Another game',
  bowler: 'Another bowler',
}
