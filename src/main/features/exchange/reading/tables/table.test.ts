import { describe, expect, test } from 'vitest'
import { ballLabels, classic, read, times } from '../reading.testing'

const { marks, counts, frames, boxes } = classic
const frameLabels = times(10, (n) => `Frame ${n}`)
const spanning = (label) => `${times(10, (n) => `${label(n)},`)},`

describe('the same game is found under', () => {
  test.each([
    ['f1_t1', ballLabels((f, b) => `f${f}_t${b}`), boxes],
    ['F1B1', ballLabels((f, b) => `F${f}B${b}`), boxes],
    ['Frame 1 Ball 1', ballLabels((f, b) => `Frame ${f} Ball ${b}`), boxes],
    ['frame1Roll1', ballLabels((f, b) => `frame${f}Roll${b}`), boxes],
    ['1-1', ballLabels((f, b) => `${f}-${b}`), boxes],
    ['1a', ballLabels((f, b) => `${f}${'abc'[b - 1]}`), boxes],
    [
      'ball columns with a zero after a strike',
      ballLabels((f, b) => `F${f}B${b}`),
      boxes.replaceAll(',,', ',0,'),
    ],
    ['ball columns in marks', ballLabels((f, b) => `F${f}B${b}`), '8,1,6,/,,X,X,,3,5,9,/,X,-,6,/,X,,7,/,9'],
    ['ball columns as 8.0', ballLabels((f, b) => `F${f}B${b}`), boxes.replace(/\d+/g, '$&.0')],
    ['Ball 1 to 21', times(21, (n) => `Ball ${n}`), boxes],
    ['Roll 1 to 21, packed', times(21, (n) => `Roll${n}`), `${counts.replaceAll(' ', ',')},,,,`],
    [
      'Roll 1 to 21, packed and padded',
      times(21, (n) => `Roll${n}`),
      `${counts.replaceAll(' ', ',')},0,0,0,0`,
    ],
    ['Roll 1 to 21, with a zero after a strike', times(21, (n) => `Roll${n}`), boxes.replaceAll(',,', ',0,')],
    ['1 to 21', times(21, String), boxes],
    ['frame labels that span their balls', spanning((n) => `Frame ${n}`), boxes],
    ['frame numbers that span their balls', spanning(String), boxes],
    ['Frame 1', frameLabels, frames],
    ['F1', times(10, (n) => `F${n}`), frames],
    ['1 to 10', times(10, String), frames],
    ['frames with slashes', frameLabels, '8/1,6/4,10,10,3/5,9/1,10,6/4,10,7/3/9'],
    ['frames with dashes', frameLabels, '8-1,6-4,10,10-0,3-5,9-1,X,6-4,10,7-3-9'],
    ['frames with commas', frameLabels, '"8,1","6,4",10,10,"3,5","9,1",10,"6,4",10,"7,3,9"'],
    ['frames with spaces', frameLabels, '8 1,6 /,X,X,3 5,9 /,X,6 /,X,7 / 9'],
    [
      'frames beside their scores',
      times(10, (n) => `Frame ${n},Frame ${n} score`),
      frames.replaceAll(',', ',9,') + ',177',
    ],
    ['frames with a slash after ten', frameLabels, '8/1,6/4,10/,10/-,3/5,9/1,10/0,6/4,X,7/3/9'],
    ['marks with dashes between', frameLabels, '8-1,6-/,X,X,3-5,9-/,X,6-/,X,7-/-9'],
    [
      'frames as lists',
      frameLabels,
      '"[8, 1]","[6, 4]",[10],[10],"[3, 5]","[9, 1]",[10],"[6, 4]",[10],"[7, 3, 9]"',
    ],
    ['frames from 0', times(10, (n) => `frame_${n - 1}`), frames],
    ['a bonus column', `${frameLabels},Bonus`, frames.replace('7/9', '7/,9')],
    ['a fill ball column', ballLabels((f, b) => (b === 3 ? 'Fill Ball' : `F${f}B${b}`)), boxes],
    [
      'a tenth in three columns',
      `${times(9, (n) => `Frame ${n}`)},10a,10b,10c`,
      frames.replace('7/9', '7,/,9'),
    ],
    ['Rolls as a list', 'Rolls', `"[${counts.replaceAll(' ', ', ')}]"`],
    ['Rolls with dashes', 'Rolls', counts.replaceAll(' ', '-')],
    ['unknown labels', times(10, (n) => `Runda ${'abcdefghij'[n - 1]}`), frames],
    ['Balls', 'Balls', marks],
    ['Game', 'Game', marks],
    ['Score', 'Score', marks],
    ['Rolls, unquoted', 'Rolls', counts.replaceAll(' ', ',')],
    ['Marks and a total', 'Game #,Marks,Total', `1,${marks},177`],
  ])('%s', (_, labels, cells) => {
    const result = read(`Name,Date,${labels}\nMaria,2026-03-06,${cells}`)
    expect([result.brief, result.marks]).toEqual([['Maria 2026-03-06 177'], [marks]])
  })

  test.each([
    [
      'frames above ball numbers',
      `Name,${spanning((n) => `Frame ${n}`)},Total\n,${ballLabels((_, b) => b)},`,
    ],
    [
      'frames above ball labels',
      `,${spanning((n) => `Frame ${n}`)},\nName,${ballLabels((_, b) => `Ball ${b}`)},Total`,
    ],
    [
      'numbers above 1st and 2nd',
      `Name,${spanning(String)},Score\n,${ballLabels((_, b) => ['1st', '2nd', '3rd'][b - 1])},`,
    ],
  ])('two header rows: %s', (_, header) => {
    const result = read(`${header}\nMaria,${boxes},177\nDev,${boxes},170`)
    expect([result.marks, result.brief[0]]).toEqual([[marks, 'total-mismatch'], 'Maria 177'])
  })

  test.each([
    ['balls', `2026-03-06,Maria,${boxes},177`],
    ['frames', `Maria,2026-03-06,${frames},177`],
    ['a whole game', `2026-03-06;Maria;${marks}`],
    ['a total', '7\t2026-03-06\tMaria\t177'],
  ])('no header: %s', (_, row) => {
    const { brief, notes } = read(`${row}\n${row}`)
    expect(brief).toEqual(['Maria 2026-03-06 177', 'Maria 2026-03-06 177'])
    expect(notes.join()).toMatch(/as names/)
  })
})

