import { isStandInName } from '../../../shared/names'

/** A visit with no party name goes by its first bowler, unless the desk made that name up. */
export const partyName = (name: string | null): string =>
  name === null || isStandInName(name) ? 'Walk-in' : name
