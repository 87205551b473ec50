import type { Format } from './formats'

/** Some of a deck's pins, as bits: pin 1 is the lowest. */
export type PinSet = number

export function pinSet(pinNumbers: readonly number[]): PinSet {
  return pinNumbers.reduce((set, pin) => set | (1 << (pin - 1)), 0)
}

export function pinNumbers(set: PinSet): number[] {
  const pins: number[] = []
  for (let pin = 1; set >> (pin - 1) > 0; pin++) if (set & (1 << (pin - 1))) pins.push(pin)
  return pins
}

export function allPins(format: Format): PinSet {
  return (1 << format.pinValues.length) - 1
}

export function valueOf(format: Format, set: PinSet): number {
  return format.pinValues.reduce((sum, value, bit) => (set & (1 << bit) ? sum + value : sum), 0)
}

export function subsetsOf(set: PinSet): PinSet[] {
  const subsets = [0]
  for (let subset = set; subset > 0; subset = (subset - 1) & set) subsets.push(subset)
  return subsets
}

const headPin = pinSet([1])
const columns = [[7], [4], [2, 8], [1, 5], [3, 9], [6], [10]].map(pinSet)
const sideBySide = [
  { pair: pinSet([2, 3]), ahead: pinSet([1]) },
  { pair: pinSet([4, 5]), ahead: pinSet([2]) },
  { pair: pinSet([5, 6]), ahead: pinSet([3]) },
  { pair: pinSet([7, 8]), ahead: pinSet([4]) },
  { pair: pinSet([8, 9]), ahead: pinSet([5]) },
  { pair: pinSet([9, 10]), ahead: pinSet([6]) },
]

/** Whether these pins, left on a ten-pin deck by a first ball, are a split. */
export function isSplit(leave: PinSet): boolean {
  if (leave & headPin) return false
  const occupied = columns.map((column) => (leave & column) !== 0)
  const hasGap = occupied.slice(occupied.indexOf(true), occupied.lastIndexOf(true)).includes(false)
  return hasGap || sideBySide.some(({ pair, ahead }) => (leave & pair) === pair && !(leave & ahead))
}
