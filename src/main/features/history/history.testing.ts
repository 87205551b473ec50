import { testDesk } from '../../desk.testing'
import { formats, randomLine, seededRandom } from '../../scoring'
import { nameId, scoreColumns } from '../lanes'

/** A test desk on which whole visits can be bowled through the lanes' own calls. */
export function deskWithHistory(options?) {
  const desk = testDesk(options)

  /** Each bowler is `{ name, regularId, games }`, and a game is its marks or only its total. Gives the sheet number. */
  async function visit(day, bowlers, options = {}) {
    const visitId = await desk.call('lanes.newSheet', {
      day,
      lane: 1,
      games: Math.max(1, ...bowlers.map(({ games }) => games.length)),
      bowlers,
      ...options,
    })
    const [{ games }] = (await desk.call('lanes.visit', { visitId })).squads
    for (const [place, bowler] of bowlers.entries()) {
      for (const [index, game] of bowler.games.entries()) {
        const lineId = games[index].lines[place].id
        if (typeof game === 'number') await desk.call('lanes.typeTotal', { lineId, total: game })
        else for (const mark of game.match(/\(\d\)|\S/g)) await desk.call('lanes.typeMark', { lineId, mark })
      }
    }
    return visitId
  }

  return {
    ...desk,
    visit,
    refusal: async (name, input) => (await desk.answer(name, input)).message,
    lineIds: (visitId) =>
      desk.rows(`SELECT id FROM lines WHERE visitId = ${visitId} ORDER BY id`).map(({ id }) => id),
  }
}

const firstNames =
  'Maria Dev Zoë Sam Linh Pat José Hana Omar Greta Tomasz Ada Søren Ben Cleo Eli Fay Gus'.split(' ')
const syllables = 'ka lo mi ne ru sa to vi ber dan fel gor han jus lin mor pel ros tan wik'.split(' ')

const madeUpName = (index) =>
  `${firstNames[index % firstNames.length]} ${[
    ...Math.floor(index / firstNames.length)
      .toString(20)
      .padStart(3, '0'),
  ]
    .map((digit) => syllables[parseInt(digit, 20)])
    .join('')}`

/**
 * Writes a seeded history straight into the tables: parties of every size, some imported, deleted,
 * blank or unfinished lines, and regular 1 with `regularGames` games. Its last day is 2026-03-01.
 */
export function fillHistory(store, { lines, names, days, regularGames = 0, seed = 1 }) {
  const random = seededRandom(seed)
  const upTo = (limit) => Math.floor(random() * limit)
  const insert = (table, row) =>
    Number(
      store.run(
        `INSERT INTO ${table} (${Object.keys(row)}) VALUES (${Object.keys(row).map(() => '?')})`,
        ...Object.values(row),
      ).lastInsertRowid,
    )
  const scores = (format) =>
    Array.from({ length: 200 }, (_, index) =>
      scoreColumns(formats[format], randomLine(formats[format], random(), random, index < 6 ? index : 10)),
    )
  const bowled = { tenpin: scores('tenpin'), notap9: scores('notap9'), candlepin: scores('candlepin') }

  store.transaction(() => {
    const nameIds = Array.from({ length: names }, (_, index) => nameId(store, madeUpName(index)))
    const regularId = insert('regulars', { nameId: nameIds[0] })
    const imports = ['published', 'published', 'undone'].map((state) => insert('imports', { state }))
    let [written, own] = [0, 0]
    while (written < lines) {
      const daysAgo = Math.floor((1 - written / lines) * days)
      const format = random() < 0.9 ? 'tenpin' : random() < 0.8 ? 'notap9' : 'candlepin'
      const businessDay = new Date(Date.UTC(2026, 2, 1 - daysAgo)).toISOString().slice(0, 10)
      const addLine = (row) => {
        const hidden = Number(random() < 0.02)
        insert('lines', { format, businessDay, hidden, ...bowled[format][upTo(200)], ...row })
        written++
      }
      if (random() < 0.2) {
        addLine({ nameId: nameIds[upTo(names)], source: 'import', importId: imports[upTo(3)] })
        continue
      }
      const partyNameId = random() < 0.5 ? nameIds[upTo(names)] : null
      const scoring = random() < 0.1 ? 'paper' : 'live'
      const visitId = insert('visits', { partyNameId, format, scoring, framesPerTurn: 1, businessDay })
      const squadId = insert('squads', { visitId })
      const party = Array.from({ length: 1 + upTo(random() < 0.05 ? 12 : 6) }, () => ({
        nameId: nameIds[upTo(names)],
      }))
      const games = 1 + upTo(3)
      if (own < (regularGames * written) / lines) {
        party[0] = { nameId: nameIds[0], regularId }
        own += games
      }
      const place = { visitId, source: scoring, lane: 1 + upTo(24), minuteOfDay: (600 + upTo(900)) % 1440 }
      for (let number = 1; number <= games; number++) {
        const gameId = insert('games', { squadId, number })
        for (const [index, person] of party.entries()) {
          addLine({ ...place, ...person, gameId, bowlerNo: index + 1, position: index + 1 })
        }
      }
    }
  })
}
