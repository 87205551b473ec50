import { sum, sumOf } from '../../../../shared/lists'
import { seededRandom } from '../../../scoring'
import { inPairs } from './finals'

type Random = ReturnType<typeof seededRandom>

export const bracketSize = 8

const shuffled = <Item>(items: readonly Item[], random: Random): Item[] =>
  items
    .map((item) => ({ item, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item)

export interface Slot {
  /** From 1. */
  readonly shift: number
  readonly lane: number
}

/** A slot for each of so many entries, with shifts and lanes filled evenly. */
export function drawLanes(count: number, lanes: readonly number[], perLane: number, seed: number): Slot[] {
  const shifts = Math.ceil(count / (lanes.length * perLane))
  const slots = Array.from({ length: count }, (_, index) => ({
    shift: (index % shifts) + 1,
    lane: lanes[Math.floor(index / shifts) % lanes.length] ?? 1,
  }))
  return shuffled(slots, seededRandom(seed))
}

/** For a late entry: the emptiest lane of the last shift, or else a new shift. */
export function lateSlot(taken: readonly Slot[], lanes: readonly number[], perLane: number): Slot {
  const shift = Math.max(1, ...taken.map((slot) => slot.shift))
  const load = (lane: number): number =>
    taken.filter((slot) => slot.shift === shift && slot.lane === lane).length
  const [lane = 1] = lanes.toSorted((a, b) => load(a) - load(b))
  return { shift: load(lane) < perLane ? shift : shift + 1, lane }
}

/** Where those who were on a lane go for the next game. */
export const laneAfter = (lanes: readonly number[], lane: number, by: number): number =>
  lanes[(lanes.indexOf(lane) + by) % lanes.length] ?? lane

/** Nobody can fill more places than there are brackets, so that is all that limits their number. */
function mostBrackets(counts: readonly number[]): number {
  let brackets = Math.floor(sum(counts) / bracketSize)
  while (sumOf(counts, (count) => Math.min(count, brackets)) < brackets * bracketSize) brackets--
  return brackets
}

/** How many places each bowler gets. Everyone has a first before anyone has a second. */
function placesFor(counts: readonly number[], brackets: number, random: Random): number[] {
  const places = counts.map(() => 0)
  const order = shuffled([...counts.keys()], random)
  for (let turn = 0, left = brackets * bracketSize; left > 0; turn++) {
    for (const bowler of order.filter((each) => (counts[each] ?? 0) > turn).slice(0, left)) {
      places[bowler] = turn + 1
      left--
    }
  }
  return places
}

/** Every way to pair off these places: 105, for eight. */
const pairings = ([first, ...rest]: readonly number[]): number[][][] =>
  first === undefined
    ? [[]]
    : rest.flatMap((other) =>
        pairings(rest.filter((each) => each !== other)).map((pairs) => [[first, other], ...pairs]),
      )

const everyPairing = pairings([...Array(bracketSize).keys()])

function drawOnce(places: readonly number[], brackets: number, random: Random) {
  const left = [...places]
  const met = new Uint16Array(places.length ** 2)
  const meeting = (a = 0, b = 0): number => Math.min(a, b) * places.length + Math.max(a, b)
  const drawn: number[][] = []
  let repeats = 0

  for (let toDraw = brackets; toDraw > 0; toDraw--) {
    // Whoever has a place in every bracket that is left must be in this one. The others' odds go by their places.
    const lots = left.map((count) => (count === toDraw ? 2 : count === 0 ? -1 : random() ** (1 / count)))
    const chosen = [...lots.keys()].sort((a, b) => (lots[b] ?? 0) - (lots[a] ?? 0)).slice(0, bracketSize)
    const eight = shuffled(chosen, random)
    const costs = everyPairing.map((pairs) =>
      sumOf(pairs, ([a = 0, b = 0]) => (met[meeting(eight[a], eight[b])] ?? 0) ** 2),
    )
    const least = Math.min(...costs)
    const bracket = (everyPairing[costs.indexOf(least)] ?? []).flat().map((place) => eight[place] ?? 0)
    for (const [a, b] of inPairs(bracket)) met[meeting(a, b)] = (met[meeting(a, b)] ?? 0) + 1
    for (const bowler of bracket) left[bowler] = (left[bowler] ?? 0) - 1
    repeats += least
    drawn.push(bracket)
  }
  return { drawn, repeats }
}

/** A small draw is tried again while first opponents repeat, up to this many brackets in all. */
const mostTried = 400

/**
 * Brackets of eight, from how many each bowler has entered. Bowlers are indexes into `counts`, and neighbours meet
 * first. The same counts and seed give the same draw.
 */
export function drawBrackets(counts: readonly number[], seed: number): number[][] {
  const random = seededRandom(seed)
  const brackets = mostBrackets(counts)
  const places = placesFor(counts, brackets, random)
  let best = drawOnce(places, brackets, random)
  for (let tried = 2 * brackets; best.repeats > 0 && tried <= mostTried; tried += brackets) {
    const other = drawOnce(places, brackets, random)
    if (other.repeats < best.repeats) best = other
  }
  return best.drawn
}