test.each([
  ['a series beside its games', 'Bowler,Gm1,Gm2,Gm3,SS,HCP\nAl,154,,139,293,59', ['Al 154', 'Al 139']],
  ['a total beside its games', 'Name,Game 1,Game 2,Total,Avg\nAl,100,110,210,105', ['Al 100', 'Al 110']],
  ['ordinals', 'Name,1st Game,2nd Game,Series\nAl,100,110,210', ['Al 100', 'Al 110']],
  ['bare game numbers', 'Name,1,2,3,Total\nAl,100,110,90,300', ['Al 100', 'Al 110', 'Al 90']],
  ['games under a group', ',Games,,\nName,1,2,Total\nAl,100,110,210', ['Al 100', 'Al 110']],
  [
    'scratch and handicap under each game',
    ',Game 1,,Game 2,\nName,Scratch,Hcp,Scratch,Hcp\nAl,100,140,110,150',
    ['Al 100', 'Al 110'],
  ],
  ['handicap games', 'Name,G1,G2,G1 Hdcp,G2 Hdcp\nAl,100,110,140,150', ['Al 100', 'Al 110']],
  ['scratch before total', 'Name,Total,Handicap,Scratch\nAl,190,40,150', ['Al 150']],
  ['a game number', 'Player,Game,Pins\nAl,1,150', ['Al 150']],
  ['a league’s points', 'Player,Points,Score\nAl,3,150', ['Al 150']],
  ['one column', 'Score\n150\n160', ['150', '160']],
  ['a series with no header', 'Al,2026-03-06,100,110,210,59', ['Al 2026-03-06 100', 'Al 2026-03-06 110']],
  [
    'first and last names',
    'Last Name,First Name,Team Name,Score\nRuiz,Maria,Pin Pals,150',
    ['Maria Ruiz 150'],
  ],
  [
    'German',
    'Datum;Name;Vorname;Spiel 1;Spiel 2\n13.03.2026;Ruiz;Maria;150;99',
    ['Maria Ruiz 2026-03-13 150', 'Maria Ruiz 2026-03-13 99'],
  ],
  ['a bowler number', 'Bowler,Name,Score\n17,Al,150', ['Al 150']],
  ['an unlabelled name', ',Game 1,Game 2\nAl,100,110', ['Al 100', 'Al 110']],
  ['dates under Week', 'Week,Name,Score\n2026-03-06,Al,150', ['Al 2026-03-06 150']],
  [
    'a date written once',
    'Date,Name,Score\n2026-03-06,Al,150\n,Bo,160',
    ['Al 2026-03-06 150', 'Bo 2026-03-06 160'],
  ],
  ['details above', 'Exported,2026-03-07\nBowler,All\n\nName,Score\nAl,150', ['Al 150']],
  ['a title that sounds like a label', 'Scores\n\nName;Score\nRuiz, Al;150', ['Ruiz, Al 150']],
  ['Excel’s separator line', 'sep=;\nName;Score\nAl;150\nBo;x', ['Al 150', '4 invalid-total']],
  ['Markdown', '```\n| Name | Score |\n|---|--:|\n| Al | 150 |\n```', ['Al 150']],
  [
    'aligned columns',
    'Name        Game 1  Game 2\nGrandpa Joe    100     110',
    ['Grandpa Joe 100', 'Grandpa Joe 110'],
  ],
  ['a header over plain lines', `Name Rolls\nGrandpa Joe ${counts}`, ['Grandpa Joe 177']],
  ['a repeated header', 'Name,Score\nAl,150\nName,Score\nBo,160', ['Al 150', 'Bo 160']],
  [
    'a later header with other columns',
    'Name,Lane,Score\nAl,7,150\nName,Score,Lane\nBo,100,8\nPlayer,Lane,Pins\nCy,7,160',
    ['Al 150', '3 invalid-row', '4 invalid-row', 'Cy 160'],
  ],
  ['names and totals with no header', 'Al,81\nBo,188', ['Al 81', 'Bo 188']],
  ['misses between slashes', `${frameLabels}\n9/-,-/9,F/9,0/10,0/0,9/0,9/F,X,X,9/-`, ['112']],
  [
    'a score beside each frame’s balls',
    `Name,${times(10, (n) => `Frame ${n},,`)}\n,${times(10, () => 'Ball 1,Ball 2,Score')}\nAl,${times(10, (n) => `8,1,${9 * n}`)}`,
    ['Al 90'],
  ],
  ['JSON lists', `[[${counts.split(' ')}],[11]]`, ['177', '2 invalid-ball']],
  [
    'totals rows',
    'Name,G1,G2\nAl,100,110\nTeam Total,100,110\nAverage,100,110',
    ['Al 100', 'Al 110', '3 not-a-game', '4 not-a-game'],
  ],
  ['absences', 'Name,G1,G2,G3\nAl,a150,0,120\nBo,-,-,-', ['2 invalid-total', 'Al 120', '3 not-a-game']],
  [
    'scores out of range',
    'Name,Score\nAl,301\nBo,-4\nCy,15.5\nDi,0',
    ['2 invalid-total', '3 invalid-total', '4 invalid-total', 'Di 0'],
  ],
  ['an unquoted comma', 'Name,Lane,Score\nRuiz, Al,7,150', ['2 invalid-row']],
  ['a line break in a cell', 'Name,Notes,Score\nAl,"one\ntwo",150\nBo,,x', ['Al 150', '4 invalid-total']],
  ['a quote never closed', 'Name,Score\n"Al,150\nBo,160\n"Cy",170', ['2 invalid-row', 'Bo 160', 'Cy 170']],
  [
    'a format for each row',
    'Name,Format,Score\nAl,Five-pin,420\nBo,10 pin,420\nCy,bocce,9',
    ['Al 420', '3 invalid-total', '4 invalid-format'],
  ],
  [
    'a missing ball',
    `${ballLabels((f, b) => `F${f}B${b}`)}\n${boxes.replace('3,5', '3,')}`,
    ['2 invalid-ball'],
  ],
  ['a missing frame', `${frameLabels}\n${frames.replace('35', '')}`, ['2 invalid-ball']],
  ['an unfinished game', `${frameLabels}\n81,6/,X,,,,,,,`, ['39…']],
  ['running totals', `Name,${frameLabels}\nAl,9,29,52,70,78,98,118,138,158,177`, ['Al 177']],
  [
    'running totals under marks',
    `Name,${frameLabels}\nAl,${frames}\n,9,29,52,70,78,98,118,138,158,177`,
    ['Al 177', '3 not-a-game'],
  ],
  [
    'a dropped leading zero',
    `${frameLabels},Total\n9,${times(9, () => '81')},90\n9,${times(9, () => '81')},`,
    ['90', '3 invalid-ball'],
  ],
  [
    'JSON from an app',
    `[{"player":"Al","date":1772798400000,"rolls":[${counts.split(' ')}]},{"player":"Bo","rolls":[11]}]`,
    ['Al 2026-03-06 177', '2 invalid-ball'],
  ],
  ['JSON under another field', '{"players":[{"name":"Al","score":150}]}', ['Al 150']],
  ['whole games under unknown labels', `Name,Early,Late\nAl,${marks},${counts}`, ['Al 177', 'Al 177']],
  ['weeks across the top', 'Name,Week 1,Week 2,Avg\nAl,150,160,155', ['Al 150', 'Al 160']],
  [
    'a zero after each strike, with no header',
    `Al,${boxes.replaceAll(',,', ',0,')}\nBo,10,0,${times(18, () => 1)},0`,
    ['Al 177', 'Bo 30'],
  ],
  ['JSON lines', '{"name":"A \\"}","score":150}\n{"name":"Bo",score}', ['A "} 150', '2 invalid-row']],
])('%s', (_, text, expected) => {
  expect(read(text).brief).toEqual(expected)
})

