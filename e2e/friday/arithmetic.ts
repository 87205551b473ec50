// What the Friday should come to, worked out with none of the product's code.

export const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0)

/** The ten running totals of a game that is written as `81 6/ X …`. */
export function runningTotals(marks: string) {
  const pins = []
  const firstBalls = marks.split(' ').map((frame) => {
    for (const mark of frame) pins.push({ X: 10, '/': 10 - pins.at(-1), '-': 0, F: 0 }[mark] ?? Number(mark))
    return pins.length - frame.length
  })
  let total = 0
  return firstBalls.map((first) => {
    const two = pins[first] + pins[first + 1]
    return (total += two >= 10 ? two + pins[first + 2] : two)
  })
}

export const scoreOf = (marks: string) => runningTotals(marks)[9]

/** 90% of what the average is short of 220, with the fraction dropped. */
export const handicapOf = (average: number) => Math.floor((9 * (220 - average)) / 10)

/** Each bowler's entering average and games, by name. */
type Team = Record<string, { average: number; games: string[] }>

/** One game of a team, counted from 0, without those who are absent. */
export const gameOf = (team: Team, game: number) =>
  Object.fromEntries(
    Object.entries(team).flatMap(([name, { games }]) => (games[game] ? [[name, games[game]]] : [])),
  )

/** A team's games, and then its series. An absent bowler scores ten under their average. */
function totalsOf(team: Team, withHandicap: boolean) {
  const bowlers = Object.values(team)
  const totals = Array.from({ length: Math.max(...bowlers.map(({ games }) => games.length)) }, (_, game) =>
    sum(
      bowlers.map(
        ({ average, games }) =>
          (games[game] ? scoreOf(games[game]) : average - 10) + (withHandicap ? handicapOf(average) : 0),
      ),
    ),
  )
  return [...totals, sum(totals)]
}

/** A point for each game and one for the series, with handicap. Pins part teams on equal points. */
export const standingsOf = (league: Record<string, Team>, matches: string[][]) =>
  matches
    .flatMap((teams) => [teams, teams.toReversed()])
    .map(([team, opponent]) => {
      const [own, theirs] = [totalsOf(league[team], true), totalsOf(league[opponent], true)]
      const won = own.filter((total, index) => total > theirs[index]).length
      const pins = totalsOf(league[team], false).at(-1)
      return { team, won, lost: own.length - won, pins, withHandicap: own.at(-1) }
    })
    .sort((a, b) => b.won - a.won || b.withHandicap - a.withHandicap)

export const dollars = (cents: number) =>
  (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' })

/** In cents. The evening's prices run from 17:00. */
export const price = { game: 500, hour: 3000, eveningGame: 650, eveningHour: 4200, shoes: 400, cake: 2500 }
export const taxPercent = 8

/** The attendant's own tally, to hold the day's report against. */
export function createTally() {
  const tally = {
    visits: 0,
    games: 0,
    laneMinutes: 0,
    shoes: 0,
    billed: 0,
    tax: 0,
    discounts: 0,
    voids: 0,
    takings: { cash: 0, card: 0, other: 0 },

    /** Counts a visit, and answers with its bill's total. `charges` is everything but the shoes. */
    visit({ games, laneMinutes, charges = 0, shoes = 0, discountPercent = 0 }) {
      const subtotal = charges + shoes * price.shoes
      const discount = Math.round((subtotal * discountPercent) / 100)
      const tax = Math.round(((subtotal - discount) * taxPercent) / 100)
      tally.visits += 1
      tally.games += games
      tally.laneMinutes += laneMinutes
      tally.shoes += shoes
      tally.discounts += discount
      tally.tax += tax
      tally.billed += subtotal - discount + tax
      return subtotal - discount + tax
    },
  }
  return tally
}
