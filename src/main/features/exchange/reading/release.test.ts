import { expect, test } from 'vitest'
import { gamesIn, read, readAny } from './reading.testing'

// Files that version 0.1.0 read right and that look much like something else, with what it gave for each.

test.each(
  [
    ['Date,Name,Score | 2026-03-06,Al,150 | 2026-03-13,Bo,99 | ,Cy,140', 'Al 03-06 150; Bo 03-13 99; Cy 140'],
    [
      'Date,Name,Score | 2026-03-06,Al,150 | 2026-03-06,Bo,99 | 2026-03-06,,140',
      'Al 03-06 150; Bo 03-06 99; 03-06 140',
    ],
    ['Name,Score | Sep 4 | Al,150 | Sep 11 | Al,140', 'Al 150 140', '2 not-a-game, 4 not-a-game'],
    [
      'Name,G1,G2 | Week 1 - Sep 4 | Al,150,160 | Week 2 - Sep 11 | Al,140,141',
      'Al 150 160 140 141',
      '2 not-a-game, 4 not-a-game',
    ],
    ['Name,Week,Score | Al,9/4,150 | Bo,9/4,140', 'Al 150; Bo 140'],
    ['Name,Night,Score | Al,Sep 4,150 | Bo,Sep 4,140', 'Al 150; Bo 140'],
    ['Name,Day,Score | Al,Sep 4,150 | Bo,Sep 4,140', 'Al 150; Bo 140'],
    ['Name,Notes,Score | Al,May 4,150 | Bo,Jun 4,140', 'Al 150; Bo 140'],
    [',Sep 4,Sep 11 | Name,Week 1,Week 2 | Al,150,160', 'Al 150 160'],
    ['Name,Score | 03/04/2026 | Al,150 | 03/11/2026 | Al,140', 'Al 150 140', '2 not-a-game, 4 not-a-game'],
    [
      'Date,Name,Total | 2026-03-06,Al,279 | 2026-03-06,Al,258 | 2026-03-06,Al,268 | 2026-03-06,Bo,245 | 2026-03-06,Bo,233',
      'Al 03-06 279 258 268; Bo 03-06 245 233',
    ],
    [
      'Date,Name,Game,Total | 2026-03-06,Al,1,279 | 2026-03-06,Al,2,258 | 2026-03-06,Al,3,268',
      'Al 03-06 279 258 268',
    ],
    ['Name,Games,Score | Al,1,250 | Al,2,230 | Al,3,220', 'Al 250 230 220'],
    ['Name,Score,Games played | Al,150,3 | Bo,170,4 | Cy,120,2', 'Al 150; Bo 170; Cy 120'],
    [
      'Date,Name,Score,Games played | 2026-03-06,Al,150,3 | 2026-03-06,Bo,170,4 | 2026-03-06,Cy,120,2',
      'Al 03-06 150; Bo 03-06 170; Cy 03-06 120',
    ],
    ['Name,Total,Previous best | Al,211,200 | Bo,195,190', 'Al 211; Bo 195'],
    ['Name,Total,Won,Lost | Al,211,1,0 | Bo,150,0,1', 'Al 211; Bo 150'],
    ['Name,Score,Status | Al,150,A | Bo,140,S | Cy,130,S', 'Al 150; Bo 140; Cy 130'],
    ['Name,Score,Blind draw | Al,150,Y | Bo,140,N', 'Al 150; Bo 140'],
    ['Name,Score,Event | Al,150,Blind | Bo,140,Blind', 'Al 150; Bo 140'],
    ['Name,Score,Ball | Al,150,Ghost | Bo,140,Storm', 'Al 150; Bo 140'],
    [
      'Name,Score,Notes | Al,150,blind draw | Bo,140,opponent absent | Cy,130,won - forfeit',
      'Al 150; Bo 140; Cy 130',
    ],
    ['Name,Score,Team | Al,150,Ghost | Bo,140,Owls', 'Al 150; Bo 140'],
    ['Al,2026-03-06,190,70', 'Al 03-06 190 70'],
    ['Date,Score | 2026-03-06,150 | Rained off | 2026-03-13,140', '03-06 150; 03-13 140', '3 not-a-game'],
    ['Name,Score | Al,150 | Bo,301 | Cy,400 | Di,140', 'Al 150; Di 140', '3 invalid-total, 4 invalid-total'],
    ['Name,Total | Al,150 | Bo,1400 | Cy,130', 'Al 150; Cy 130', '3 invalid-total'],
    ['Date,Mom,Dad,Kids | 2026-03-06,150,170,60', 'Mom 03-06 150; Dad 03-06 170; Kids 03-06 60'],
    ['Date,Summer,Autumn | 2026-03-06,150,170', 'Summer 03-06 150; Autumn 03-06 170'],
    ['Date,April,June | 2026-03-06,150,170', 'April 03-06 150; June 03-06 170'],
    [
      'Date,Al Price,Bo Lane,Cy Ball | 2026-03-06,150,170,120',
      'Al Price 03-06 150; Bo Lane 03-06 170; Cy Ball 03-06 120',
    ],
    ['Date,Al,Bo,Big_Ed | 2026-03-06,150,170,120', 'Al 03-06 150; Bo 03-06 170; Big_Ed 03-06 120'],
    ['Date,Al (L),Bo (R) | 2026-03-06,150,170', 'Al (L) 03-06 150; Bo (R) 03-06 170'],
    ['[{"name":"Al","score":150,"previousGames":[120,130]}]', 'Al 150'],
    [
      'Date,2026-03-06,2026-03-13 | Al,150,160 | Bo,120,130',
      'Al 03-06 150; Al 03-13 160; Bo 03-06 120; Bo 03-13 130',
    ],
    ['Name,Total | Al,150 | Bo,301', 'Al 150', '3 invalid-total'],
    [
      'Date,Name,Score | 2026-03-06,Al,150 | 2026-03-06,Bo,abc | 2026-03-06,Cy,999 | 2026-13-45,Di,140 | 2026-03-06,,120',
      'Al 03-06 150; 03-06 120',
      '3 invalid-total, 4 invalid-total, 5 invalid-date',
    ],
    [
      'Date,Name,Total | 2026-03-06,Al,150 | 2026-03-06,Bo,350 | 2026-03-06,Cy,140',
      'Al 03-06 150; Cy 03-06 140',
      '3 invalid-total',
    ],
    [
      'Date,Name,Total | 2026-03-06,Al,150 | 2026-03-06,Bo,999 | 2026-03-06,Cy,140',
      'Al 03-06 150; Cy 03-06 140',
      '3 invalid-total',
    ],
    [
      'Date,Name,Total | 2026-03-06,Al,300 | 2026-03-06,Bo,301 | 2026-03-06,Cy,0',
      'Al 03-06 300; Cy 03-06 0',
      '3 invalid-total',
    ],
    [
      'Date,Name,Score,Age,Weight,Total paid | 2026-03-06,Al,150,40,80,120 | 2026-03-06,Bo,140,30,70,100',
      'Al 03-06 150; Bo 03-06 140',
    ],
    [
      'Date,Name,G1,G2,Bonus,Total | 2026-03-06,Al,150,160,50,360 | 2026-03-06,Bo,140,130,50,320',
      'Al 03-06 150 160; Bo 03-06 140 130',
    ],
    [
      'Date,Name,G1,G2,Allowance,Total | 2026-03-06,Al,150,160,90,400 | 2026-03-06,Bo,140,130,120,390',
      'Al 03-06 150 160; Bo 03-06 140 130',
    ],
    [
      'Team,Date,Name,Score | Spares,2026-03-06,Al,150 | High Average,2026-03-06,Bo,140 | Strikes,2026-03-06,Cy,99',
      'Al 03-06 150; Bo 03-06 140; Cy 03-06 99',
    ],
    [
      'Team,Name,G1,G2 | The Pins,Al,150,160 | Top Pins,Bo,140,130 | Below Average,Cy,120,110',
      'Al 150 160; Bo 140 130; Cy 120 110',
    ],
    [
      'Al,2026-03-06,300,300,300 | Bo,2026-03-06,300,300,300 | Cy,2026-03-06,300,300,300',
      'Al 03-06 300 300 300; Bo 03-06 300 300 300; Cy 03-06 300 300 300',
    ],
    ['Name,Score,I | Al,150,140', 'Al 150'],
    ['Name,G1,G2 | Ghost,150,133 | Won,140,99', 'Ghost 150 133; Won 140 99'],
    ['Date,A,B | 2026-03-06,150,170', 'A 03-06 150; B 03-06 170'],
    ['Name,Score | Al,9 | Bo,12 | Cy,7 | Di,14', 'Al 9; Bo 12; Cy 7; Di 14'],
    ['Name,Score | Al,1 | Bo,2 | Cy,3', 'Al 1; Bo 2; Cy 3'],
    ['Name,Total | Al,279 | Bo,258 | Cy,268', 'Al 279; Bo 258; Cy 268'],
    ['Date,Name,Score | 2026-03-06,Al,150 | 2026-03-06,Count,130', 'Al 03-06 150; Count 03-06 130'],
    [
      'Date,Name,Score | 2026-03-06,Al,150 | 2026-03-06,Bo,120 | 2026-03-06,Max,150',
      'Al 03-06 150; Bo 03-06 120; Max 03-06 150',
    ],
    [
      'Date,Name,Score | 2026-03-06,Al,150 | High scores below | 2026-03-13,Bo,240',
      'Al 03-06 150; Bo 03-13 240',
      '3 not-a-game',
    ],
    ['Name,Score | Al,150 | Al,171 | Bo,129 | Bo,110 | Cy,140', 'Al 150 171; Bo 129 110; Cy 140'],
    [
      'Name,G1,G2,G3 | Al,151,163,170 | Bo,130,142,187 | Cy,151,163,187',
      'Al 151 163 170; Bo 130 142 187; Cy 151 163 187',
    ],
    ['Name,Score | Al,150 | Bo,120 |  | Best,133', 'Al 150; Bo 120; Best 133'],
    ['Name,Score | Al,150 | Bo,120 | Lee Sum,120 | Suma,99', 'Al 150; Bo 120; Lee Sum 120; Suma 99'],
    ['Name,Score | Al,150 | Won,140 | Max,133', 'Al 150; Won 140; Max 133'],
  ].map(([text, games, rejected = '']) => [text, games, rejected]),
)('%s', (text, games, rejected) => {
  const result = read(text.replaceAll(' | ', '\n'), { rowByRow: true })
  expect(gamesIn(result)).toBe(games)
  expect(result.brief.filter((_, at) => result.all[at].code).join(', ')).toBe(rejected)
})