test('a tenth of 7/2 follows the notation of its file', () => {
  const tenth = (ninth) =>
    read(`${frameLabels}\n${times(8, () => 'X')},${ninth},X\n${times(9, () => 'X')},7/2`).marks[1].split(
      ' ',
    )[9]
  expect([tenth('9/'), tenth('9/1')]).toEqual(['7/2', '72'])
})

test('three-ball frames are read in marks and in counts', () => {
  const { marks } = read(`${frameLabels}\n7-2,X,5/,123,,,,,,\n7/0/2,10,5/5,1/2/3,,,,,,`, {
    format: 'candlepin',
  })
  expect(marks).toEqual(['7-2 X 5/ 123', '7-2 X 5/ 123'])
})

describe('frames that a spreadsheet turned into dates', () => {
  const file = (total) => `${frameLabels},Total\n6-Apr,2-Jul,Sep-00,${times(7, () => '0-0')},${total}`

  test('are read back by the date order, or by the one order that fits the total', () => {
    expect(read(file(''), { dateOrder: 'mdy' }).marks[0]).toMatch(/^4\/ 72 9- /)
    expect(read(file(30)).marks[0]).toMatch(/^6\/ 27 9- /)
  })

  test('are rejected when either order would do', () => {
    expect(read(file('')).all[0].message).toMatch(/Frame 1: a spreadsheet turned it into the date “6-Apr”/)
  })
})

test('meanings given by hand replace those worked out', () => {
  const text = 'Kto,Ile\nAl,150'
  expect(() => read(text)).toThrow(/No column holds .* Kto, Ile/)
  expect(read(text, { sheets: [{ meanings: ['bowler', 'total'] }] }).brief).toEqual(['Al 150'])
})

test('the time and the lane are kept', () => {
  const [game] = read('Name,Date,Time,Lane,Score\nAl,2026-03-06,7:30 PM,12,150').all
  expect(game).toMatchObject({ minuteOfDay: 19 * 60 + 30, lane: 12 })
})
