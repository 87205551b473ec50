import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { decodeLine, formatIds, formats, liveFrame, objectionToLine, seededRandom } from '../../scoring'
import { deskWithLane } from './lanes.testing'
import { scoreColumns } from './records/rows'

const tables = ['visits', 'squads', 'stays', 'outages', 'games', 'lines']
const laneNumbers = [1, 2, 3]

/** The calls that an attendant might make next, each listed as often as it should be tried. */
function moves(random, { lines, stays, games }) {
  const open = stays.filter(({ toMs }) => toMs === null)
  const gamesInPlay = open.map((stay) => games.findLast(({ squadId }) => squadId === stay.squadId).id)
  const pick = (items) => items[Math.floor(random() * items.length)]
  const upTo = (limit) => Math.floor(random() * limit)
  const { lane } = pick(open)
  const line = pick(lines.filter(({ gameId }) => gamesInPlay.includes(gameId)))
  const lineId = line.id
  const place = { lineId, frame: upTo(Math.min(10, decodeLine(line.balls).length + 1)), position: upTo(2.5) }
  const entry = pick([
    { pins: 'X' },
    { pins: 'X' },
    { pins: '/' },
    { pins: '/' },
    { pins: upTo(11) },
    { pins: upTo(4) },
    { pins: 0, foul: true },
    { standing: upTo(32), foul: random() < 0.1 },
  ])
  const often = (times, ...move) => Array(times).fill(move)
  return pick([
    ...often(70, 'ball', { lane, entry }),
    ...often(10, 'fixBall', { ...place, entry }),
    ...often(6, 'undo', { lane: pick(laneNumbers) }),
    ...often(4, 'redo', { lane: pick(laneNumbers) }),
    ...often(3, 'choose', { lineId }),
    ...often(6, 'fixFrame', {
      lineId,
      frame: upTo(place.frame + 1),
      otherLineId: pick(lines.filter(({ gameId }) => gameId === line.gameId)).id,
    }),
    ['fixClear', place],
    ['fixSplit', place],
    ['split', { lane }],
    ['skip', { lane }],
    ['reorder', { lineId, by: pick([-1, 1]) }],
    ['editBowler', { lineId, name: `Name ${upTo(5)}`, format: pick([undefined, 'tenpin', 'notap9']) }],
    ['removeBowler', { lineId }],
    ['addBowlers', { lane, bowlers: [{ name: '' }], catchUp: random() < 0.5 }],
    ['moveBowler', { lineId, to: pick(laneNumbers) }],
    ['transfer', { from: lane, to: pick(laneNumbers) }],
    ['nextGame', { lane, confirmed: random() < 0.2 }],
  ])
}

test.each(formatIds)(
  'a random night of %s stores nothing impossible, and can all be undone',
  async (format) => {
    const random = seededRandom(formatIds.indexOf(format))
    const desk = await deskWithLane(['Maria', 'Dev'], { format })
    await desk.open(['Sam', 'Zoë'], { format })
    const reader = new Database(join(desk.dataDir, 'lanedesk.sqlite'), { readonly: true })
    onTestFinished(() => void reader.close())
    const selects = tables.map((table) => [table, reader.prepare(`SELECT * FROM ${table}`)])
    const snapshot = () => Object.fromEntries(selects.map(([table, select]) => [table, select.all()]))
    await desk.bowl('--')
    const made = new Set()

    let before = snapshot()
    for (let step = 0; step < 300; step++) {
      const [name, input] = moves(random, before)
      const answer = await desk.answer(`lanes.${name}`, input)
      if (step % 40 === 39) desk.restart()
      const after = snapshot()
      const about = `step ${step}: ${name} ${JSON.stringify(input)}`

      if (answer.ok) made.add(name)
      else expect(JSON.stringify(after), about).toBe(JSON.stringify(before))

      for (const line of after.lines) {
        const was = before.lines.find(({ id }) => id === line.id)
        if (was?.balls === line.balls && was.format === line.format) continue
        const frames = decodeLine(line.balls)
        expect(objectionToLine(formats[line.format], frames), about).toBeNull()
        expect(line, about).toMatchObject(scoreColumns(formats[line.format], frames))
        if (!name.startsWith('fix')) continue
        // A frame that is given to someone who is behind goes to the one that they have reached.
        const reached = liveFrame(formats[line.format], decodeLine(was.balls))
        const changed = line.id === input.otherLineId ? Math.min(input.frame, reached) : input.frame
        const others = (balls) =>
          decodeLine(balls).map((frame, index) => (index === changed ? null : frame.balls))
        // A corrected frame may bring the bowler to a given strike, so the line may grow.
        others(was.balls).forEach((balls, index) =>
          expect(others(line.balls)[index] ?? null, about).toEqual(balls),
        )
      }

      if (!/^(ball|fix|split|undo|redo)/.test(name)) {
        const thrown = ({ lines }) =>
          lines.filter(({ state }) => state !== 'blank').map(({ id, balls }) => [id, balls])
        expect(thrown(after), about).toEqual(thrown(before))
      }
      before = after
    }
    expect([...made]).toEqual(expect.arrayContaining(['ball', 'fixBall', 'fixFrame', 'undo', 'choose']))

    async function asFarAsItGoes(direction) {
      for (let moved = true; moved;) {
        moved = false
        for (const lane of laneNumbers) while ((await desk.answer(direction, { lane })).ok) moved = true
      }
      return snapshot()
    }
    const end = await asFarAsItGoes('lanes.redo')
    expect(Object.values(await asFarAsItGoes('lanes.undo')).flat()).toEqual([])
    expect(await asFarAsItGoes('lanes.redo')).toEqual(end)
  },
)
