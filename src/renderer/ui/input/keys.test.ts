import { expect, test } from 'vitest'
import { keyName } from './keys'

test.each([
  [{ key: 'x', code: 'KeyX' }, 'X'],
  [{ key: 'Home', code: 'Numpad7' }, '7'],
  [{ key: 'Insert', code: 'Numpad0' }, '0'],
  [{ key: '÷', code: 'NumpadDivide' }, '/'],
  [{ key: 'Home', code: 'Home' }, 'Home'],
  [{ key: 'z', code: 'KeyY', ctrlKey: true }, 'Ctrl Z'],
  [{ key: 'p', code: 'KeyP', metaKey: true }, 'Ctrl P'],
  [{ key: '1', code: 'Digit1', altKey: true }, 'Alt 1'],
  [{ key: '/', code: 'KeyQ', altKey: true, ctrlKey: true }, '/'],
  [{ key: '-', code: 'Digit6' }, '6'],
  [{ key: 'è', code: 'Digit7' }, '7'],
  [{ key: '7', code: 'Digit7', shiftKey: true }, '7'],
  [{ key: '/', code: 'Digit7', shiftKey: true }, '/'],
  [{ key: '*', code: 'Digit8', shiftKey: true }, '*'],
  [{ key: '-', code: 'Minus' }, '-'],
  [{ key: 'a', code: 'KeyQ' }, 'A'],
  [{ key: 'ч', code: 'KeyX' }, 'X'],
  [{ key: 'з', code: 'KeyP', ctrlKey: true }, 'Ctrl P'],
  [{ key: 'Process', code: 'KeyX' }, 'X'],
])('%j is %s', (event, name) => {
  expect(keyName(event)).toBe(name)
})
