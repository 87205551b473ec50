import { mount, unmount } from 'svelte'
import { systemTimeZone } from '../../../shared/time'
import { loadCentre } from '../../centre.svelte'
import { call, on } from '../../client.svelte'
import { floor } from '../../parts/floor/floor.svelte'
import { guardClosing } from '../../ui/forms/unsaved'
import { guardDoubleClicks } from '../../ui/input/double-clicks'
import { guardDoubleEnters } from '../../ui/input/double-enters'
import { startPage } from '../../ui/start-page'
import App from './App.svelte'
import Upgrading from './Upgrading.svelte'
import '../../ui/styles/base.css'

// Drawn any sooner, the page would be laid out twice: in a system font, and again in its own.
const loadFonts = (): Promise<unknown> =>
  Promise.allSettled([400, 600, 700].map((weight) => document.fonts.load(`${weight} 1em Inter`)))

let upgrading: ReturnType<typeof mount> | undefined
on('upgrading', () => (upgrading ??= mount(Upgrading, { target: document.body })))

guardDoubleClicks()
guardDoubleEnters()
guardClosing()
startPage(async () => {
  const loading = Promise.all([loadCentre(), floor.load(), loadFonts()])
  // The first use of a time zone is slow, and main has yet to answer.
  systemTimeZone()
  await loading
  if (upgrading) void unmount(upgrading)
  if (!floor.selected) throw new Error(floor.keys.remark?.text)
  mount(App, { target: document.body })
  await call('overhead.resume')
})
