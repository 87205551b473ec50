import { withFiles, writeWholeFile } from '../../store'

/** Small pieces of text as fewer, larger blocks of UTF-8. */
export function* inBlocks(pieces: Iterable<string>): Generator<Uint8Array> {
  let text = ''
  for (const piece of pieces) {
    text += piece
    if (text.length < 64 * 1024) continue
    yield Buffer.from(text)
    text = ''
  }
  yield Buffer.from(text)
}

/** Writes the whole file, or leaves whatever had that name as it was. */
export const writeWhole = (path: string, blocks: Iterable<Uint8Array>): void =>
  withFiles('file-not-saved', 'The file could not be saved', () => writeWholeFile(path, blocks))
