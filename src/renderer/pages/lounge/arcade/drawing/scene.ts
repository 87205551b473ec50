import type { ArcadeLane, Pinfall, Point } from '../../../../../main/features/lounge'

/** Inches: across the lane, along it from the head pin, and up from it. */
export type Vector = readonly [x: number, y: number, z: number]

export interface PinPose {
  readonly centre: Vector
  /** One inch along the pin, from its base toward its head. */
  readonly axis: Vector
}

/** One moment on the lane. */
export interface Scene {
  readonly lane: ArcadeLane
  /** The camera: 0 behind the bowler, 1 up at the pins. */
  readonly zoom: number
  readonly ball: Vector
  readonly pins: readonly PinPose[]
  readonly isAiming: boolean
}

export const pinHeight = 15
const releaseY = -200
export const rollMs = 1150
/** Pins fall in slow motion. */
const sampleMs = 44

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share
const clamp = (share: number): number => Math.max(0, Math.min(1, share))
const ease = (share: number): number => clamp(share) ** 2 * (3 - 2 * clamp(share))

/** How far something at `y` has dropped into the pit. */
const drop = (lane: ArcadeLane, y: number): number => Math.max(0, y - lane.pitStart + 2) ** 2 / 12

export const standingPin = ([x, y]: Point): PinPose => ({ centre: [x, y, pinHeight / 2], axis: [0, 0, 1] })

function along(path: readonly Point[], sample: number): Point {
  const [x, y] = path[Math.min(Math.floor(sample), path.length - 1)] ?? [0, 0]
  const [nextX, nextY] = path[Math.floor(sample) + 1] ?? [x, y]
  return [mix(x, nextX, sample % 1), mix(y, nextY, sample % 1)]
}

/** Where the sweep has got to. It sets off from the left at an even pace. */
export function sweepX(lane: ArcadeLane, sweepMs: number, elapsedMs: number): number {
  return lane.sweepReach * (1 - 2 * Math.abs(((elapsedMs / sweepMs) % 2) - 1))
}

/** `zoom` lets the camera come back from the last ball. */
export function aimingScene(lane: ArcadeLane, standing: readonly number[], x: number, zoom: number): Scene {
  const pins = lane.spots.filter((_, index) => standing.includes(index + 1)).map(standingPin)
  return { lane, zoom: ease(zoom), ball: [x, releaseY, lane.ballRadius], pins, isAiming: true }
}

/** Main says where a pin slides. How it leaps and spins on the way is only for show. */
function pinPose(
  lane: ArcadeLane,
  { pin, struckAt, path }: Pinfall['pins'][number],
  sample: number,
): PinPose {
  const [x, y] = along(path, sample)
  if (struckAt === null || sample <= struckAt) return standingPin([x, y])
  const age = sample - struckAt
  const [fromX, fromY] = along(path, 0)
  const [toX, toY] = along(path, struckAt + 2)
  const force = clamp(Math.hypot(toX - fromX, toY - fromY) / 7)
  const tilt = (Math.PI / 2) * clamp(age / mix(9, 4, force))
  const spin = (pin % 2 ? 1 : -1) * mix(1, 6, force) * (1 - Math.exp(-age / 9))
  const heading = Math.atan2(toX - fromX, toY - fromY) + spin
  const leap = force * (4 + (pin % 4) * 2) * Math.sin(Math.PI * clamp(age / 10))
  return {
    centre: [x, y, mix(2.4, pinHeight / 2, Math.cos(tilt)) + leap - drop(lane, y)],
    axis: [Math.sin(tilt) * Math.sin(heading), Math.sin(tilt) * Math.cos(heading), Math.cos(tilt)],
  }
}

/** When each pin is hit, in milliseconds from the release. */
export const hitTimes = ({ pins }: Pinfall): number[] =>
  pins.flatMap(({ struckAt }) => (struckAt === null ? [] : rollMs + struckAt * sampleMs))

/** When the last pin that falls is down, or the ball has passed them all. */
export const settledMs = (pinfall: Pinfall): number => Math.max(rollMs + 150, ...hitTimes(pinfall)) + 350

export function shotScene(lane: ArcadeLane, pinfall: Pinfall, releaseX: number, elapsedMs: number): Scene {
  const rolled = clamp(elapsedMs / rollMs)
  const sample = Math.max(0, elapsedMs - rollMs) / sampleMs
  const [deckX, deckY] = along(pinfall.ball, sample)
  const veer = pinfall.isGutter ? ease(rolled * 4) : rolled
  const y = mix(releaseY, deckY, rolled)
  const z = lane.ballRadius - (pinfall.isGutter ? 2 * veer : 0) - drop(lane, y)
  const pins = pinfall.pins.map((pin) => pinPose(lane, pin, sample))
  return {
    lane,
    zoom: ease(rolled * 0.9 + sample / 30),
    ball: [mix(releaseX, deckX, veer), y, z],
    pins,
    isAiming: false,
  }
}

/** The moment after the ball has hit. */
export const posterScene = (lane: ArcadeLane, pinfall: Pinfall): Scene =>
  shotScene(lane, pinfall, lane.pocket, rollMs + 4.5 * sampleMs)
