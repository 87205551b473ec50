import { ballFor } from './entry'
import { countsPins, framesPerLine, type Format } from './formats'
import { readFrame } from './frame'
import { liveFrame, withFrame, type Line } from './line'
import { allPins, pinNumbers, pinSet } from './pins'
import type { Ball, Rack } from './rack'

/** A source of numbers from 0 up to 1, like `Math.random`. */
export type Random = () => number

/** The same numbers for the same seed: a Weyl sequence through a 32-bit mixer. */
export function seededRandom(seed: number): Random {
  let state = seed | 0
  return () => {
    state = (state + 0x9e3779b9) | 0
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad)
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97)
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32
  }
}

/** How often each pin of a ten-pin deck outlasts a first ball: the corners most, the head pin least. */
const stubbornness = [0.35, 0.7, 0.7, 0.9, 0.6, 0.95, 1.3, 0.6, 0.6, 1.6]

/** A believable ball from a bowler whose `skill` runs from 0, a first visit, to 1, a professional. */
function randomBall(format: Format, rack: Rack, skill: number, random: Random): Ball {
  const standing = rack.leaves?.[0] ?? allPins(format)
  const clears = random() < (rack.attempt === 0 ? 0.02 + 0.5 * skill ** 2 : 0.1 + 0.7 * skill)
  const staysUp = rack.attempt === 0 ? 0.42 - 0.27 * skill : 0.55
  const left = pinNumbers(standing).filter(
    (pin) => random() < staysUp * (countsPins(format) ? (stubbornness[pin - 1] ?? 1) : 1),
  )
  const lastPin = pinNumbers(standing).slice(-1)
  const ball = ballFor(format, rack, { standing: clears ? 0 : pinSet(left.length > 0 ? left : lastPin) })
  if (typeof ball === 'string') return { pins: 0 }
  // Real pins fall in clusters, so chance alone would leave far too many splits.
  return ball.split && random() < 0.93 ? randomBall(format, rack, skill, random) : ball
}

/** A believable line, bowled as far as `frames`. */
export function randomLine(format: Format, skill: number, random: Random, frames = framesPerLine): Line {
  let line: Line = []
  for (let index = 0; index < frames; index = liveFrame(format, line)) {
    const balls = line[index]?.balls ?? []
    const { next } = readFrame(format, index, balls)
    if (next) line = withFrame(format, line, index, [...balls, randomBall(format, next, skill, random)], true)
  }
  return line
}
