// Prints a PDF's text line by line as it lies on the page, with a form feed after each page.
// It takes PDFium, since PDF.js ignores the ActualText in which Chromium writes tabular figures.
import { readFileSync } from 'node:fs'
import { init } from '@embedpdf/pdfium'

const wasmBinary = readFileSync(new URL(import.meta.resolve('@embedpdf/pdfium/pdfium.wasm')))
const pdf = await init({ wasmBinary })
const { malloc } = pdf.pdfium.wasmExports
const scratch = malloc(32)

/** Each word with its baseline, its two ends and its height. */
function wordsOf(text) {
  const words = []
  let word
  for (let index = 0; index < pdf.FPDFText_CountChars(text); index++) {
    const letter = String.fromCodePoint(pdf.FPDFText_GetUnicode(text, index))
    // The spaces that PDFium guesses at fall inside numbers too.
    if (pdf.FPDFText_IsGenerated(text, index) === 1) continue
    if (letter === ' ') {
      word = undefined
      continue
    }
    pdf.FPDFText_GetLooseCharBox(text, index, scratch)
    pdf.FPDFText_GetCharOrigin(text, index, scratch + 16, scratch + 24)
    const [left, top, right, bottom] = [0, 4, 8, 12].map((at) => pdf.pdfium.getValue(scratch + at, 'float'))
    const y = pdf.pdfium.getValue(scratch + 24, 'double')
    const height = top - bottom
    const near = Math.max(height, word?.height ?? 0) * 0.3
    const goesOn = word && Math.abs(y - word.y) < near && Math.abs(left - word.right) < near
    if (!goesOn) words.push((word = { text: '', left, y, height }))
    // PDFium marks a hyphen at the end of a line in this way.
    word.text += letter === '\x02' ? '-' : letter
    word.right = right
  }
  return words
}

/** Words share a line when their baselines are within 0.4 of the height of the taller. */
function linesOf(words) {
  const lines = []
  for (const word of words.toSorted((a, b) => b.y - a.y)) {
    const first = lines.at(-1)?.[0]
    if (first && first.y - word.y < Math.max(word.height, first.height) * 0.4) lines.at(-1).push(word)
    else lines.push([word])
  }
  return lines.map((line) =>
    line
      .sort((a, b) => a.left - b.left)
      .map(({ text }) => text)
      .join(' '),
  )
}

const bytes = readFileSync(process.argv[2])
const address = malloc(bytes.length)
pdf.pdfium.HEAPU8.set(bytes, address)
pdf.PDFiumExt_Init()
const document = pdf.FPDF_LoadMemDocument(address, bytes.length, '')
if (!document) throw new Error(`${process.argv[2]} is not a PDF`)
for (let number = 0; number < pdf.FPDF_GetPageCount(document); number++) {
  const text = pdf.FPDFText_LoadPage(pdf.FPDF_LoadPage(document, number))
  process.stdout.write(`${linesOf(wordsOf(text)).join('\n')}\n\f`)
}
