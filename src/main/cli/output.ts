/** Writes text of any length in large pieces, no faster than the stream takes them. */
export async function print(stream: NodeJS.WritableStream, pieces: Iterable<string>): Promise<void> {
  const write = (text: string): Promise<void> =>
    new Promise((resolve, reject) => stream.write(text, (error) => (error ? reject(error) : resolve())))
  let waiting = ''
  for (const piece of pieces) {
    waiting += piece
    if (waiting.length < 64 * 1024) continue
    await write(waiting)
    waiting = ''
  }
  await write(waiting)
}

/** A JSON array with an item a line, for the value of a top-level field. */
export function* jsonArray(items: Iterable<unknown>): Generator<string> {
  let before = '['
  for (const item of items) {
    yield `${before}\n    ${JSON.stringify(item)}`
    before = ','
  }
  yield before === '[' ? '[]' : '\n  ]'
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`
