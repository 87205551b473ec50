import { expect, test } from 'vitest'
import { numbered, ordinal } from './wording'

test('ordinals', () => {
  const places = [1, 2, 3, 4, 10, 11, 12, 13, 21, 22, 23, 101, 111, 112]
  expect(places.map(ordinal).join(' ')).toBe(
    '1st 2nd 3rd 4th 10th 11th 12th 13th 21st 22nd 23rd 101st 111th 112th',
  )
})

test.each([
  [[], ''],
  [[5], 'lane 5'],
  [[6, 5], 'lanes 6, 5'],
])('lanes %j are “%s”', (lanes, text) => expect(numbered('lane', lanes)).toBe(text))
