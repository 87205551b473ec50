import { expect, test } from 'vitest'
import { tendering } from './tendering'

test.each([
  ['cash for all of it', null, 'cash', null, [0, 3000, 0]],
  ['a part by card', 1000, 'card', null, [0, 1000, 0]],
  ['cash with change', 5000, 'cash', null, [0, 3000, 2000]],
  ['a gift card by itself', null, null, 1200, [1200, 0, 0]],
  ['a part from a gift card', 500, null, 1200, [500, 0, 0]],
  ['a gift card that holds more', null, 'cash', 9000, [3000, 0, 0]],
  ['a gift card, and the rest by card', null, 'card', 1200, [1200, 1800, 0]],
  ['a gift card, and a note for the rest', 2000, 'cash', 1200, [1200, 1800, 200]],
  ['a gift card, and part of the rest', 500, 'cash', 1200, [1200, 500, 0]],
])('$30 is met with %s', (_, cents, method, onCardCents, [giftCents, methodCents, changeCents]) => {
  expect(tendering({ dueCents: 3000, cents, method, onCardCents })).toMatchObject({
    giftCents,
    methodCents,
    changeCents,
    problem: null,
  })
})

test('cash is not taken on top of a gift card that pays it all', () => {
  expect(tendering({ dueCents: 3000, cents: 1000, method: 'cash', onCardCents: 9000 }).problem).toMatch(
    /pays it all/,
  )
})
