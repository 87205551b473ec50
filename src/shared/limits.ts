export const maxLanes = 128
/** On one lane. */
export const maxBowlers = 12
export const maxBakerTeam = 6
export const maxCents = 1_000_000_000
