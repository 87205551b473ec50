import { expect, test } from 'vitest'
import { classic, gamesIn, read, readSheets, tabs } from '../reading.testing'

const lines = (text) => text.replaceAll(' | ', '\n')
const { marks } = classic
const night = 'Name,G1,G2,G3 | Al,151,163,170 | Bo,130,142,187 | Cy,99,120,131'
const nightGames = 'Al 151 163 170; Bo 130 142 187; Cy 99 120 131'

test.each([
  ['Owls,380,425,488'],
  ['Paras,151,163,187'],
  ['Huonoin,99,120,131'],
  ['Keskiarvo,126.7,141.7,162.7'],
  ['Keskiarvo,127,142,163'],
  ['Max,151,163,187'],
  ['Xyz,127,142,163'],
  ['Xyz,1.27e+2,1.42e+2,1.63e+2'],
  ['Count,3,3,3'],
  [' | Best,187,,'],
  [',151,163,187'],
  ['Hdcp,60,60,60 | ,1,0,1'],
  ['Owls average,127,142,163'],
  ['Points won,2,0,2'],
  [' | Season highs | High scores | Al,211,200,199'],
])('the footer %s is no game', (footer) => {
  expect(gamesIn(read(lines(`${night} | ${footer}`)))).toBe(nightGames)
})

test.each([
  ['Max,140,150,160', 'Max 140 150 160'],
  ['Best,140,150,160', 'Best 140 150 160'],
  ['Average Joe,140,150,160', 'Average Joe 140 150 160'],
  [' | Di,151,100,187', 'Di 151 100 187'],
  ['Al,151,163,187', 'Al 151 163 187'],
])('%s is a bowler', (row, games) => {
  expect(gamesIn(read(lines(`${night} | ${row}`)))).toBe(`${nightGames}; ${games}`)
})

