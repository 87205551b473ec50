import { expect, test } from 'vitest'
import { shownTurn } from './shown-turn'

test.each([
  ['stays when the other lane comes free', [1, 0], 4, 4],
  ['stays on a lane that was chosen, though it is ahead', [1, 0], 3, 3],
  ['follows the team once nobody is up on its lane', [1, null], 4, 3],
  ['starts with the bowler who is behind, on the even lane', [1, 0], 0, 4],
  ['starts with the bowler who is behind, on the odd lane', [1, 2], 0, 3],
  ['has no lane during the other team’s turn', [null, null], 4, undefined],
])('a phone’s keypad on lanes 3 and 4 %s', (_, frames, shownLane, lane) => {
  const turns = frames.map((frame, at) => ({ lane: 3 + at, target: frame === null ? null : { frame } }))
  expect(shownTurn(turns, shownLane)?.lane).toBe(lane)
})
