/** A visit with no party name goes by its first bowler, unless the desk made that name up. */
export const partyName = (name: string | null): string =>
  name === null || /^Bowler \d+$/.test(name) ? 'Walk-in' : name
