import { testDesk } from '../../desk.testing'
import { decodeLine, formats, parseMarks, printMarks, scoreLine } from '../../scoring'

/** A test desk with lane 1 open, and an attendant's short ways of working it. */
export async function deskWithLane(names = ['Maria', 'Dev'], options = {}) {
  const desk = testDesk()
  const open = (names, options = {}) =>
    desk.call('floor.open', { bowlers: names.map((name) => ({ name })), ...options })
  await open(names, options)

  const row = (name) =>
    desk.rows(`SELECT lines.* FROM lines JOIN names ON names.id = nameId WHERE text = '${name}'`).at(-1)
  const view = async (lane = 1) => (await desk.call('floor.lanes', [lane]))[0]

  return {
    ...desk,
    open,
    row,
    view,
    idOf: (name) => row(name).id,
    up: async (lane = 1) => (await view(lane)).sheet.up?.name ?? null,

    /** The bowler's latest line, as it is on disk. */
    marks(name) {
      const { format, balls } = row(name)
      return printMarks(formats[format], scoreLine(formats[format], decodeLine(balls)))
    },

    async bowl(marks, lane = 1) {
      for (const entry of parseMarks(formats.tenpin, marks.replaceAll(' ', '')))
        await desk.call('lanes.ball', { lane, entry })
    },

    refusal: async (name, input) => (await desk.answer(name, input)).message,
  }
}
