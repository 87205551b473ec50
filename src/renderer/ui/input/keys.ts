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

/**
 * A key press by name: `7`, `X`, `Enter`, `Ctrl Z`. Letters are upper case, and the number pad is
 * read by its physical keys, so that Caps Lock and Num Lock make no difference.
 */
export function keyName(
  event: Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey'>,
): string {
  const key = /^Numpad(\d)$/.exec(event.code)?.[1] ?? numberPad[event.code] ?? event.key
  const name = key.length === 1 ? key.toUpperCase() : key
  // AltGr, which some layouts need for a plain character, arrives as Ctrl with Alt.
  if (event.altKey) return event.ctrlKey ? name : `Alt ${name}`
  return event.ctrlKey || event.metaKey ? `Ctrl ${name}` : name
}
