// Prints a PDF's text line by line as it lies on the page, with a form feed after each page.
import { readFileSync } from 'node:fs'
import { getDocumentProxy } from 'unpdf'

/** Pieces of text share a line when their baselines are within half the height of the smaller. */
function linesOf(pieces) {
  const lines = []
  for (const piece of pieces.toSorted((a, b) => a.y - b.y)) {
    const first = lines.at(-1)?.[0]
    if (first && piece.y - first.y < Math.min(piece.height, first.height) / 2) lines.at(-1).push(piece)
    else lines.push([piece])
  }
  return lines.map((line) => line.sort((a, b) => a.x - b.x))
}

function spaced({ x, height, str }, index, line) {
  const gap = index === 0 ? 0 : x - line[index - 1].x - line[index - 1].width
  return (gap > height ? '  ' : gap > height / 8 ? ' ' : '') + str
}

const pdf = await getDocumentProxy(new Uint8Array(readFileSync(process.argv[2])), { verbosity: 0 })
for (let number = 1; number <= pdf.numPages; number++) {
  const page = await pdf.getPage(number)
  const viewport = page.getViewport({ scale: 1 })
  const pieces = (await page.getTextContent()).items
    .filter(({ str }) => str.trim())
    .map((item) => {
      const [x, y] = viewport.convertToViewportPoint(...item.transform.slice(4))
      return { ...item, x, y }
    })
  const lines = linesOf(pieces).map((line) => line.map(spaced).join(''))
  process.stdout.write(`${lines.join('\n')}\n\f`)
}
