import { countsPins, type Format } from './formats'
import type { LineScore } from './line'

/** The counts behind a bowler's statistics. They add up across lines. */
export interface Tally {
  /** First balls at a new rack, fill balls included and given strikes left out. */
  firstBalls: number
  firstBallPins: number
  strikes: number
  /** Leaves at which a second ball was thrown. */
  spareTries: number
  spares: number
  singlePinTries: number
  singlePins: number
  splitTries: number
  splitsMade: number
  /** 1 for a complete game with a strike or spare in every frame. */
  clean: number
}

export function tally(format: Format, score: LineScore): Tally {
  const counts: Tally = {
    firstBalls: 0,
    firstBallPins: 0,
    strikes: 0,
    spareTries: 0,
    spares: 0,
    singlePinTries: 0,
    singlePins: 0,
    splitTries: 0,
    splitsMade: 0,
    clean: score.complete ? 1 : 0,
  }
  for (const { deliveries } of score.frames) {
    let isMarked = false
    let facesSplit = false
    for (const { ball, rack, clearance } of deliveries) {
      isMarked ||= clearance === 'strike' || clearance === 'spare'
      if (rack.attempt === 0 && !rack.given) {
        counts.firstBalls++
        counts.firstBallPins += ball.pins
        if (clearance) counts.strikes++
      } else if (rack.attempt === 1) {
        const made = clearance ? 1 : 0
        counts.spareTries++
        counts.spares += made
        if (countsPins(format) ? rack.standing === 1 : rack.leaves?.every(isOnePin)) {
          counts.singlePinTries++
          counts.singlePins += made
        }
        if (facesSplit) {
          counts.splitTries++
          counts.splitsMade += made
        }
      }
      facesSplit = ball.split === true
    }
    if (!isMarked) counts.clean = 0
  }
  return counts
}

const isOnePin = (leave: number): boolean => (leave & (leave - 1)) === 0
