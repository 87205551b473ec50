const pieceLength = 64 * 1024

/** Writes text of any length in large pieces, no faster than the stream takes them. */
export async function print(stream: NodeJS.WritableStream, pieces: Iterable<string>): Promise<void> {
  const write = (text: string): Promise<void> =>
    new Promise((resolve, reject) => stream.write(text, (error) => (error ? reject(error) : resolve())))
  let waiting = ''
  for (const piece of pieces) {
    waiting += piece
    if (waiting.length < pieceLength) continue
    await write(waiting)
    waiting = ''
  }
  await write(waiting)
}

/** A JSON array with an item a line, for the value of a top-level field. */
export function* jsonArray<Item>(
  items: Iterable<Item>,
  asJson: (item: Item) => string = JSON.stringify,
): Generator<string> {
  let text = '['
  let comma = ''
  for (const item of items) {
    text += `${comma}\n    ${asJson(item)}`
    comma = ','
    if (text.length < pieceLength) continue
    yield text
    text = ''
  }
  yield `${text}${comma && '\n  '}]`
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`
