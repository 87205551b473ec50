const fractions = ['', '¼', '½', '¾']

/** Points as a league writes them: 2½. */
export function pointsText(value: number): string {
  const fraction = fractions[(value % 1) * 4] ?? ''
  return `${fraction && value < 1 ? '' : Math.floor(value)}${fraction}`
}
