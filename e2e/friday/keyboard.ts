import { expectMarks, expectTotals, tile } from '../attendant'
import { expect, type Desk } from '../support'
import { dollars, runningTotals } from './arithmetic'
import { friday } from './before'

const screenKeys = { Lanes: 1, Bookings: 2, Paper: 3, Leagues: 6, Day: 7, Till: 8 }
const methodKeys = { cash: 'c', card: 'd', other: 'o' }

/** The keys for frames `from` to `to` of a game, in the order in which its bowlers throw. */
export const ballsOf = (game: Record<string, string>, from = 1, to = 10) =>
  Array.from({ length: to - from + 1 }, (_, step) =>
    Object.values(game)
      .map((marks) => marks.split(' ')[from + step - 1])
      .join(''),
  ).join('')

/** What an attendant with no mouse does again and again. The page is read each time: a crash replaces it. */
export function atTheKeyboard(desk: Desk) {
  const type = (keys: string) => desk.page.keyboard.type(keys)
  const dialog = (name?: string | RegExp) => desk.page.getByRole('dialog', { name })
  const billRow = (name: RegExp) =>
    desk.page.getByRole('table', { name: 'Bill', exact: true }).getByRole('row', { name })

  async function press(...keys: string[]) {
    for (const key of keys) await desk.page.keyboard.press(key)
  }

  /** Sets the clock. The small hours are Saturday's. */
  const at = (time: string) => desk.setClock(`${time < '04' ? '2026-03-07' : friday}T${time}`)

  async function tabTo(target) {
    await expect(target).toBeVisible()
    const isFocused = () => target.evaluate((element) => element === document.activeElement)
    for (let presses = 0; presses < 60 && !(await isFocused()); presses++) await press('Tab')
    await expect(target).toBeFocused()
  }

  async function pressButton(name: string) {
    await tabTo(desk.page.getByRole('button', { name }))
    await press('Enter')
  }

  /** Tabs from field to field of a dialog, typing in each. */
  async function fillIn(fields: Record<string, string | number>) {
    for (const [label, text] of Object.entries(fields)) {
      await tabTo(dialog().getByLabel(label, { exact: true }))
      await type(String(text))
    }
  }

  async function goTo(screen: keyof typeof screenKeys) {
    await press(`Alt+${screenKeys[screen]}`)
    await expect(desk.page.getByRole('button', { name: screen, exact: true })).toHaveAttribute(
      'aria-current',
      'page',
    )
  }

  async function goToLane(lane: number) {
    await type(`l${lane}\n`)
    await expect(tile(desk, lane)).toHaveAttribute('aria-current', 'true')
  }

  async function expectGame(game: Record<string, string>, within = desk.page) {
    for (const [name, marks] of Object.entries(game)) {
      await expectMarks(within, name, marks)
      await expectTotals(within, name, runningTotals(marks))
    }
  }

  async function bowl(game: Record<string, string>, fromFrame = 1) {
    await type(ballsOf(game, fromFrame))
    await expectGame(game)
  }

  /** In an open bill: checks what is due, and takes all of it. */
  async function settle(dueCents: number, method: keyof typeof methodKeys, handedOver = '') {
    await expect(billRow(/^Due/)).toHaveAccessibleName(`Due ${dollars(dueCents)}`)
    await type(`${handedOver}${methodKeys[method]}\n`)
    await expect(desk.page.getByText(`payment of ${dollars(dueCents)} recorded.`).last()).toBeVisible()
    await expect(dialog()).toBeHidden()
  }

  async function closeLane(lane: number) {
    await type('c')
    await expect(desk.page.getByRole('heading', { name: `Lane ${lane} is` })).toBeVisible()
  }

  /** On the Day screen: counts the drawer, which must hold the float and this much cash. */
  async function closeDay(floatCents: number, cashCents: number) {
    await expect(desk.page.getByRole('region', { name: 'Takings' })).toBeVisible()
    await type('c')
    await fillIn({ 'Cash counted': (floatCents + cashCents) / 100, Float: floatCents / 100 })
    await expect(dialog()).toContainText(
      `The drawer should hold ${dollars(floatCents + cashCents)}. It does.`,
    )
    await press('Enter')
    await expect(dialog()).toBeHidden()
    await expect(desk.page.getByText('The day is closed and backed up.').last()).toBeVisible()
  }

  return {
    type,
    press,
    dialog,
    billRow,
    at,
    tabTo,
    pressButton,
    fillIn,
    goTo,
    goToLane,
    expectGame,
    bowl,
    settle,
    closeLane,
    closeDay,
  }
}

/** Fails unless a printed sheet has each of these bowlers, followed by their ten running totals. */
export function expectOnPaper(text: string, ...games: Record<string, string>[]) {
  for (const [name, marks] of games.flatMap(Object.entries)) {
    expect(text).toMatch(new RegExp(`${name}[^]{0,200}?\\b${runningTotals(marks).join('\\s+')}\\b`))
  }
}
