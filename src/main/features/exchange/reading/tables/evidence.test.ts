import { expect, test } from 'vitest'
import { ballLabels, classic, gamesIn, read, readSheets, tabs, times } from '../reading.testing'

const lines = (text) => text.replaceAll(' | ', '\n')

test.each([
  ['a count of games beside their pins', 'Player,GP,Pins | Al,2,281 | Bo,1,133', /summary.*“GP” counts/],
  ['a count that runs 1, 2', 'Player,Games,Score | Al,1,133 | Bo,2,281', /summary/],
  ['a count of frames', 'Name,Frames,Strikes,Spares | Al,84,19,21 | Bo,42,9,11', /is a count/],
  ['a count beside an average', 'Name,Games,Average | Al,66,171.2 | Bo,72,148.9', /is a count/],
  ['pins that are twice the average', 'Name,Total,Avg | Al,240,120 | Bo,191,95.5', /times a count/],
  ['a total above the high game', 'Name,Total,High Game | Al,240,131 | Bo,191,99', /more than “High Game”/],
  ['averages called scores', 'Name,Score | Al,171.4 | Bo,148.25 | Cy,160', /holds averages/],
  [
    'series',
    'Date,Name,Total | 2026-03-06,Al,512 | 2026-03-06,Bo,288 | 2026-03-06,Cy,431',
    /series or totals/,
  ],
  ['low series and one high', 'Name,Total | Al,281 | Bo,264 | Cy,312 | Di,193 | Ed,176', /series or totals/],
  ['low series that say so', 'Name,3-game total | Al,188 | Bo,150', /series, not single/],
  ['two games each', 'Name,Games,Score | Al,2,281 | Bo,2,250', /“Games” counts/],
  ['series by week', 'Name,Week 1,Week 2 | Al,512,476 | Bo,288,265', /series or totals/],
  ['series by date', 'Name,2026-03-06,2026-03-13 | Al,512,476 | Bo,288,265', /series or totals/],
  ['places and points', 'Pos,Name,Points | 1,Al,96 | 2,Bo,81 | 3,Cy,44', /standings/],
  ['places under a label for games', 'Week 9,,Pins to date | 1,Owls,8120 | 2,Elks,7990', /standings/],
  ['places, wins and a score', '#,Name,Wins,Score | 1,Al,14,122 | 2,Bo,11,98 | 3,Cy,4,61', /standings/],
  ['places and a few points', 'Pos,Name,Score | 1,Al,14 | 2,Bo,12 | 3,Cy,7 | 4,Di,3', /places or points/],
  ['a ball a row', `Name,Score${' | Al,7 | Al,3'.repeat(6)}`, /places or points/],
  ['the last score among figures', 'Name,Average score,Best score,Last score | Al,151,211,140', /summary/],
  ['points by week', 'Name,Week 1,Week 2 | Al,3,4 | Bo,1,0', /places or points/],
  ['wins and losses', 'Team,Won,Lost,Pct | Owls,41,23,64 | Elks,30,34,47', /standings/],
  ['wins, losses and pins', 'Name,W,L,Pins | Al,2,0,288 | Bo,0,2,240', /standings/],
  ['a title that says so', 'Final standings | Name,Total | Al,288 | Bo,240', /standings/],
  ['standings with no header', '1,Owls,41,23,9120 | 2,Elks,30,34,8870', /standings/],
  ['a summary with no header', 'Al,30,4530,151 | Bo,24,3360,140', /summary/],
  ['figures by bowler', 'Figure,Al,Bo | Average,151,140 | Opens,44,61 | Turkeys,31,22', /No column|summary/],
  ['a count of rounds', 'Name,Rounds,Total | Al,2,280 | Bo,1,150', /“Rounds” counts/],
  ['averages by month', 'Name,Jan,Feb,Avg | Al,150,160,155 | Bo,120,130,125', /No column/],
  ['teams and points', 'Team,Points | Owls,145 | Elks,138', /standings/],
  ['pins by month', 'Year,Jan,Feb,Mar | 2026,151,140,162', /No column/],
  [
    'two parts, of which one may be a handicap',
    'Name,Raw,Extra,Total | Al,151,40,191 | Bo,120,52,172',
    /may be a handicap/,
  ],
  ['unlabelled numbers of two sizes', 'Al,2026-03-06,151,40 | Bo,2026-03-06,170,25', /differ too much/],
])('%s is refused', (_, text, cause) => {
  expect(() => read(lines(text))).toThrow(cause)
})

test('what is refused for thin evidence is read once its columns are given', () => {
  const text = lines('Name,Raw,Extra,Total | Al,151,40,191')
  expect(gamesIn(read(text, { columns: ['bowler', 'total'] }))).toBe('Al 151')
  expect(gamesIn(read(lines('Game,Al | 1,151'), { columns: ['ignore', 'bowlerScore'] }))).toBe('Al 151')
})

