// What the week's money should come to, worked out with none of the product's code.
import { sum } from '../friday/arithmetic'

/** In cents, tax included. Games and shoes are at the release's last prices, and a Friday evening costs more. */
export const price = { game: 600, eveningGame: 750, shoes: 400, cola: 275, pizza: 1400 }
export const dues = { lineage: 1300, prizeFund: 600, expenses: 100 }
export const bracket = { fee: 500, prizes: 2500 + 1000 }
export const float = 10000

/** The 8.25% that is inside a price. */
const taxIn = (cents: number) => Math.round((cents * 825) / 10825)

interface Entry {
  day: string
  /** None when no money changes hands. */
  method?: 'cash' | 'card'
  /** By department. */
  sold?: Record<string, number>
  /** By fund: into it, or below zero out of it. */
  held?: Record<string, number>
  /** Paid toward a bill that the release had run up. */
  owed?: number
}

const totalOf = (amounts = {}) => sum(Object.values(amounts))
const paidWith = ({ sold, held, owed = 0 }: Entry) => totalOf(sold) + totalOf(held) + owed

/** What these entries come to. Sales are without their tax. */
function figuresOf(entries: Entry[]) {
  const takings = (by: string) => sum(entries.filter(({ method }) => method === by).map(paidWith))
  const withTax = entries.map(({ sold }) => totalOf(sold))
  const tax = sum(withTax.map(taxIn))
  const held = sum(entries.map(({ held }) => totalOf(held)))
  return { cash: takings('cash'), card: takings('card'), sales: sum(withTax) - tax, tax, held }
}

/** The owner's own cash book, to hold the desk's against. */
export function createCashBook() {
  const entries: Entry[] = []

  return {
    /** Answers with what is paid in, or below zero paid out. */
    write(entry: Entry) {
      entries.push(entry)
      return paidWith(entry)
    },
    on: (day: string) => figuresOf(entries.filter((entry) => entry.day === day)),
    inAll: () => figuresOf(entries),
    salesOf: (department: string) => sum(entries.map(({ sold }) => sold?.[department] ?? 0)),

    /** Each fund, with what went into it and out of it. */
    funds() {
      const moves = entries.flatMap(({ held = {} }) => Object.entries(held))
      const way = (fund, sign) =>
        sum(moves.map(([name, cents]) => (name === fund ? Math.max(0, sign * cents) : 0)))
      return [...new Set(moves.map(([fund]) => fund))].map((fund) => [fund, way(fund, 1), way(fund, -1)])
    },
  }
}
