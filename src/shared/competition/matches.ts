/** What a score takes of the points at stake against another: all, none, or half on a tie. */
export const pointsWon = (stake: number, score: number, opposing: number): number =>
  (stake * (Math.sign(score - opposing) + 1)) / 2

/** Those with the highest score, in the order given. More than one is a tie. */
export function highest<Rival>(rivals: readonly Rival[], scoreOf: (rival: Rival) => number): Rival[] {
  const best = Math.max(...rivals.map(scoreOf))
  return rivals.filter((rival) => scoreOf(rival) === best)
}

/** Best first, as `order` sorts. Those that it does not part share a place: 1, 2, 2, 4. */
export function ranked<Row extends object>(
  rows: readonly Row[],
  order: (a: Row, b: Row) => number,
): (Row & { place: number })[] {
  let place = 0
  return rows.toSorted(order).map((row, index, sorted) => {
    const above = sorted[index - 1]
    if (!above || order(above, row) !== 0) place = index + 1
    return { ...row, place }
  })
}