test.each([
  [
    'one score that equals a figure by chance',
    'Name,Score | Al,80 | Bo,90 | Cy,170 | Di,170',
    'Al 80; Bo 90; Cy 170; Di 170',
  ],
  [
    'a lone average after a gap',
    'Name,Score | Al,150 | Bo,171 | Cy,129 |  | Xyz,150',
    'Al 150; Bo 171; Cy 129',
  ],
  ['a lone total of three', 'Name,Score | Al,80 | Bo,71 | Cy,90 | Xyz,241', 'Al 80; Bo 71; Cy 90'],
  [
    'a total of three in two games',
    'Name,G1,G2 | Al,60,70 | Bo,50,45 | Cy,30,30 | Xyz,140,145',
    'Al 60 70; Bo 50 45; Cy 30 30',
  ],
  ['a lone average of nobody', 'Name,Score | Al,150 | Bo,170 | All bowlers,160', 'Al 150; Bo 170'],
  ['a lone total of a team', 'Name,Score | Al,80 | Bo,71 | Owls,151', 'Al 80; Bo 71'],
  ['a pair’s scratch total', 'Name,G1,G2 | Al,80,90 | Bo,71,60 | Scratch,151,150', 'Al 80 90; Bo 71 60'],
  ['a log with a sum by chance', 'Score | 80 | 90 | 170', '80 90 170'],
  ['a gap after every row', 'Name,Score | Al,80 |  | Bo,90 |  | Cy,170', 'Al 80; Bo 90; Cy 170'],
  ['games again with handicap', 'Name,G1,G2,G3 | Al,150,160,170 | ,180,190,200', 'Al 150 160 170'],
  ['a row called Handicap', 'Name,Kind,G1,G2 | Al,Scratch,150,160 | Al,Handicap,180,190', 'Al 150 160'],
  ['a series in the column of games', 'Name,Game,Score | Al,1,80 | Al,2,90 | Al,Series,170', 'Al 80 90'],
  [
    'a pair’s total each night',
    'Date,Name,G1,G2 | 2026-03-06,Al,80,91 | ,Bo,70,66 | ,Owls,150,157 | 2026-03-13,Al,82,93 | ,Bo,71,60 | ,Owls,153,153',
    'Al 03-06 80 91; Bo 03-06 70 66; Al 03-13 82 93; Bo 03-13 71 60',
  ],
  [
    'a date on an absent bowler’s row',
    'Date,Name,Score | 2026-03-06,Al,150 | ,Bo,140 | 2026-03-13,Al,abs | ,Bo,141',
    'Al 03-06 150; Bo 03-06 140; Bo 03-13 141',
  ],
  [
    'dates among the names',
    'Name,G1,G2 | Week 1 - 6 Mar 2026 | Al,150,160 | Week 2 - 13 Mar 2026 | Al,151,161',
    'Al 03-06 150 160; Al 03-13 151 161',
  ],
  [
    'names among the dates',
    'Date,Score | Al Ruiz | 2026-03-06,150 | Bo | 2026-03-06,140',
    'Al Ruiz 03-06 150; Bo 03-06 140',
  ],
  [
    'a name on a row of its own',
    'Name,Date,Score | Al,, | ,2026-03-06,150 | ,2026-03-13,151 | Bo,, | ,2026-03-06,140',
    'Al 03-06 150; Al 03-13 151; Bo 03-06 140',
  ],
  [
    'a heading that is no name',
    'Date,Score | Al | 2026-03-06,150 | Bo | 2026-03-06,140 | the new kid | 2026-03-06,99',
    'Al 03-06 150; Bo 03-06 140; 03-06 99',
  ],
  [
    'a date above each header',
    '2026-03-06 | Name,Score | Al,150 |  | 2026-03-13 | Name,Score | Al,151',
    'Al 03-06 150; Al 03-13 151',
  ],
  [
    'a name above each header',
    'Al | Date,Score | 2026-03-06,150 |  | Bo | Date,Score | 2026-03-06,140',
    'Al 03-06 150; Bo 03-06 140',
  ],
  [
    'a date in each header’s corner',
    '2026-03-06,G1,G2 | Al,150,160 | 2026-03-13,G1,G2 | Al,151,161',
    'Al 03-06 150 160; Al 03-13 151 161',
  ],
  [
    'a name in each header’s corner',
    'Al,G1,G2 | 2026-03-06,150,160 | Bo,G1,G2 | 2026-03-06,151,161',
    'Al 03-06 150 160; Bo 03-06 151 161',
  ],
  ['a date in the title', '"Friday league, March 6, 2026" | Name,Score | Al,150', 'Al 03-06 150'],
  ['details above', 'Bowler:,al ruiz | Date:,2026-03-06 | Game,Score | 1,150', 'al ruiz 03-06 150'],
  ['a name in the title', 'Al Ruiz’s bowling scores 2026 | Date,Score | 2026-03-06,150', 'Al Ruiz 03-06 150'],
  ['a title that is no name', 'Friday Night Mixed | Printed 2026-03-07 | Game,Score | 1,150', '150'],
  [
    'one missing date',
    'Date,Name,Score | 2026-03-06,Al,150 | ,Bo,140 | 2026-03-06,Cy,130',
    'Al 03-06 150; Bo 140; Cy 03-06 130',
  ],
  [
    'dates over lines',
    `6 March 2026 | Al: ${marks} | ===== | Week 2: 2026-03-13 | Al 150 160`,
    'Al 03-06 177; Al 03-13 150 160',
  ],
  ['names over lines', `Al | ${marks} |  | Bo: | 150 160 170`, 'Al 177; Bo 150 160 170'],
  ['rules between lines', `Al: ${marks} | ${'-'.repeat(20)} | * * * | -- | Bo: ${marks}`, 'Al 177; Bo 177'],
  ['a page’s furniture', `Lane 5 | Al: ${marks} | Page 2 | Games: 3`, 'Al 177'],
  [
    'lines with a series and an average',
    'Al 151 163 170 484 161 | Bo 45 130 142 187 459',
    'Al 151 163 170; Bo 130 142 187',
  ],
  ['lines with a footer', 'Al 151 163 | Bo 130 187 | Best 151 187', 'Al 151 163; Bo 130 187'],
  ['a line of season figures', 'Al 151 163 | Bo 30 4530 151', 'Al 151 163'],
  [
    'a long series',
    'Al 151 163 170 99 120 131 140 155 81 160 1370',
    'Al 151 163 170 99 120 131 140 155 81 160',
  ],
  ['a line of standings', 'Al 151 163 | Owls 31 29 8812 | Sheet 2', 'Al 151 163'],
  [
    'series in brackets',
    'Al - 150, 160, 170 (480) | Bo - 120, 130, 99 = 349',
    'Al 150 160 170; Bo 120 130 99',
  ],
  ['a second column of dates', 'Name,Date,Score,Born | Al,2026-03-06,150,1980-01-01', 'Al 03-06 150'],
  ['running totals on a line', 'Al 20 39 48 68 97 116 125 141 150 170', ''],
  ['marked totals on a line', 'Al x151 a140 133', 'Al 151 133'],
])('%s', (_, text, games) => {
  expect(gamesIn(read(lines(text)))).toBe(games)
})

