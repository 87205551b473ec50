/** Why a lane stops. The keys are stored, and never change. */
export const causes = {
  'pin-jam': 'Pins stuck',
  'ball-return': 'Ball not returned',
  'pin-setting': 'Pins missing or set wrongly',
  sweep: 'Sweep or table',
  power: 'Power or lights',
  surface: 'Lane, approach or bumpers',
  other: 'Something else',
  upkeep: 'Planned upkeep',
} as const

export type Cause = keyof typeof causes

export const causeIds = Object.keys(causes) as [Cause, ...Cause[]]

/** Planned upkeep is downtime, but nothing broke. */
export const isFault = ({ cause }: { readonly cause: Cause }): boolean => cause !== 'upkeep'
