/** Whether the key is going into a field, and so is no command. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLElement && target.matches('input, select, textarea')
}

const numberPad: Readonly<Record<string, string>> = {
  NumpadMultiply: '*',
  NumpadDivide: '/',
  NumpadSubtract: '-',
  NumpadAdd: '+',
}

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>

/** What a key means by its place, where the layout has put something else on it. */
function byPlace({ key, code, shiftKey, ctrlKey, altKey }: KeyPress): string | undefined {
  const [, row, sign] = /^(Numpad|Digit|Key)(.)$/.exec(code) ?? []
  if (row === 'Numpad') return sign
  // With Shift or AltGr the character is meant, as for the German / on 7.
  if (row === 'Digit') return shiftKey || (ctrlKey && altKey) || key === '*' ? undefined : sign
  // A Latin letter is taken as it is written, wherever the layout has it.
  if (row === 'Key') return /^[ -~]$/.test(key) ? undefined : sign
  return numberPad[code]
}

/**
 * A key press by name: `7`, `X`, `Enter`, `Ctrl Z`. Letters are upper case. Caps Lock and Num Lock make no
 * difference, the top row is digits on AZERTY too, and a Russian or Greek layout gives the Latin letters.
 */
export function keyName(event: KeyPress): string {
  const key = byPlace(event) ?? event.key
  const name = key.length === 1 ? key.toUpperCase() : key
  // AltGr, which some layouts need for a plain character, arrives as Ctrl with Alt.
  if (event.altKey) return event.ctrlKey ? name : `Alt ${name}`
  return event.ctrlKey || event.metaKey ? `Ctrl ${name}` : name
}