test.each([
  ['parts of a total', 'Name,Uno,Dos,Tres,Total | Al,61,48,77,186', 'Al 61 48 77'],
  ['parts of a series that comes first', 'Name,Series,A,B | Al,311,151,160', 'Al 151 160'],
  [
    'parts of an unknown total',
    'Name,Eka,Toka,Yht | Al,151,160,311 | Bo,99,120,219',
    'Al 151 160; Bo 99 120',
  ],
  ['parts of an average', 'Name,A,B,Avg | Al,151,160,155.5 | Bo,99,121,110', 'Al 151 160; Bo 99 121'],
  ['ordinals, with handicap in the total', 'Name,First,Second,Hdcp,Total | Al,61,48,90,199', 'Al 61 48'],
  ['parts of a total with handicap', 'Name,A,B,Hdcp,Total | Al,150,160,30,370', 'Al 150 160'],
  ['rounds', 'Name,R1,R2 | Al,50,160', 'Al 50 160'],
  [
    'a remark on absence',
    'Name,Score,Blind score used,Notes | Al,150,N, | Bo,140,Y, | Cy,130,N,absent - average',
    'Al 150',
  ],
  ['a score and its handicap', 'Name,Score,Extra,Total | Al,151,40,191', 'Al 151'],
  ['a third game that equals the first two', 'Name,G1,G2,G3 | Al,50,60,110', 'Al 50 60 110'],
  ['one game’s places', 'Place,Name,Score | 1,Al,211 | 2,Bo,180', 'Al 211; Bo 180'],
  ['an entering average', 'Name,Pins,Avg | Al,211,180 | Bo,140,151', 'Al 211; Bo 140'],
  [
    'a running count',
    'Games,Score,Total pins,Average | 1,150,150,150 | 2,170,320,160 | 3,130,450,150',
    '150 170 130',
  ],
  [
    'an unlabelled average',
    'Al,2026-03-06,151,171,161 | Bo,2026-03-06,100,120,110 | Cy,2026-03-06,90,99,94',
    'Al 03-06 151 171; Bo 03-06 100 120; Cy 03-06 90 99',
  ],
  ['a member’s number', '214,Al,2026-03-06,151 | 187,Bo,2026-03-06,100', 'Al 03-06 151; Bo 03-06 100'],
  ['games again with handicap', 'Name,G1,G2,Tot,G1,G2,Tot | Al,151,160,311,171,180,351', 'Al 151 160'],
  ['handicap games first', 'Name,G1,G2,G1,G2 | Al,171,180,151,160', 'Al 151 160'],
  [
    'groups called scratch and handicap',
    ',Handicap,,Scratch, | Name,G1,G2,G1,G2 | Al,171,180,151,160',
    'Al 151 160',
  ],
  ['unlabelled games again with handicap', 'Al,2026-03-06,151,160,311,171,180,351', 'Al 03-06 151 160'],
  [
    'weeks over repeated games',
    ',Week 1,,Week 2, | Name,G1,G2,G1,G2 | Al,151,160,152,161',
    'Al 151 160 152 161',
  ],
  [
    'bowlers with their sum and best',
    'Date,Al,Bo,Owls,Best | 2026-03-06,90,80,170,90 | 2026-03-13,70,85,155,85',
    'Al 03-06 90; Bo 03-06 80; Al 03-13 70; Bo 03-13 85',
  ],
  ['a bowler called Max', 'Date,Al,Bo,Max | 2026-03-06,90,80,120', 'Al 03-06 90; Bo 03-06 80; Max 03-06 120'],
  [
    'names over games',
    ',Al,,,Bo,, | Date,G1,G2,Series,G1,G2,Series | 2026-03-06,90,80,170,70,85,155',
    'Al 03-06 90 80; Bo 03-06 70 85',
  ],
  [
    'names merged over unlabelled games',
    'Date,Al,,Bo, | 2026-03-06,90,80,70,85',
    'Al 03-06 90 80; Bo 03-06 70 85',
  ],
  [
    'names in the labels',
    'Date,Al G1,Al G2,Bo G1,Bo G2 | 2026-03-06,90,80,70,85',
    'Al 03-06 90 80; Bo 03-06 70 85',
  ],
  [
    'dates centred over games, and a season’s total',
    ',,2026-03-06,,,2026-03-13,, | Name,G1,G2,Tot,G1,G2,Tot,Total | Al,50,60,110,70,45,115,225',
    'Al 03-06 50 60; Al 03-13 70 45',
  ],
  [
    'dates over game numbers',
    'Name,6 Mar 2026,,13 Mar 2026, | ,1,2,1,2 | Al,150,160,170,145',
    'Al 03-06 150 160; Al 03-13 170 145',
  ],
  [
    'dates over unlabelled series',
    'Name,2026-03-06,,,2026-03-13,, | Al,50,60,110,70,45,115 | Bo,51,66,117,72,48,120',
    'Al 03-06 50 60; Al 03-13 70 45; Bo 03-06 51 66; Bo 03-13 72 48',
  ],
  [
    'dates over weeks',
    ',2026-03-06,2026-03-13 | Name,Week 1,Week 2,Avg | Al,150,160,155',
    'Al 03-06 150; Al 03-13 160',
  ],
  [
    'dates under weeks',
    'Name,Week 1,Week 2 | ,2026-03-06,2026-03-13 | Al,150,160',
    'Al 03-06 150; Al 03-13 160',
  ],
  [
    'more dates further down',
    'Name,2026-03-06,2026-03-13 | Al,150,160 | Name,2026-03-20, | Al,170,',
    'Al 03-06 150; Al 03-13 160; Al 03-20 170',
  ],
  [
    'more names further down',
    ',Al,,Bo, | Date,G1,G2,G1,G2 | 2026-03-06,90,80,70,85 | ,Cy,,Di, | Date,G1,G2,G1,G2 | 2026-03-06,91,81,71,86',
    'Al 03-06 90 80; Bo 03-06 70 85; Cy 03-06 91 81; Di 03-06 71 86',
  ],
  ['two teams side by side', 'Name,G1,G2,,Name,G1,G2 | Al,150,160,,Bo,120,131', 'Al 150 160; Bo 120 131'],
  [
    'two players a row',
    'Date,Player 1,Score 1,Player 2,Score 2 | 2026-03-06,Al,150,Bo,120',
    'Al 03-06 150; Bo 03-06 120',
  ],
  [
    'a summary alongside',
    'Name,Score,,Bowler,Total | Al,150,,Bo,120 | Bo,120,,Al,290 | Al,140,,,',
    'Al 150; Bo 120; Al 140',
  ],
  [
    'a summary above',
    'Name,Games,Total | Al,2,290 | Bo,1,99 |  | Date,Name,Score | 2026-03-06,Al,150',
    'Al 03-06 150',
  ],
  ['a summary below', 'Name,Score | Al,150 | Al,140 |  | Name,Average | Al,145', 'Al 150 140'],
  ['a count of the columns', '1,2,3 | Name,G1,G2 | Al,150,160', 'Al 150 160'],
  ['a flag for absence', 'Name,Score,Absent | Al,150,no | Bo,140,YES | Cy,130,', 'Al 150; Cy 130'],
  ['a flag for presence', 'Name,Score,Present | Al,150,TRUE | Bo,140,FALSE', 'Al 150'],
  ['a flag for each game', 'Name,G1,G2,Blind 1,Blind 2 | Al,150,160,1,0', 'Al 160'],
  ['a status', 'Name,Score,Status | Al,150,sub | Bo,140,Blind | Vacant,120, | Cy (absent),130,', 'Al 150'],
  ['an A among the present', 'Name,Score,Status | Al,150,P | Bo,140,A | Cy,130,A', 'Al 150'],
  ['an A among blanks', 'Name,Score,Status | Al,150, | Bo,140,A | BYE,120,', 'Al 150'],
  ['an A for active', 'Name,Score,Status | Al,150,A | Bo,140,I', 'Al 150; Bo 140'],
  ['high totals', 'Name,Total | Al,279 | Bo,300 | Cy,268', 'Al 279; Bo 300; Cy 268'],
  [
    'slips of the finger',
    'Name,Score | Al,150 | Bo,1400 | Cy,1555 | Di,140 | Ed,133',
    'Al 150; Di 140; Ed 133',
  ],
  ['an average of something else', 'Name,Score,First ball avg | Al,150,8.1 | Bo,170,8.5', 'Al 150; Bo 170'],
  ['a game that does not count for the team', 'Name,Score | Al,x151 | Bo,X98', 'Al 151; Bo 98'],
  [
    'pins left before the balls',
    `${ballLabels((f, b) => `F${f}B${b} pins`)},${ballLabels((f, b) => `F${f}B${b}`)} | ${times(21, () => '7-10')},${classic.boxes}`,
    '177',
  ],
  [
    'twelve frames of two boxes',
    `${times(12, (n) => `F${n}B1,F${n}B2`)} | ${times(10, () => '10,0')},7,2,0,0`,
    '286',
  ],
])('the games are found among %s', (_, text, games) => {
  expect(gamesIn(read(lines(text)))).toBe(games)
})

