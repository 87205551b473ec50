import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededRandom } from '../../../scoring'
import {
  accountsOf,
  centsOf,
  drawBrackets,
  drawLanes,
  inPairs,
  lateSlot,
  outcomeOf,
  sideResultOf,
  tournamentRules,
} from '.'

const sum = (values) => values.reduce((all, value) => all + value, 0)
const range = (length) => [...Array(length).keys()]

/** `games` is qualifying, and `finals` has a score for each round. */
const entry = (name, games, { finals = {}, rollOffs = [], status = 'in', average = null, id = 0 } = {}) => ({
  id,
  name,
  status,
  division: '',
  bowlers: [{ regularId: id || name, name, average }],
  plays: [
    ...games.map((pins, game) => ({ round: 0, place: 0, game, pins })),
    ...Object.entries(finals).map(([round, pins]) => ({ round: Number(round), place: 0, game: 0, pins })),
  ],
  rollOffs: rollOffs.map(([round, tiedOn, pins], attempt) => ({ round, tiedOn, pins, attempt })),
})

const outcome = (rules, entries) =>
  outcomeOf({ rules: tournamentRules.parse({ games: 1, ...rules }), entries, isCancelled: false })
const names = (entries) => entries?.map(({ name }) => name).join('')
const order = ({ finishers }) => finishers?.map(({ entry, place }) => `${place}${entry.name}`).join(' ')

test('a stepladder is climbed from the lowest two seeds', () => {
  const entries = [
    entry('A', [250], { finals: { 3: 190 } }),
    entry('B', [240], { finals: { 2: 170 } }),
    entry('C', [230], { finals: { 1: 150 } }),
    entry('D', [220], { finals: { 1: 151, 2: 200, 3: 189 } }),
    entry('E', [210]),
    entry('F', [210]),
  ]
  expect(order(outcome({ cut: 4 }, entries))).toBe('1A 2D 3B 4C 5E 5F')
})

test('a knock-out gives its byes to the top seeds, and those who lose in one round share a place', () => {
  const entries = [
    entry('A', [260], { finals: { 2: 100 } }),
    entry('B', [250], { finals: { 2: 200, 3: 200 } }),
    entry('C', [240], { finals: { 1: 200, 2: 150 } }),
    entry('D', [230], { finals: { 1: 100 } }),
    entry('E', [220], { finals: { 1: 200, 2: 200, 3: 201 } }),
    entry('F', [210], { finals: { 1: 100 } }),
  ]
  const result = outcome(
    { finals: 'knockout', cut: 6, feeCents: 1000, prizes: [40, 30, 21, 9].map((share) => ({ share })) },
    entries,
  )
  expect(result.finals[0].map(({ sides }) => names(sides.map((side) => side.entry)))).toEqual([
    'A',
    'DE',
    'B',
    'CF',
  ])
  expect(order(result)).toBe('1E 2B 3A 3C 5D 5F')
  expect(result.finishers.map(({ prizeCents }) => prizeCents)).toEqual([2400, 1800, 900, 900, 0, 0])
})

test.each([
  ['waits for a roll-off', [[], [], []], 'BCD', undefined],
  ['is settled by one', [[9], [20], [30]], undefined, 'ADC'],
  ['may take a second, for those still tied', [[9], [30], [9]], 'BD', undefined],
  ['is settled by that', [[9, 8], [30], [9, 7]], undefined, 'ACB'],
  ['needs none between two who both go through', [[30], [30], [9]], undefined, 'ABC'],
])('a tie at the cut %s', (_, rollOffs, tied, seeds) => {
  const level = [...'BCD'].map((name, at) =>
    entry(name, [200], { rollOffs: rollOffs[at].map((pins) => [0, 200, pins]) }),
  )
  const { standings } = outcome({ cut: 3 }, [entry('A', [250]), ...level])
  expect([names(standings.tieAtCut?.entries), names(standings.seeds)]).toEqual([tied, seeds])
})

test('a roll-off for another total counts for nothing, and a tie inside the cut goes to the higher last game', () => {
  const stale = [
    entry('A', [250]),
    ...[...'BC'].map((name, at) => entry(name, [200], { rollOffs: [[0, 190, at]] })),
  ]
  expect(names(outcome({ cut: 2 }, stale).standings.tieAtCut.entries)).toBe('BC')
  expect(names(outcome({ games: 2 }, [entry('A', [200, 100]), entry('B', [100, 200])]).standings.seeds)).toBe(
    'BA',
  )
})

