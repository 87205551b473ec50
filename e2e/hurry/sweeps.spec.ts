import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { switchCentre, tile } from '../attendant'
import { expect, test } from '../support'
import { root } from '../support/hosts'
import { installHand } from './hand'
import { dialogs, elsewhere, steppers } from './places'

test.use({ autoStart: false })

test('every dialog has its place in the sweeps', { tag: '@hurry' }, () => {
  const renderer = join(root, 'src/renderer')
  const drawn = readdirSync(renderer, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.svelte'))
    .map((name) => ({
      file: name.replaceAll('\\', '/').replace(/\.svelte$/, ''),
      count: readFileSync(join(renderer, name), 'utf8').match(/<\/\w*Dialog>/g)?.length ?? 0,
    }))
  const rowsFor = (file) => dialogs.filter((place) => place.file === file).length
  const missing = drawn.filter(({ file, count }) => rowsFor(file) < count && !(file in elsewhere))
  expect(
    missing.map(({ file }) => file),
    'dialogs with no row in e2e/hurry/places.ts',
  ).toEqual([])
  const listed = [...dialogs.map(({ file }) => file), ...Object.keys(elsewhere)]
  expect(
    listed.filter((file) => !drawn.some((one) => one.file === file)),
    'rows with no file',
  ).toEqual([])
})

async function sweep(desk, move: 'doubleClicks' | 'typedAndLeft') {
  test.slow()
  await desk.setClock(new Date(2026, 2, 6, 19, 18))
  await desk.start()
  const { page } = desk
  await switchCentre(page, 'Look around a demo centre')
  await expect(tile(desk, 9)).toBeVisible({ timeout: 60_000 })
  const booking = { name: 'Hurried', day: '2026-03-06', startMinute: 3 * 60, minutes: 30, lanes: [1] }
  const { id: bookingId } = await desk.call('bookings.book', booking)
  await desk.call('billing.deposit', { bookingId, method: 'cash', amountCents: 1000 })

  await page.evaluate(installHand)
  const screens = await page.evaluate(() => window.hand.screens())
  expect(screens).toContainEqual(['Settings', 'Centre'])
  const places = [
    ...screens.map((path) => ({ path })),
    ...dialogs.map((place) => ({ ...place, isDialog: true })),
  ]
  const only = new RegExp(process.env.HURRY_ONLY ?? '', 'i')
  for (const { before, ...place } of places) {
    const name = place.file ?? place.path.join(' › ')
    if (before) {
      await page.evaluate(() => window.hand.letGo())
      await before(desk)
      await page.evaluate(installHand)
    }
    if (!only.test(name)) continue
    const found = await page
      .evaluate(([move, place, steppers]) => window.hand[move](place, steppers), [move, place, steppers])
      .catch(({ message }) => [message.split('\n')[0]])
    expect.soft(found, name).toEqual([])
  }
}

test(
  'a double click on any button but a stepper does no more than one click',
  { tag: ['@hurry', '@long'] },
  ({ desk }) => sweep(desk, 'doubleClicks'),
)

test('leaving with typed text loses nothing silently', { tag: ['@hurry', '@long'] }, ({ desk }) =>
  sweep(desk, 'typedAndLeft'),
)
