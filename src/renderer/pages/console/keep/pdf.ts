import type { Words } from './drawing'

export interface PdfPage {
  readonly jpeg: Uint8Array<ArrayBuffer>
  readonly widthPx: number
  readonly heightPx: number
  /** In the drawing's own units, as `words` are. */
  readonly width: number
  readonly height: number
  readonly words: readonly Words[]
}

const pageWidthPt = 595

/** Latin-1 as hex. The picture has every script; this is only what a search or a screen reader finds. */
const hexOf = (text: string): string =>
  [
    ...text
      .replace(/–/g, '-')
      .replace(/’/g, "'")
      .replace(/[^ -~\xa0-\xff]/gu, '?'),
  ]
    .map((letter) => letter.charCodeAt(0).toString(16))
    .join('')

function contentOf({ width, height, words }: PdfPage): string {
  const scale = pageWidthPt / width
  const unseen = words.map(({ text, x, y, size, align }) => {
    const left = x - text.length * size * { left: 0, center: 0.27, right: 0.54 }[align]
    return `BT 3 Tr /F ${size} Tf ${left.toFixed(1)} ${(height - y - size * 0.35).toFixed(1)} Td <${hexOf(text)}> Tj ET`
  })
  return [`${scale} 0 0 ${scale} 0 0 cm q ${width} 0 0 ${height} 0 0 cm /I Do Q`, ...unseen].join('\n')
}

/** Each page is one picture with unseen text over it. A library for this would outweigh the rest of the page. */
export function pdfOf(pages: readonly PdfPage[]): Blob {
  type Part = string | Uint8Array<ArrayBuffer>
  const stream = (entries: string, body: Part): Part[] => [
    `<<${entries}/Length ${body.length}>>\nstream\n`,
    body,
    '\nendstream',
  ]
  const idOf = (page: number): number => 4 + page * 3
  const objects: Part[][] = [
    ['<</Type/Catalog/Pages 2 0 R>>'],
    [`<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, page) => `${idOf(page)} 0 R`).join(' ')}]>>`],
    ['<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>'],
    ...pages.flatMap((page, index) => [
      [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${pageWidthPt} ${((pageWidthPt * page.height) / page.width).toFixed(2)}]`,
        `/Contents ${idOf(index) + 1} 0 R/Resources<</Font<</F 3 0 R>>/XObject<</I ${idOf(index) + 2} 0 R>>>>>>`,
      ],
      stream('', contentOf(page)),
      stream(
        `/Subtype/Image/Width ${page.widthPx}/Height ${page.heightPx}/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode`,
        page.jpeg,
      ),
    ]),
  ]

  const parts: Part[] = ['%PDF-1.4\n']
  const size = (): number => parts.reduce((sum, part) => sum + part.length, 0)
  const offsets = objects.map((object, index) => {
    const offset = size()
    parts.push(`${index + 1} 0 obj\n`, ...object, '\nendobj\n')
    return `${String(offset).padStart(10, '0')} 00000 n \n`
  })
  const count = objects.length + 1
  const table = `xref\n0 ${count}\n0000000000 65535 f \n${offsets.join('')}`
  parts.push(`${table}trailer\n<</Size ${count}/Root 1 0 R>>\nstartxref\n${size()}\n%%EOF\n`)
  return new Blob(parts, { type: 'application/pdf' })
}
