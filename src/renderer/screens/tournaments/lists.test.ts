import { expect, test } from 'vitest'
import { readEntries } from './entry-list'
import { prizesProblem, prizesText, readPrizes } from './prize-list'

const told = (text) =>
  readEntries(text)
    .map(({ team, division, bowlers }) =>
      [team, ...bowlers.map(({ name, average }) => `${name}=${average}`), division].filter(Boolean).join('|'),
    )
    .join('\n')

test.each([
  ['Ann Lee 165', 'Ann Lee=165'],
  ['Ann Lee, 165.4', 'Ann Lee=165'],
  ['Ann Lee;165,4', 'Ann Lee=165'],
  ['3. Ann Lee (165)', 'Ann Lee=165'],
  ['Lee, Ann, 165', 'Ann Lee=165'],
  ['Lee, Ann 165', 'Ann Lee=165'],
  ['7\tAnn\tLee\t165\tWomen', 'Ann Lee=165|Women'],
  ['Ann Lee', 'Ann Lee=null'],
  ['Ann Lee, Women', 'Ann Lee=null|Women'],
  ['Name\tAverage\tDivision\n\nAnn\t165\tOver 50s', 'Ann=165|Over 50s'],
  ['Ann 150 & Bob', 'Ann=150|Bob=null'],
  ['Ann Lee\t150\tBob Ray\t170\tMixed', 'Ann Lee=150|Bob Ray=170|Mixed'],
  ['Owls: Ann 150, Bob, Cy 170 [Mixed]', 'Owls|Ann=150|Bob=null|Cy=170|Mixed'],
])('%j', (text, entry) => expect(told(text)).toBe(entry))

test.each([
  ['50%,30 %, 20%', '50%, 30%, 20%', null],
  ['$200 100.50; 1,000', '200.00, 100.50, 1000.00', null],
  ['60% 40% 25', '60%, 40%, 25.00', null],
  ['50% 30%', '50%, 30%', 'The shares come to 80%, not 100%.'],
  ['half', null, 'List them as 50%, 30%, 20% or as 200, 100, 50.'],
])('prizes of %j', (text, again, problem) => {
  const prizes = readPrizes(text, { decimals: 2 })
  expect([prizes && prizesText(prizes, { decimals: 2 }), prizesProblem(prizes)]).toEqual([again, problem])
})
