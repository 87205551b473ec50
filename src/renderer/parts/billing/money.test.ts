import { expect, test } from 'vitest'
import { parseMoney, plainMoney } from './money'

test.each([
  ['12', 'USD', 1200],
  ['12.5', 'USD', 1250],
  ['12,50', 'EUR', 1250],
  ['.5', 'USD', 50],
  ['19.99', 'USD', 1999],
  ['$ 1,234.56', 'USD', 123456],
  ['1.234,56 €', 'EUR', 123456],
  ['1500', 'JPY', 1500],
  ['1.25', 'KWD', 1250],
  ['', 'USD', null],
  ['.', 'USD', NaN],
  ['1.2.3', 'USD', NaN],
  ['12.3456', 'USD', NaN],
  ['1.5', 'JPY', NaN],
  ['-5', 'USD', NaN],
  ['1e3', 'USD', NaN],
])('%j in %s is %s', (text, currency, cents) => {
  expect(parseMoney(text, currency)).toBe(cents)
})

test('an amount reads back as it was shown, and a digit too many is no amount', () => {
  for (const currency of ['USD', 'JPY', 'KWD'])
    expect(parseMoney(plainMoney(123456, currency), currency)).toBe(123456)
  expect(parseMoney(`${plainMoney(1234, 'USD')}5`, 'USD')).toBeNaN()
})
