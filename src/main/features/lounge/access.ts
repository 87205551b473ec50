import type { Access } from '../../ipc'

export const inLounge: Access = { from: ['lounge'], role: 'anyone' }

/** After this long without a touch or a key, a player is signed out and the lounge shows its front page. */
export const idleMs = 3 * 60_000
