import { expect, test } from 'vitest'
import { seededRandom } from '../../../scoring'
import { isRejected, UnusableFile } from '.'
import { read, readSheets, tabs } from './reading.testing'

// Known games, laid out in random mixes of the shapes that people use, with summaries around them.

const people = ['Al', 'Bo Lee', 'Cyrus', 'Di', 'Max', 'Zoë Ng', 'Pat O’Brien', 'Dev']
const days = ['2026-03-06', '2026-03-13', '2026-03-20', '2026-03-27']
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0)
const mean = (numbers) => sum(numbers) / numbers.length

const figures = [
  [['Total', 'Team total', 'Owls', 'Yhteensä', ''], sum],
  [['Average', 'Ave', 'Mean'], (numbers) => Math.floor(mean(numbers))],
  [['Avg', 'Keskiarvo'], (numbers) => mean(numbers).toFixed(1)],
  [['Best', 'High', 'Top'], (numbers) => Math.max(...numbers)],
  [['Low', 'Worst'], (numbers) => Math.min(...numbers)],
]

function season(seed) {
  const random = seededRandom(seed)
  const below = (count) => Math.floor(random() * count)
  const pick = (items) => items[below(items.length)]
  const maybe = (...items) => (random() < 0.5 ? items : [])
  const names = people
    .map((name) => [random(), name])
    .sort()
    .slice(0, 2 + below(3))
    .map(([, name]) => name)
  const dates = days.slice(0, 2 + below(3))
  const count = 2 + below(2)
  const level = pick([45, 110])
  const scores = new Map(
    dates.flatMap((date) =>
      names.map((name) => [name + date, Array.from({ length: count }, () => level + below(level))]),
    ),
  )
  const of = (name, date) => scores.get(name + date)
  const spell = pick([
    (date) => date,
    (date) => `${Number(date.slice(8))} Mar 2026`,
    (date) => `3/${date.slice(8)}/2026`,
  ])
  const known = pick([(n) => `Game ${n}`, (n) => `G${n}`, (n) => ['1st', '2nd', '3rd'][n - 1]])
  const numbered = (label) => Array.from({ length: count }, (_, at) => label(at + 1))
  const extras = [
    ...maybe([pick(['Total', 'Series']), sum]),
    ...maybe(['Avg', (games) => Math.floor(mean(games))]),
    ...maybe(['Hdcp', () => 40]),
  ]
  const labels = [...numbered(known), ...extras.map(([label]) => label)]
  const cells = (games) => [...games, ...extras.map(([, figure]) => figure(games))]
  const chosen = figures.flatMap(([words, figure]) => (random() < 0.3 ? [[pick(words), figure]] : []))
  const gap = maybe([])
  /** Rows that sum up these series, with so many blank cells before their label. */
  const footers = (series, indent = 0) => [
    ...gap,
    ...chosen.map(([label, figure]) => [
      ...Array(indent).fill(''),
      label,
      ...series[0].map((_, at) => figure(series.map((games) => games[at]))),
    ]),
  ]
  const nightOf = (date) => names.map((name) => of(name, date))
  const allOf = (name) => dates.flatMap((date) => of(name, date))
  const summary = [
    ['Name', 'Games', pick(['Total', 'Pins']), ...maybe('Average')],
    ...names.map((name) => [name, allOf(name).length, sum(allOf(name)), Math.floor(mean(allOf(name)))]),
  ].map((row, _, [header]) => row.slice(0, header.length))
  const standings = [
    ['Place', 'Name', 'Won', 'Lost', 'Points'],
    ...names.map((name, at) => [at + 1, name, 40 - at * 5, 20 + at * 5, 90 - at * 9]),
  ]
  const isOnce = random() < 0.5
  const blanks = labels.slice(1).map(() => '')

  const shapes = {
    'a series a row': () => ({
      Scores: [
        ['Date', 'Name', ...labels],
        ...dates.flatMap((date) => [
          ...names.map((name, at) => [isOnce && at ? '' : spell(date), name, ...cells(of(name, date))]),
          ...footers(nightOf(date), 1),
        ]),
      ],
    }),
    'a game a row, with absences': () => ({
      Scores: [
        ['Date', 'Bowler', 'Game', 'Score', 'Blind'],
        ...dates.flatMap((date) => [
          [spell(date), 'Quinn', 1, 140, 'yes'],
          ...names.flatMap((name) =>
            of(name, date).map((score, at) => [isOnce ? '' : spell(date), name, at + 1, score, '']),
          ),
        ]),
      ],
    }),
    'dates on rows of their own': () => ({
      Scores: [
        ...(isOnce ? [['Name', ...labels]] : []),
        ...dates.flatMap((date) => [
          [spell(date)],
          ...(isOnce ? [] : [['Name', ...labels]]),
          ...names.map((name) => [name, ...cells(of(name, date))]),
          ...footers(nightOf(date)),
        ]),
      ],
    }),
    'names on rows of their own': () => ({
      Scores: [
        ['Date', ...labels],
        ...names.flatMap((name) => [
          [name],
          ...dates.map((date) => [spell(date), ...cells(of(name, date))]),
          ...footers(dates.map((date) => of(name, date))),
        ]),
      ],
    }),
    'dates over series': () => ({
      Scores: [
        ['', ...dates.flatMap((date) => [spell(date), ...blanks])],
        ['Name', ...dates.flatMap(() => labels)],
        ...names.map((name) => [name, ...dates.flatMap((date) => cells(of(name, date)))]),
        ...footers(names.map((name) => dates.flatMap((date) => cells(of(name, date))))),
      ],
    }),
    'names over series': () => ({
      Scores: [
        ['', ...names.flatMap((name) => [name, ...blanks])],
        ['Date', ...names.flatMap(() => labels)],
        ...dates.map((date) => [spell(date), ...nightOf(date).flatMap(cells)]),
      ],
    }),
    'bowlers across': () => {
      const games = dates.flatMap((date) => numbered((n) => nightOf(date).map((each) => each[n - 1])))
      return {
        Scores: [
          ['Date', ...names, ...extras.map(([label]) => label)],
          ...games.map((row, at) => [
            isOnce && at % count ? '' : spell(dates[Math.floor(at / count)]),
            ...cells(row),
          ]),
          ...footers(games),
        ],
      }
    },
    'a tab a bowler': () =>
      Object.fromEntries(
        names.map((name) => [
          name,
          [
            ['Date', ...labels],
            ...dates.map((date) => [spell(date), ...cells(of(name, date))]),
            ...footers(dates.map((date) => of(name, date))),
          ],
        ]),
      ),
    'a tab a night, with unknown labels': () =>
      Object.fromEntries(
        dates.map((date) => [
          date,
          [
            ['Name', ...numbered((n) => `Erä ${'abc'[n - 1]}`), 'Total'],
            ...names.map((name) => [name, ...of(name, date), sum(of(name, date))]),
            ...footers(nightOf(date)),
          ],
        ]),
      ),
  }
  const shape = pick(Object.keys(shapes))
  const title = maybe([pick(['Friday league', 'Bowling scores 2026'])])
  const [above, under] = pick([
    [[], []],
    [[], [[], ...summary]],
    [[], [[], ...standings]],
    [[...summary, []], []],
  ])
  const sheets = [
    ...Object.entries(shapes[shape]()).map(([tab, rows]) => [tab, [...title, ...above, ...rows, ...under]]),
    ...maybe([pick(['Summary', 'Sheet9']), pick([summary, standings])]),
  ]
  const separator = pick([',', ';', '\t'])
  return {
    shape,
    sheets: Object.fromEntries(
      sheets.map(([tab, rows]) => [tab, rows.map((row) => row.join(separator)).join('\n')]),
    ),
    games: names
      .flatMap((name) => dates.flatMap((date) => of(name, date).map((score) => `${name} ${date} ${score}`)))
      .sort(),
  }
}

test('known games in any mix of shapes give exactly those games, or a refusal', () => {
  const runs = Number(process.env.LAYOUT_RUNS ?? 500)
  const readShapes = new Set()
  let refused = 0
  for (let seed = 1; seed <= runs; seed++) {
    const { shape, sheets, games } = season(seed)
    const texts = Object.values(sheets)
    let all
    try {
      ;({ all } = texts.length > 1 ? readSheets(tabs(sheets)) : read(texts[0]))
    } catch (error) {
      if (!(error instanceof UnusableFile)) throw error
      refused++
      continue
    }
    const found = all
      .filter((each) => !isRejected(each))
      .map(({ bowler, date, total }) => `${bowler} ${date} ${total}`)
    expect(found.sort(), `seed ${seed}, ${shape}:\n${texts.join('\n\n')}\n`).toEqual(games)
    readShapes.add(shape)
  }
  expect(readShapes.size).toBe(9)
  expect(refused).toBeLessThan(runs / 20)
})
