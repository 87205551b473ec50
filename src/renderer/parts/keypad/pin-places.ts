// Each pin's column (of 7) and row (of 4, from the back), in pin-number order.

export const tenPinPlaces = [
  [3, 3],
  [2, 2],
  [4, 2],
  [1, 1],
  [3, 1],
  [5, 1],
  [0, 0],
  [2, 0],
  [4, 0],
  [6, 0],
] as const

export const fivePinPlaces = [
  [0, 0],
  [1.5, 1.25],
  [3, 2.5],
  [4.5, 1.25],
  [6, 0],
] as const

export const fivePinNames = ['Left 2', 'Left 3', 'Head pin, 5', 'Right 3', 'Right 2'] as const
