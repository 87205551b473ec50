import type { KeptSheet } from '../../../../main/features/consoles'
import type { FrameView, GameView, LineView } from '../../../../main/features/lanes'

// The sheet that a phone saves, as shapes. The picture and the PDF are both made from these.

export const pageWidth = 1000
export const margin = 48

export interface Words {
  readonly text: string
  readonly x: number
  /** Of its middle. */
  readonly y: number
  readonly size: number
  readonly maxWidth: number
  readonly align: 'left' | 'center' | 'right'
  readonly colour: string
  readonly isBold: boolean
}

export interface Box {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  readonly fill?: string
  /** An outline, round for a split. */
  readonly shape?: 'square' | 'round'
}

/** A part of the sheet that is never cut by a page's end. Its shapes count from its own top. */
export interface Block {
  readonly height: number
  readonly boxes: readonly Box[]
  readonly words: readonly Words[]
}

const [ink, muted, red, tint] = ['#19202b', '#586171', '#b91c1c', '#f2f1ec']
const [nameWidth, totalWidth, rowHeight, boxHeight, bakerHeight] = [160, 84, 68, 28, 26]
const inner = pageWidth - 2 * margin

const words = (
  text: string | number,
  x: number,
  y: number,
  size: number,
  more: Partial<Words> = {},
): Words => ({
  text: String(text),
  x,
  y,
  size,
  maxWidth: inner,
  align: 'center',
  colour: ink,
  isBold: true,
  ...more,
})

const joined = (height: number, parts: readonly Omit<Block, 'height'>[]): Block => ({
  height,
  boxes: parts.flatMap(({ boxes }) => boxes),
  words: parts.flatMap(({ words }) => words),
})

/** Each frame's left edge and width. A frame with a third box is wider than those without. */
function columnsOf(frames: readonly FrameView[]): { x: number; width: number }[] {
  const unit = (inner - nameWidth - totalWidth) / frames.reduce((sum, { boxes }) => sum + boxes.length, 0)
  let x = margin + nameWidth
  return frames.map(({ boxes }) => ({
    x: (x += unit * boxes.length) - unit * boxes.length,
    width: unit * boxes.length,
  }))
}

function frameAt(frame: FrameView, { x, width }: { x: number; width: number }, y: number): Block {
  const each = width / frame.boxes.length
  const balls = frame.boxes.map((box, slot) => {
    const own = { x: x + slot * each, y, width: each, height: boxHeight }
    const style = { colour: box?.clearance ? red : ink, maxWidth: each - 3 }
    return {
      boxes: [
        ...(slot > 0 ? [{ ...own, shape: 'square' as const }] : []),
        ...(box?.split ? [{ ...own, shape: 'round' as const }] : []),
      ],
      words: box?.mark ? [words(box.mark, own.x + each / 2, y + boxHeight / 2, 17, style)] : [],
    }
  })
  const total = frame.settled && frame.total !== null ? [words(frame.total, x + width / 2, y + 48, 22)] : []
  return joined(rowHeight, [
    ...balls,
    { boxes: [{ x, y, width, height: rowHeight, shape: 'square' }], words: total },
  ])
}

/** A Baker line has a strip beneath it, that says who bowled each frame. */
const heightOf = ({ baker }: LineView): number => rowHeight + (baker ? bakerHeight : 0)

function lineAt(line: LineView, y: number): Block {
  const totalX = pageWidth - margin - totalWidth
  const columns = columnsOf(line.frames)
  const total = line.state === 'complete' ? line.total : `(${line.total})`
  const bowlers = columns.flatMap(({ x, width }, index) => {
    const { bowler } = line.frames[index] ?? {}
    const style = { colour: muted, maxWidth: width - 4 }
    return bowler ? words(bowler, x + width / 2, y + rowHeight + bakerHeight / 2, 14, style) : []
  })
  return joined(heightOf(line), [
    { boxes: [], words: bowlers },
    {
      boxes: [
        { x: margin, y, width: nameWidth, height: rowHeight, shape: 'square' },
        { x: totalX, y, width: totalWidth, height: rowHeight, shape: 'square', fill: tint },
      ],
      words: [
        words(line.name, margin + 12, y + rowHeight / 2, 22, { align: 'left', maxWidth: nameWidth - 22 }),
        words(total, totalX + totalWidth / 2, y + rowHeight / 2, 32, { maxWidth: totalWidth - 10 }),
      ],
    },
    ...line.frames.flatMap((frame, index) => (columns[index] ? frameAt(frame, columns[index], y) : [])),
  ])
}

function gameBlock({ number, lines }: GameView): Block {
  const top = 62
  const bowled = lines.filter(({ state }) => state !== 'blank')
  const heads = columnsOf(bowled[0]?.frames ?? []).map(({ x, width }, index) =>
    words(index + 1, x + width / 2, top - 14, 14, { colour: muted }),
  )
  const topOf = (index: number): number => bowled.slice(0, index).reduce((y, line) => y + heightOf(line), top)
  return joined(topOf(bowled.length) + 4, [
    { boxes: [], words: [words(`Game ${number}`, margin, top - 20, 24, { align: 'left' }), ...heads] },
    ...bowled.map((line, index) => lineAt(line, topOf(index))),
  ])
}

function seriesBlock(games: readonly GameView[]): Block {
  const lines = games.flatMap((game) => game.lines).filter(({ state }) => state !== 'blank')
  const people = [...new Map(lines.map((line) => [line.bowlerNo, line.name]))]
    .map(([bowlerNo, name]) => {
      const totals = lines.filter((line) => line.bowlerNo === bowlerNo).map(({ total }) => total)
      return { name, totals, sum: totals.reduce((sum, total) => sum + total, 0) }
    })
    .sort((a, b) => b.sum - a.sum)
  const rows = people.map(({ name, totals, sum }, index) => {
    const y = 84 + index * 38
    return {
      boxes: [{ x: margin, y: y + 18, width: inner, height: 1, fill: '#dad8d0' }],
      words: [
        words(name, margin, y, 20, { align: 'left', maxWidth: 300 }),
        words(totals.join(' + '), pageWidth - margin - 110, y, 20, {
          align: 'right',
          maxWidth: 480,
          colour: muted,
          isBold: false,
        }),
        words(sum, pageWidth - margin, y, 24, { align: 'right' }),
      ],
    }
  })
  return joined(70 + people.length * 38, [
    { boxes: [], words: [words('Series', margin, 44, 24, { align: 'left' })] },
    ...rows,
  ])
}

/** `logoWidth` is left free at the right of the heading. */
export function blocksOf(
  { centreName, title, subtitle, number, games }: KeptSheet,
  logoWidth: number,
): Block[] {
  const left = { align: 'left', maxWidth: inner - logoWidth - 20 } as const
  const heading: Block = {
    height: 108,
    boxes: [{ x: margin, y: 100, width: inner, height: 5, fill: ink }],
    words: [
      words(centreName, margin, 26, 46, left),
      words(`${title} · ${subtitle} · Sheet ${number}`, margin, 74, 19, {
        ...left,
        colour: muted,
        isBold: false,
      }),
    ],
  }
  return [heading, ...games.map(gameBlock), ...(games.length > 1 ? [seriesBlock(games)] : [])]
}
