import { expect, test } from 'vitest'
import { formatMoney, parseMoney, plainMoney, usualDecimals } from './money'

const of = (currency) => ({ currency, decimals: usualDecimals(currency) })

test.each([
  ['12', 'USD', 1200],
  ['12.5', 'USD', 1250],
  ['12,50', 'EUR', 1250],
  ['.5', 'USD', 50],
  ['19.99', 'USD', 1999],
  ['$ 1,234.56', 'USD', 123456],
  ['1.234,56 €', 'EUR', 123456],
  ['1 234 567,50 €', 'EUR', 123456750],
  ['1’234.50', 'CHF', 123450],
  ['60 50', 'USD', NaN],
  ['6 0500', 'USD', NaN],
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
  expect(parseMoney(text, of(currency))).toBe(cents)
})

test('an amount reads back as it was shown, and a digit too many is no amount', () => {
  for (const currency of ['USD', 'JPY', 'KWD'])
    expect(parseMoney(plainMoney(123456, of(currency)), of(currency))).toBe(123456)
  expect(parseMoney(`${plainMoney(1234, of('USD'))}5`, of('USD'))).toBeNaN()
})

test('an amount is written with the stored decimals, whatever the runtime holds', () => {
  const digitsOf = (decimals) => formatMoney(1250, { currency: 'HUF', decimals }).replace(/^\D+|\D+$/g, '')
  expect([digitsOf(0), digitsOf(2)]).toEqual([
    expect.stringMatching(/^1\D?250$/),
    expect.stringMatching(/^12\D50$/),
  ])
})
