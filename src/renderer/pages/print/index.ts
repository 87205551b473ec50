import { mount } from 'svelte'
import { centre } from '../../centre.svelte'
import { call } from '../../client.svelte'
import { loadSheet, type SheetDocument } from '../../sheets/kinds'
import type { PageSize } from '../../sheets/paper'
import '../../ui/styles/base.css'

/** The hidden print window: lays out the document that was previewed, and says when it is ready. */
async function layOut(): Promise<void> {
  const answer = await call('printing.document')
  if (!answer.ok) throw new Error(answer.message)
  const sheet = answer.value as unknown as SheetDocument
  const Sheet = await loadSheet(sheet.kind)
  centre.timeZone = sheet.paper.timeZone
  document.title = sheet.title
  const { widthMm, heightMm } = await new Promise<PageSize>((onready) => {
    mount(Sheet, { target: document.body, props: { data: sheet.data, paper: { ...sheet.paper, onready } } })
  })
  const pageRule = new CSSStyleSheet()
  pageRule.replaceSync(`@page { size: ${widthMm}mm ${heightMm}mm; margin: 0 } body { background: none }`)
  document.adoptedStyleSheets = [pageRule]
}

layOut().then(
  () => call('printing.ready', {}),
  (error: unknown) => call('printing.ready', { error: String(error) }),
)
