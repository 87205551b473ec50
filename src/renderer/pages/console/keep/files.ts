import type { KeptSheet } from '../../../../main/features/consoles'
import { paginate } from '../../../ui/fitting/paginate'
import { blocksOf, margin, pageWidth, type Block, type Box, type Words } from './drawing'
import { pdfOf, type PdfPage } from './pdf'

const pageHeight = 1414
const logoHeight = 84
/** An iPhone draws nothing on a larger canvas. */
const mostPixels = 16_000_000

function drawBox(pen: CanvasRenderingContext2D, { x, y, width, height, fill, shape }: Box): void {
  pen.beginPath()
  if (shape === 'round')
    pen.arc(x + width / 2, y + height / 2, Math.min(width, height) / 2 - 2, 0, 2 * Math.PI)
  else pen.rect(x, y, width, height)
  pen.fillStyle = fill ?? 'transparent'
  pen.fill()
  if (shape) pen.stroke()
}

function drawWords(
  pen: CanvasRenderingContext2D,
  { text, x, y, size, maxWidth, align, colour, isBold }: Words,
): void {
  const setSize = (px: number): void => void (pen.font = `${isBold ? 700 : 400} ${px}px Inter, sans-serif`)
  setSize(size)
  setSize(size * Math.max(0.6, Math.min(1, maxWidth / pen.measureText(text).width)))
  Object.assign(pen, { textAlign: align, textBaseline: 'middle', fillStyle: colour })
  pen.fillText(text, x, y, maxWidth)
}

const logoWidthOf = (logo: HTMLImageElement | null): number =>
  logo ? (logo.width * logoHeight) / logo.height : 0

/** The blocks one under another, and their words as they then lie. */
function draw(blocks: readonly Block[], logo: HTMLImageElement | null, leastHeight = 0) {
  const height = Math.max(
    leastHeight,
    blocks.reduce((sum, block) => sum + block.height, 2 * margin),
  )
  const scale = Math.min(2, Math.sqrt(mostPixels / (pageWidth * height)))
  const canvas = Object.assign(document.createElement('canvas'), {
    width: pageWidth * scale,
    height: height * scale,
  })
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('This browser cannot draw')
  pen.scale(scale, scale)
  pen.strokeStyle = '#586171'
  drawBox(pen, { x: 0, y: 0, width: pageWidth, height, fill: '#fff' })
  if (logo) pen.drawImage(logo, pageWidth - margin - logoWidthOf(logo), margin, logoWidthOf(logo), logoHeight)
  let top = margin
  const words = blocks.flatMap((block) => {
    const lowered = <Shape extends { y: number }>(shape: Shape): Shape => ({ ...shape, y: shape.y + top })
    for (const box of block.boxes) drawBox(pen, lowered(box))
    const placed = block.words.map(lowered)
    top += block.height
    return placed
  })
  for (const each of words) drawWords(pen, each)
  return { canvas, words, height }
}

const blobOf = (canvas: HTMLCanvasElement, type: string): Promise<Blob> =>
  new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(type))), type, 0.9),
  )

/** The sheet as one picture, and as a PDF. */
export async function filesOf(
  sheet: KeptSheet,
  logoUrl: string | null,
): Promise<{ picture: Blob; pdf: Blob }> {
  const logo = logoUrl ? Object.assign(new Image(), { src: logoUrl }) : null
  const text = JSON.stringify(sheet)
  await Promise.allSettled([
    logo?.decode(),
    ...[400, 700].map((weight) => document.fonts.load(`${weight} 1em Inter`, text)),
  ])
  const shown = logo?.width ? logo : null
  const blocks = blocksOf(sheet, logoWidthOf(shown))
  const pages: PdfPage[] = []
  const measured = blocks.map(({ height }) => ({ heightPx: height, startsPage: false }))
  for (const indexes of paginate(measured, pageHeight - 2 * margin)) {
    const own = blocks.filter((_, index) => indexes.includes(index))
    const { canvas, words, height } = draw(own, pages.length === 0 ? shown : null, pageHeight)
    const jpeg = new Uint8Array(await (await blobOf(canvas, 'image/jpeg')).arrayBuffer())
    pages.push({ jpeg, words, height, width: pageWidth, widthPx: canvas.width, heightPx: canvas.height })
  }
  return { picture: await blobOf(draw(blocks, shown).canvas, 'image/png'), pdf: pdfOf(pages) }
}
