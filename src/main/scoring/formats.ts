export const formatIds = [
  'tenpin',
  'notap9',
  'notap8',
  '369',
  'world',
  'candlepin',
  'duckpin',
  'fivepin',
] as const

export type FormatId = (typeof formatIds)[number]

/** The rules of a game, as data. The engine reads these fields and never looks at `id`. */
export interface Format {
  readonly id: FormatId
  readonly name: string
  /** What each pin is worth, in pin-number order. */
  readonly pinValues: readonly number[]
  /** What a whole rack is worth: the sum of `pinValues`. */
  readonly rackValue: number
  readonly ballsPerFrame: 2 | 3
  /** `next-balls` also earns fill balls in the tenth; `current-frame` never waits for a ball. */
  readonly bonus: 'next-balls' | 'current-frame'
  /** The least that a first ball at a new rack must take to be a strike. */
  readonly strikeFrom: number
  /** Indexes of the frames that are given as strikes. */
  readonly givenFrames: readonly number[]
  /** With a penalty, a foul's pins count and this comes off the total. With none, it scores 0. */
  readonly foulPenalty: number
  /** Which tradition of marks its score sheet follows. */
  readonly sheet: 'tenpin' | 'candlepin' | 'fivepin'
}

export const framesPerLine = 10
export const lastFrame = framesPerLine - 1

const tenpin: Format = {
  id: 'tenpin',
  name: 'Ten-pin',
  pinValues: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
  rackValue: 10,
  ballsPerFrame: 2,
  bonus: 'next-balls',
  strikeFrom: 10,
  givenFrames: [],
  foulPenalty: 0,
  sheet: 'tenpin',
}

export const formats: Readonly<Record<FormatId, Format>> = {
  tenpin,
  notap9: { ...tenpin, id: 'notap9', name: '9-pin no-tap', strikeFrom: 9 },
  notap8: { ...tenpin, id: 'notap8', name: '8-pin no-tap', strikeFrom: 8 },
  '369': { ...tenpin, id: '369', name: '3-6-9', givenFrames: [2, 5, 8] },
  world: { ...tenpin, id: 'world', name: 'World Bowling', bonus: 'current-frame' },
  candlepin: { ...tenpin, id: 'candlepin', name: 'Candlepin', ballsPerFrame: 3, sheet: 'candlepin' },
  duckpin: { ...tenpin, id: 'duckpin', name: 'Duckpin', ballsPerFrame: 3 },
  fivepin: {
    ...tenpin,
    id: 'fivepin',
    name: 'Five-pin',
    pinValues: [2, 3, 5, 3, 2],
    rackValue: 15,
    ballsPerFrame: 3,
    strikeFrom: 15,
    foulPenalty: 15,
    sheet: 'fivepin',
  },
}

export function perfectScore(format: Format): number {
  return format.rackValue * 3 * framesPerLine
}

/** True when a count says how many pins fell, rather than what they were worth. */
export function countsPins(format: Format): boolean {
  return format.rackValue === format.pinValues.length
}

/** The most balls that a frame can hold, which is how many boxes it has on a sheet. */
export function boxesIn(format: Format, frameIndex: number): number {
  return frameIndex === lastFrame && format.bonus === 'next-balls' ? 3 : format.ballsPerFrame
}