test.each([
  ['total', 'Name,G1,G2 | Al,60,70 | Bo,50,45 | Cy,, | Di,110,115', 'Di 110 115'],
  ['best', 'Name,G1,G2 | Al,151,163 | Bo,130,187 | Cy,99,120 | Di,151,187', 'Di 151 187'],
  ['average', 'Name,Score | Al,150 | Bo,170 | Cy,130 | Di,150', 'Di 150'],
])('a bowler who equals the %s is read and pointed out, and can be left out', (figure, text, games) => {
  const result = read(lines(text))
  expect(gamesIn(result).split('; ').at(-1)).toBe(games)
  expect(result.notes).toEqual([expect.stringMatching(`^Row 5 .* equals the ${figure}`)])
  const mended = read(lines(text), { sheets: [{ mends: [{ row: 5, isLeftOut: true }] }] })
  expect([mended.brief.at(-1), mended.notes]).toEqual(['5 not-a-game', []])
})

test('headings with no year leave the games undated where no date is needed and nobody can be asked', () => {
  const text = lines('Name,Score | Sep 4 | Al,150 | Sep 11 | Al,140')
  expect(gamesIn(read(text, { rowByRow: true }))).toBe('Al 150 140')
  expect(() => read(text, { rowByRow: true, needsDates: true })).toThrow('has no year')
})

test('a caption and a rule are not rejected rows, and a row with several faults is listed once', () => {
  const { all } = read(
    lines('Name,G1,G2,G3 | 2026-03-06 | Al,a150,999,120 | ---,---,---,--- | 2026-03-13 | Al,1,2,3'),
  )
  expect(all.filter(({ code }) => code)).toEqual([
    {
      row: 3,
      code: 'invalid-total',
      message: expect.stringMatching(/^G1: “a150” stands for .* G2: “999” is not/),
    },
  ])
})

test('a tab’s name gives a bowler or a date, unless one is given', () => {
  const log = lines('Riverside | Date,Score | 2026-03-06,150')
  expect(gamesIn(readSheets(tabs({ Al: log, 'Bo Lee': log })))).toBe('Al 03-06 150; Bo Lee 03-06 150')
  expect(gamesIn(readSheets(tabs({ Al: log }), { bowler: 'Cy' }))).toBe('Cy 03-06 150')
  for (const tab of ['Sheet1', 'Scores', 'March', 'Fall 2026', 'Tabelle1'])
    expect(gamesIn(readSheets(tabs({ [tab]: lines('Score | 150') })))).toBe('150')
  const week = lines('Name,Score | Al,150')
  expect(gamesIn(readSheets(tabs({ '2026-03-06': week, 'Wk 2 13 Mar 2026': week })))).toBe(
    'Al 03-06 150; Al 03-13 150',
  )
})

test('a title’s date that is in doubt is asked about only where a date is needed', () => {
  const sheets = tabs({ 'Mar 6': lines('Name,Score | Al,150') })
  expect(gamesIn(readSheets(sheets))).toBe('Al 150')
  expect(() => readSheets(sheets, { needsDates: true })).toThrow('“Mar 6” in a sheet’s name has no year.')
  expect(gamesIn(readSheets(sheets, { needsDates: true, year: 2026 }))).toBe('Al 03-06 150')
  expect(gamesIn(readSheets(sheets, { needsDates: true, date: '2026-01-02' }))).toBe('Al 01-02 150')
})

test('a row is mended by hand', () => {
  const text = lines('Date,Name,Score | 2026-02-30,Al,150 | 2026-03-06,Bbo,140 | 2026-03-06,High,130')
  const mends = [
    { row: 2, date: '2026-02-28' },
    { row: 3, bowler: 'Bo' },
    { row: 4, bowler: 'Di High' },
  ]
  expect(gamesIn(read(text, { sheets: [{ mends }] }))).toBe('Al 02-28 150; Bo 03-06 140; Di High 03-06 130')
})
