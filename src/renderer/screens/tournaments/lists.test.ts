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
  ['Ann Lee: 165\nBob Ray - 148\nCy Day-Fox = 99', 'Ann Lee=165\nBob Ray=148\nCy Day-Fox=99'],
  ['1 Ann Lee avg 165\n2.Bob Ray (148 avg)', 'Ann Lee=165\nBob Ray=148'],
  ['Ann Lee 165 Women\nBob Ray, 148, Over 50', 'Ann Lee=165|Women\nBob Ray=148|Over 50'],
  ['Ann Lee 165 (paid)\nBob Ray, 148.3333333, $25, not paid', 'Ann Lee=165\nBob Ray=148'],
  ['Ann Lee, ann@example.com, 165 555-0142\nBob Ray 07700 900123 ,148', 'Ann Lee=165\nBob Ray=148'],
  ['"Lee, Ann",165\nde Vries, Piet, 167\n-----', 'Ann Lee=165\nPiet de Vries=167'],
  ['Ann 150 and Bob 170\n300 Club: Cy 150 Di 170', 'Ann=150|Bob=170\n300 Club|Cy=150|Di=170'],
  ['Last\tFirst\tAge\tAvg.\tPaid\nLee\tMary Ann\t44\t165\tyes\nBob 148', 'Mary Ann Lee=165\nBob=148'],
  ['Name,Phone,Average\n"Lee, Ann",555 0142,165\nBob Ray,,', 'Ann Lee=165\nBob Ray=null'],
  ['Team\tBowler 1\tAvg 1\tBowler 2\tAvg 2\nOwls\tAnn\t\tBob\t170', 'Owls|Ann=null|Bob=170'],
  ['Name\tAvg\nAl Ruiz, Jr.\t180', 'Al Ruiz Jr.=180'],
  ['Bowler,Partner,Member\n"Al ""Ace"" Ruiz",Bob,yes', 'Al "Ace" Ruiz=null|Bob=null'],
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