test('a printed report is parted by where its words stand, so a blank shifts nothing', () => {
  const report = [
    'Harbour league, week 4',
    'Name            Avg Hdcp  Game 1 Game 2 Game 3 Total',
    'Ana de la Vega  151   44     161    148    190   499',
    'Bo              180   18     205           184   389',
    'Cy Young        140   54    a130    122     98   350',
    'Team total                   496    270    472  1238',
  ]
  expect(gamesIn(read(report.join('\n')))).toBe('Ana de la Vega 161 148 190; Bo 205 184; Cy Young 122 98')
})

test('a tab that sums up the others is left out, unless it is asked for', () => {
  const sheets = tabs({
    March: lines('Name,Score | Al,150 | Al,211'),
    'High scores': lines('Name,Score | Al,211'),
  })
  const result = readSheets(sheets)
  expect([gamesIn(result), result.notes]).toEqual([
    'Al 150 211',
    [expect.stringMatching(/“High scores” was left out/)],
  ])
  expect(gamesIn(readSheets(sheets, { only: ['high scores'] }))).toBe('Al 211')
})

test('text that is passed over is pointed out when the games have no names', () => {
  expect(read(lines('Kto,Score | Al,150')).notes).toEqual([
    'The games have no names, and the text in the column “Kto” was passed over.',
  ])
})
