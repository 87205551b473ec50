import { mount } from 'svelte'
import { loadCentre } from '../../centre.svelte'
import { call } from '../../client.svelte'
import { floor } from '../../parts/floor/floor.svelte'
import { guardDoubleClicks } from '../../ui/input/double-clicks'
import { startPage } from '../../ui/start-page'
import App from './App.svelte'
import '../../ui/styles/base.css'

// Drawn any sooner, the page would be laid out twice: in a system font, and again in its own.
const loadFonts = (): Promise<unknown> =>
  Promise.allSettled([400, 600, 700].map((weight) => document.fonts.load(`${weight} 1em Inter`)))

guardDoubleClicks()
startPage(async () => {
  await Promise.all([loadCentre(), floor.load(), loadFonts()])
  if (!floor.selected) throw new Error(floor.keys.remark?.text)
  mount(App, { target: document.body })
  await call('overhead.resume')
})
