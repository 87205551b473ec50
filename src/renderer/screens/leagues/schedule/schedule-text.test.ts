import { expect, test } from 'vitest'
import { readSchedule } from './schedule-text'

const league = {
  teams: [10, 20, 30].map((id) => ({ id })),
  schedule: [2, 3].map((number) => ({ id: 100 + number, number })),
}

test.each([
  ['2: 1-2 3-bye', [[102, undefined, '10,20,30,']]],
  [
    '3 v 1\t4 v 2\n2-3, 1-4',
    [
      [102, undefined, '30,10,20,'],
      [103, undefined, '20,30,10,'],
    ],
  ],
  [
    'Week\tDate\t1-2\t3-4\n1\t2026-02-27\t1-2\t3-4\n3\t2026-03-20\t1-3\t2-4',
    [[103, '2026-03-20', '10,30,20,']],
  ],
  ['Week 3 2026-04-03', [[103, '2026-04-03', 'undefined']]],
])('%j', (text, expected) => {
  const { weeks, problem } = readSchedule(text, league)
  expect([weeks.map(({ weekId, day, pairs }) => [weekId, day, `${pairs}`]), problem]).toEqual([
    expected,
    null,
  ])
})

test.each([
  ['2: 1-5', 'Week 2: there is no team 5.'],
  ['9: 1-2', 'The season has no week 9.'],
  ['2: 1-2\n2: 1-3', 'Week 2 is there twice.'],
  ['2 2026-02-31 1-2', '2026-02-31 is not a date.'],
  ['2 3/6 1-2', '“2 3/6 1-2” is not understood. Write a week as 12: 1-2 3-4.'],
])('%j is refused', (text, problem) => {
  expect(readSchedule(text, league).problem).toBe(problem)
})