test('a tied match waits for its roll-off, and someone who leaves the finals concedes', () => {
  const final = (a, b) => order(outcome({}, [entry('A', [250], a), entry('B', [200], b)]))
  const level = { finals: { 1: 180 } }
  expect(final(level, level)).toBeUndefined()
  expect(final({ ...level, rollOffs: [[1, 180, 9]] }, { ...level, rollOffs: [[1, 180, 10]] })).toBe('1B 2A')
  expect(final({ status: 'retired' }, {})).toBe('1B 2A')
})

const sideEvent = (kind, games, more = {}) => {
  const entrants = games.map((each, at) => ({
    regularId: at + 1,
    name: 'ABCDEFGH'[at],
    handicap: 0,
    games: each,
  }))
  const entries = entrants.map((entrant) => ({ entrant, count: 1 }))
  const draw = kind === 'brackets' && entrants.length === 8 ? [entrants] : []
  return sideResultOf(
    { kind, handicapped: true, feeCents: 500, firstCents: 2500, secondCents: 1000, entries, draw, ...more },
    3,
  )
}
const paid = ({ purse }, kind) =>
  purse.items.flatMap((item) => (item.kind === kind && item.cents ? `${item.payee.name} ${item.cents}` : []))

test('in a bracket both of a tie go on, an absent bowler loses, and a tied final splits', () => {
  const low = [100, 100, 100]
  const result = sideEvent('brackets', [
    [200, 150, 1],
    [200, 190, 170],
    low,
    ['out', 300, 300],
    [180, 180, 170],
    low,
    low,
    [101, 120, 1],
  ])
  expect(result.brackets[0].map((heats) => heats.map(({ winners }) => names(winners)).join())).toEqual([
    'AB,C,E,H',
    'B,E',
    'BE',
  ])
  expect(paid(result, 'prize')).toEqual(['B 1750', 'E 1750'])
  expect(result.purse.organiserCents).toBe(500)
})

test('a pot is settled a game at a time, and a tie splits it', () => {
  const result = sideEvent(
    'pot',
    [
      [200, 150, 300],
      [190, 150, null],
      [100, 100, 100],
    ],
    { feeCents: 101 },
  )
  expect(paid(result, 'prize')).toEqual(['A 303', 'A 152', 'B 151'])
  expect(result.purse.undecidedCents).toBe(303)
})

test('too few for a bracket are refunded, once bowling has begun', () => {
  expect(paid(sideEvent('brackets', [[null], [null]]), 'refund')).toEqual([])
  expect(paid(sideEvent('brackets', [[150], [null]]), 'refund')).toEqual(['A 500', 'B 500'])
})

const seed = fc.nat(2 ** 31 - 1)
const fieldSize = fc.oneof(fc.integer({ min: 2, max: 20 }), fc.integer({ min: 2, max: 400 }))
const bracketCounts = fc.tuple(fieldSize, fc.constantFrom(1, 3, 12), seed).map(([size, most, seed]) => {
  const random = seededRandom(seed)
  return range(size).map(() => 1 + Math.floor(random() ** 3 * most))
})
const runs = { seed: 1, numRuns: 60 }

test('for 2 to 400 entries, as many full brackets are drawn as can be, with nobody twice in one, and repeatably', async () => {
  await fc.assert(
    fc.property(bracketCounts, seed, (counts, seed) => {
      const draw = drawBrackets(counts, seed)
      expect(draw.filter((bracket) => bracket.length !== 8 || new Set(bracket).size !== 8)).toEqual([])
      const placed = counts.map(() => 0)
      for (const bowler of draw.flat()) placed[bowler]++
      expect(placed.every((count, bowler) => count <= counts[bowler])).toBe(true)
      // One more could not be filled, even by giving everyone a place in every bracket.
      expect(sum(counts.map((count) => Math.min(count, draw.length + 1)))).toBeLessThan(8 * (draw.length + 1))
      if (placed.includes(0)) expect(Math.max(...placed)).toBeLessThanOrEqual(1)
      expect(drawBrackets(counts, seed)).toEqual(draw)
    }),
    {
      ...runs,
      examples: [
        [[1, 1], 0],
        [Array(400).fill(2), 0],
        [[50, ...Array(7).fill(1)], 0],
      ],
    },
  )
})

