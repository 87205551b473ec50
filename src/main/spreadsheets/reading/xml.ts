// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- the renderer’s type check reaches this file too
/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen'
import { UnusableFile } from './unusable'
import { unlessDamaged, type Zip } from './zip'

export type Attribute = (name: string) => string

/** Element names come without their namespace prefix. */
export interface XmlReader {
  open(element: string, attribute: Attribute): void
  text?(text: string): void
  close?(element: string): void
}

/** The parser holds all that it has not yet made sense of, so this is what bounds its memory. */
const maxBytesWithoutElement = 1024 * 1024

const localName = (name: string): string => name.slice(name.indexOf(':') + 1)

/** Reads one XML part of a workbook, and pauses after each piece so that the caller can hand on what it has. */
export function* readXml(zip: Zip, part: string, reader: XmlReader): Generator<void> {
  let unread = 0
  const parser = new Parser()
    .on('openTag', (name, attributes, decode) => {
      unread = 0
      reader.open(localName(name), (wanted) => {
        const all = attributes()
        const key = wanted.startsWith(':') ? Object.keys(all).find((each) => each.endsWith(wanted)) : wanted
        return decode(all[key ?? ''] ?? '')
      })
    })
    .on('text', (text, decode) => reader.text?.(decode(text)))
    .on('cdata', (text) => reader.text?.(text))
    .on('closeTag', (name) => reader.close?.(localName(name)))
  const decoder = new TextDecoder()
  for (const piece of zip.unpack(part)) {
    if (unread > maxBytesWithoutElement)
      throw new UnusableFile('too-large', 'A cell of the workbook is longer than the limit of 64 KB.')
    unread += piece.length
    unlessDamaged(() => parser.write(decoder.decode(piece, { stream: true })))
    yield
  }
  unlessDamaged(() => parser.end())
}

export function readWholeXml(zip: Zip, part: string, reader: XmlReader): void {
  for (const reading = readXml(zip, part, reader); !reading.next().done;);
}
