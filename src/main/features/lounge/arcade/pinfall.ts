import { pinNumbers, pinSet, type PinSet, type Random } from '../../../scoring'

/** Inches: `x` to the right of the lane's centre, and `y` beyond the head pin. */
export type Point = readonly [x: number, y: number]

/** The arcade's lane, in inches. The window draws from these same figures. */
export const lane = {
  halfWidth: 20.75,
  gutterWidth: 9.25,
  /** The sweep turns round this far from the centre, over the gutter. */
  sweepReach: 23,
  /** The middle of each pocket, to either side of the head pin. */
  pocket: 3.4,
  pitStart: 42,
  ballRadius: 4.25,
  /** Pins 1 to 10. */
  spots: [0, 1, 2, 3].flatMap((row) =>
    Array.from({ length: row + 1 }, (_, place): Point => [(place - row / 2) * 12, row * 10.39]),
  ),
}

export type ArcadeLane = typeof lane

// Seen from above, everything is a disc. The figures are tuned for play, and pinfall.test.ts holds them to it.
const pinRadius = 2.4
const ballMassInPins = 8.85
const bounce = 0.6
const wallBounce = 0.5
const pinDrag = 0.985
/** A falling pin sweeps a wider and wider circle. */
const fallen = { growth: 0.113, radius: 3.76 }
/** A ball near the middle hooks in toward the head pin. */
const hook = { within: 7, fullFrom: 3, slope: 0.06 }
/** A touch slower than this leaves a pin standing. The ball arrives at a speed of 1. */
const toppleSpeed = 0.03
/** The width of each kind of luck: inches, and then radians. */
const luck = { drift: 0.5, fallenRadius: 1.4, ballGlance: 0.12, pinGlance: 0.7 }

const startY = -8
const steps = 160
const stepsPerSample = 4

interface Body {
  x: number
  y: number
  vx: number
  vy: number
  radius: number
  readonly fullRadius: number
  readonly mass: number
  /** The step at which it began to move. */
  struckAt: number | null
  readonly path: Point[]
}

/** What a ball did, with paths sampled at even moments from just before the head pin. */
export interface Pinfall {
  readonly standing: PinSet
  readonly isGutter: boolean
  readonly ball: readonly Point[]
  /** Every pin that stood. `struckAt` counts in samples, and is null for one that still does. */
  readonly pins: readonly { pin: number; struckAt: number | null; path: readonly Point[] }[]
}

const isInPit = ({ y }: Body): boolean => y > lane.pitStart

function move(body: Body, isPin: boolean): void {
  if (body.struckAt === null) return
  body.x += body.vx
  body.y += body.vy
  if (!isPin) return
  body.vx *= pinDrag
  body.vy *= pinDrag
  body.radius = Math.min(body.fullRadius, body.radius + fallen.growth)
  const isAtWall = Math.abs(body.x) > lane.halfWidth + lane.gutterWidth - pinRadius
  if (isAtWall && body.x * body.vx > 0) body.vx *= -wallBounce
}

/** `glance` turns the line of contact. Returns whether they met. */
function collide(one: Body, other: Body, reach: number, glance: () => number): boolean {
  const [dx, dy] = [other.x - one.x, other.y - one.y]
  if (dx * dx + dy * dy > reach * reach || isInPit(one) || isInPit(other)) return false
  const angle = Math.atan2(dy, dx) + glance()
  const [nx, ny] = [Math.cos(angle), Math.sin(angle)]
  const closing = (one.vx - other.vx) * nx + (one.vy - other.vy) * ny
  if (closing < toppleSpeed) return false
  const impulse = ((1 + bounce) * closing) / (1 / one.mass + 1 / other.mass)
  one.vx -= (impulse * nx) / one.mass
  one.vy -= (impulse * ny) / one.mass
  other.vx += (impulse * nx) / other.mass
  other.vy += (impulse * ny) / other.mass
  return true
}

function bodyAt([x, y]: Point, radius: number, fullRadius: number, mass: number): Body {
  return { x, y, vx: 0, vy: 0, radius, fullRadius, mass, struckAt: null, path: [] }
}

/** Rolls a ball, released `releaseX` inches from the centre, at the pins that stand. */
export function roll(releaseX: number, standing: PinSet, random: Random): Pinfall {
  const within = (width: number): number => (random() - 0.5) * width
  const isGutter = Math.abs(releaseX) > lane.halfWidth
  const x = isGutter
    ? Math.sign(releaseX) * (lane.halfWidth + lane.gutterWidth / 2)
    : releaseX + within(luck.drift)
  const hooks = Math.abs(x) < hook.within ? Math.max(-1, Math.min(1, x / hook.fullFrom)) : 0
  const ball: Body = {
    ...bodyAt([x, startY], lane.ballRadius, lane.ballRadius, ballMassInPins),
    vx: -hooks * hook.slope,
    vy: 1,
    struckAt: 0,
  }
  const pins = lane.spots
    .map((spot, index) => ({
      ...bodyAt(spot, pinRadius, fallen.radius + within(luck.fallenRadius), 1),
      pin: index + 1,
    }))
    .filter(({ pin }) => pinNumbers(standing).includes(pin))
  const ballGlance = (): number => within(luck.ballGlance)
  const pinGlance = (): number => within(luck.pinGlance)

  for (let step = 0; step <= steps; step++) {
    for (const body of [ball, ...pins]) {
      if (step % stepsPerSample === 0) body.path.push([body.x, body.y])
      move(body, body !== ball)
    }
    if (isGutter) continue
    for (const pin of pins) {
      if (collide(ball, pin, ball.radius + pinRadius, ballGlance)) pin.struckAt ??= step
      for (const other of pins) {
        const areStill = pin.struckAt === null && other.struckAt === null
        if (other.pin <= pin.pin || areStill || !collide(pin, other, pin.radius + other.radius, pinGlance))
          continue
        pin.struckAt ??= step
        other.struckAt ??= step
      }
    }
  }

  return {
    standing: pinSet(pins.flatMap(({ pin, struckAt }) => (struckAt === null ? pin : []))),
    isGutter,
    ball: ball.path,
    pins: pins.map(({ pin, struckAt, path }) => ({
      pin,
      path,
      struckAt: struckAt && struckAt / stepsPerSample,
    })),
  }
}
