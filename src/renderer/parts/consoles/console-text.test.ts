import { expect, test } from 'vitest'
import { deskWithConsoles } from '../../../main/features/consoles/consoles.testing'
import { newsOf } from './console-text'

test.each([
  ['pins', ['Pins stuck', 'Scores itself']],
  ['ball', ['Ball not returned', 'Scores itself']],
  ['other', [undefined, 'Something else']],
])('after a transfer, a call about %s shows on the old and the new tile as %j', async (reason, texts) => {
  const desk = await deskWithConsoles()
  await desk.open(1, ['Maria'])
  await (await desk.phoneOn(1)).send('callDesk', { reason })
  desk.wait(1)
  await desk.call('lanes.transfer', { from: 1, to: 2 })
  const [{ lanes }, { tiles }] = [await desk.call('consoles.floor'), await desk.call('floor.get')]
  expect(tiles.slice(0, 2).map((tile) => newsOf(lanes, tile, desk.clock.now())?.text)).toEqual(texts)
})
