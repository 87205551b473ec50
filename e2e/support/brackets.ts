import { expect, type Page } from '@playwright/test'

interface Entrant {
  name: string
  withHandicap: number[]
}

/** The best of these in a game, with all who tie. */
export function best(bowlers: Entrant[], game: number) {
  const high = Math.max(...bowlers.map(({ withHandicap }) => withHandicap[game]))
  return bowlers.filter(({ withHandicap }) => withHandicap[game] === high)
}

/**
 * Each prize of a bracket on the usual terms, as who shares it and its cents. The draw is random, so its first round is
 * read from the screen. The rest is worked out here.
 */
export async function bracketPrizes(page: Page, number: number, field: Entrant[]) {
  const drawn = page.getByRole('group', { name: `Bracket ${number}` }).getByRole('list', { name: /^Game 1/ })
  await expect(drawn).toHaveCount(4)
  const pairs = (await drawn.allTextContents()).map((text) => field.filter(({ name }) => text.includes(name)))
  const second = pairs.map((pair) => best(pair, 0))
  const finalists = [0, 2].flatMap((at) => best([...second[at], ...second[at + 1]], 1))
  const first = best(finalists, 2)
  if (first.length > 1) return [[first, 3500]]
  const others = finalists.filter((each) => each !== first[0])
  return [
    [first, 2500],
    [best(others, 2), 1000],
  ]
}