// These could as well be a footer or a summary, so they are not games until someone says that they are.
test.each([
  ['Name,Score | Al,80 | Bo,71 | Williams,151', { kept: [4] }, 'Williams 151'],
  ['Name,Score | Al,150 | Bo,171 | Cy,129 |  | Di,150', { kept: [6] }, 'Di 150'],
  ['Name,Score | Al,150 | Bo,120 |  | Max,150', { kept: [5] }, 'Max 150'],
  ['Rank,Name,Points | 1,Al,211 | 2,Bo,180', { columns: ['ignore', 'bowler', 'total'] }, 'Bo 180'],
  ['Leaderboard | Name,Total | Al,211 | Bo,200', { columns: ['bowler', 'total'] }, 'Bo 200'],
  ['Name,Score | Al,150.5 | Bo,140.2 | Cy,130', { columns: ['bowler', 'total'] }, 'Cy 130'],
  ['[{"name":"Al","total":150,"games":3}]', { columns: ['bowler', 'total'] }, 'Al 150'],
])('%s needs %j', async (text, answer, game) => {
  const gamesWith = (options) => readAny(text.replaceAll(' | ', '\n'), options).then(gamesIn)
  expect(await gamesWith({}).catch(({ code }) => code)).toMatch(/^no-scores$|^Al/)
  expect(await gamesWith({}).catch(() => '')).not.toContain(game)
  expect(await gamesWith(answer)).toContain(game)
})
