import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { fold } from '../../../shared/names'
import { openStore } from '../../store'
import { filterSql } from './filter'
import { createFinder } from './find'
import { fillHistory } from './history.testing'
import { createPages } from './pages'
import totals from './totals.task'

const dataDir = mkdtempSync(join(tmpdir(), 'lanedesk-'))
const store = openStore(dataDir, { readOnly: false })
afterAll(() => {
  store.close()
  rmSync(dataDir, { recursive: true })
})

// Enough lines and names for every route to be too wide for some filter.
fillHistory(store, { lines: 4000, names: 900, days: 60, regularGames: 100 })
const lines = store.all(
  `SELECT lines.*, own.text AS name, party.text AS party, imports.published FROM lines
   JOIN names AS own ON own.id = nameId LEFT JOIN visits ON visits.id = visitId
   LEFT JOIN names AS party ON party.id = partyNameId LEFT JOIN imports ON imports.id = importId`,
)
const sizes = new Map(lines.map(({ visitId, bowlerNo }) => [visitId, visitId && bowlerNo]))
for (const line of lines) Object.assign(line, { name: fold(line.name), party: fold(line.party ?? '') })

const within = (value, from, to) =>
  (from === undefined && to === undefined) || (value !== null && !(value < from) && !(value > to))

/** The filter, read as plainly as it can be. */
function matches(line, filter) {
  const { text, bowler, fromMinute, toMinute } = filter
  return (
    line.hidden === Number(filter.deleted ?? false) &&
    line.published !== 0 &&
    (line.state !== 'blank' || line.source === 'paper') &&
    (!text || line.name.includes(fold(text)) || line.party.includes(fold(text))) &&
    (!bowler || line.name.includes(fold(bowler))) &&
    ['regularId', 'lane', 'format'].every((key) => !filter[key] || line[key] === filter[key]) &&
    within(line.businessDay, filter.from, filter.to) &&
    within(line.state === 'complete' ? line.total : null, filter.minScore, filter.maxScore) &&
    within(sizes.get(line.visitId), filter.minParty, filter.maxParty) &&
    (fromMinute > toMinute
      ? within(line.minuteOfDay, fromMinute) || within(line.minuteOfDay, undefined, toMinute)
      : within(line.minuteOfDay, fromMinute, toMinute))
  )
}

function expectedKeys(filter, sort) {
  const isByScore = sort === 'highest' || sort === 'lowest'
  const found = lines
    .filter((line) => matches(line, filter) && (!isByScore || line.state === 'complete'))
    .sort(
      (a, b) =>
        (isByScore && a.total - b.total) ||
        a.businessDay.localeCompare(b.businessDay) ||
        a.visitId - b.visitId ||
        a.id - b.id,
    )
  if (sort === 'newest' || sort === 'highest') found.reverse()
  return [
    ...new Set(found.map(({ id, visitId }) => (isByScore || !visitId ? `line:${id}` : `visit:${visitId}`))),
  ]
}

const text = fc.constantFrom(
  'a',
  'ZOE',
  'ø',
  'kaka',
  'ria kalo',
  'soren k',
  'mi',
  'nobody',
  '%',
  'a"b',
  "o'b",
)
const day = fc.constantFrom('2026-01-10', '2026-02-01', '2026-02-27')
const minute = fc.integer({ min: 0, max: 1439 })
const parts = {
  text,
  bowler: text,
  regularId: fc.constant(1),
  from: day,
  to: day,
  fromMinute: minute,
  toMinute: minute,
  lane: fc.integer({ min: 1, max: 25 }),
  minParty: fc.integer({ min: 1, max: 13 }),
  maxParty: fc.integer({ min: 1, max: 8 }),
  format: fc.constantFrom('tenpin', 'candlepin', 'duckpin'),
  minScore: fc.integer({ min: 0, max: 250 }),
  maxScore: fc.integer({ min: 50, max: 300 }),
  deleted: fc.boolean(),
}
const filters = fc
  .subarray(Object.entries(parts), { maxLength: 3 })
  .chain((chosen) => fc.record(Object.fromEntries(chosen)))

test('pages give what the filter means, in order, with nothing repeated or missed', async () => {
  const page = createPages(store, Infinity)
  const sorts = fc.constantFrom('newest', 'oldest', 'highest', 'lowest')
  await fc.assert(
    fc.asyncProperty(filters, sorts, async (filter, sort) => {
      const keys = []
      let after
      do {
        const { entries, next } = await page({ filter, sort, after }, new AbortController().signal)
        keys.push(...entries.map(({ key }) => key))
        after = next
      } while (after && keys.length < 60)
      expect(keys).toEqual(expectedKeys(filter, sort).slice(0, after ? keys.length : undefined))
    }),
    { seed: 4, numRuns: 250 },
  )
}, 60_000)

test('the totals count the same games, format by format', () => {
  fc.assert(
    fc.property(filters, (filter) => {
      const games = lines.filter((line) => matches(line, filter) && line.state !== 'blank')
      const figures = totals(filter, { store })
      expect(figures.reduce((sum, each) => sum + each.games, 0)).toBe(games.length)
      for (const { format, average, high } of figures) {
        const scores = games
          .filter((line) => line.format === format && line.state === 'complete')
          .map(({ total }) => total)
        const pins = scores.reduce((sum, total) => sum + total, 0)
        expect([average, high]).toEqual(
          pins ? [Math.floor(pins / scores.length), Math.max(...scores)] : [null, null],
        )
      }
    }),
    { seed: 5, numRuns: 60 },
  )
})

test('an empty filter is the view of visible lines', () => {
  const { where, parameters } = filterSql({})
  expect(store.all(`SELECT id FROM lines WHERE ${where} ORDER BY id`, parameters)).toEqual(
    store.all('SELECT id FROM visibleLines ORDER BY id'),
  )
})

test('a search that runs out of time gives the same page from a worker', async () => {
  const request = { filter: { text: 'a', maxParty: 2 }, sort: 'newest' }
  expect(createFinder(store, -1)({ ...request, lines: 200, visits: 21 })).toBeNull()
  const { entries } = await createPages(store, -1)(request, new AbortController().signal)
  expect(entries.map(({ key }) => key)).toEqual(expectedKeys(request.filter, 'newest').slice(0, 20))
})