test.each([
  [8, 7],
  [9, 4],
  [12, 6],
  [24, 5],
])('%i bowlers in %i brackets each never meet one first opponent twice', (bowlers, each) => {
  for (const seed of range(5)) {
    const met = drawBrackets(Array(bowlers).fill(each), seed)
      .flatMap(inPairs)
      .map((pair) => `${pair.toSorted()}`)
    expect(new Set(met).size).toBe(met.length)
  }
  expect(drawBrackets(Array(bowlers).fill(each), 1)).not.toEqual(drawBrackets(Array(bowlers).fill(each), 2))
})

test('lanes are drawn evenly, within their room, and repeatably', async () => {
  await fc.assert(
    fc.property(
      fieldSize,
      fc.integer({ min: 1, max: 40 }),
      fc.integer({ min: 1, max: 6 }),
      seed,
      (count, laneCount, perLane, seed) => {
        const lanes = range(laneCount).map((at) => at + 3)
        const slots = drawLanes(count, lanes, perLane, seed)
        const shifts = Math.ceil(count / (laneCount * perLane))
        const loadsOf = (all) =>
          range(shifts).flatMap((shift) =>
            lanes.map((lane) => all.filter((slot) => slot.shift === shift + 1 && slot.lane === lane).length),
          )
        const loads = loadsOf(slots)
        expect(sum(loads)).toBe(count)
        expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(1)
        expect(Math.max(...loadsOf([...slots, lateSlot(slots, lanes, perLane)]))).toBeLessThanOrEqual(perLane)
        expect(drawLanes(count, lanes, perLane, seed)).toEqual(slots)
      },
    ),
    runs,
  )
})

test('for 2 to 400 entries, money in equals prizes, refunds and the organiser’s share, to the coin', async () => {
  const prize = fc.oneof(
    fc.record({ cents: fc.nat(30_000) }),
    fc.record({ share: fc.integer({ min: 1, max: 100 }) }),
  )
  const rules = fc.record({
    finals: fc.constantFrom('none', 'stepladder', 'knockout'),
    cut: fc.integer({ min: 2, max: 32 }),
    feeCents: fc.integer({ min: 333, max: 9999 }),
    houseCents: fc.nat(333),
    prizes: fc.array(prize, { maxLength: 12 }),
  })
  await fc.assert(
    fc.property(bracketCounts, rules, seed, (counts, rules, seed) => {
      const random = seededRandom(seed)
      // Scores so close that there are ties everywhere, and roll-offs that part any of them.
      const pins = () => 150 + Math.floor(random() * 3)
      const entries = counts.map((_, at) => ({
        ...entry(`B${at}`, [pins(), pins(), pins()], {
          id: at + 1,
          status: ['withdrawn', 'refunded'][Math.floor(random() * 20)] ?? 'in',
          finals: Object.fromEntries(range(31).map((round) => [round + 1, pins()])),
        }),
        rollOffs: range(32).flatMap((round) =>
          range(7).map((more) => ({ round, tiedOn: (round ? 150 : 450) + more, attempt: 0, pins: at })),
        ),
      }))
      const entrants = entries.map(({ id, name, status, plays }) => ({
        regularId: id,
        name,
        handicap: 0,
        games: plays.slice(0, 3).map((play) => (status === 'in' ? play.pins : 'out')),
      }))
      const side = (kind, countOf) => ({
        ...{ kind, handicapped: false, feeCents: 499, firstCents: 2501, secondCents: 1000 },
        entries: entrants.map((entrant, at) => ({ entrant, count: countOf(at) })),
        draw:
          kind === 'pot' ? [] : drawBrackets(counts, seed).map((eight) => eight.map((at) => entrants[at])),
      })
      const contests = [
        [outcome({ ...rules, games: 3 }, entries), counts.length * rules.feeCents],
        [
          sideResultOf(
            side('brackets', (at) => counts[at]),
            3,
          ),
          sum(counts) * 499,
        ],
        [
          sideResultOf(
            side('pot', () => 1),
            3,
          ),
          counts.length * 3 * 499,
        ],
      ]
      for (const [{ purse }, takenCents] of contests) {
        expect(purse.undecidedCents).toBe(0)
        expect(purse.items.every(({ cents }) => Number.isInteger(cents) && cents >= 0)).toBe(true)
        expect(centsOf(purse.items, 'prize') + centsOf(purse.items, 'refund') + purse.organiserCents).toBe(
          takenCents,
        )
        expect(sum(accountsOf(purse.items, []).map(({ dueCents }) => dueCents))).toBe(purse.organiserCents)
      }
    }),
    { ...runs, numRuns: 40 },
  )
})
