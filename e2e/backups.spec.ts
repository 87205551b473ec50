import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expectMarks, openLane, setUp, tile } from './attendant'
import { expect, expectAccessible, lanedesk, test } from './support'

const historyOf = ({ dataDir }) => join(dataDir, 'lanedesk.sqlite')
const button = (within, name) => within.getByRole('button', { name })

async function bowl(desk, keys, marks) {
  await desk.page.keyboard.type(keys)
  await expectMarks(desk.page, 'Maria', marks)
}

async function startAGame(desk) {
  await setUp(desk)
  await openLane(desk, 'Maria')
  await bowl(desk, '72', '72')
  // Backups are named and ordered by their time, and the day's own may have been made by now.
  await desk.letPass(1000)
}

async function showBackups({ page }) {
  await page.getByRole('navigation').getByText('Settings').click()
  await button(page.getByRole('navigation', { name: 'Settings' }), 'Backups').click()
}

async function confirmRestore(desk, saying) {
  const { page } = desk
  await desk.letPass(1000)
  await expect(page.getByRole('dialog')).toContainText(saying)
  await expectAccessible(page)
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')])
  await expect(page.getByText('The backup is restored')).toBeVisible()
}

test('backs up to a USB stick, restores, reverses the restore, and misses the stick', async ({ desk }) => {
  const { page } = desk
  const restoreFrom = (reason) => button(page.getByRole('row', { name: reason }).first(), 'Restore').click()
  const stick = join(desk.scratchDir, 'stick')
  mkdirSync(stick)
  await startAGame(desk)
  await showBackups(desk)
  desk.openNextFile(stick)
  await button(page, 'Choose a folder').click()
  await expect(page.getByRole('region', { name: 'Second folder' })).toContainText('Up to date')
  expect(readdirSync(stick)).not.toEqual([])
  await expectAccessible(page)

  await desk.call('lanes.ball', { lane: 1, entry: { pins: 10 } })
  await restoreFrom('On request')
  await confirmRestore(desk, 'Later balls and corrections in 1 game')
  await expectMarks(page, 'Maria', '72')

  await showBackups(desk)
  await restoreFrom('Before a restore')
  await confirmRestore(desk, 'Maple Lanes')
  await expectMarks(page, 'Maria', '72 X')

  renameSync(stick, `${stick}-unplugged`)
  await desk.restart()
  const warning = desk.page.getByRole('complementary', { name: 'Backup warning' })
  await expect(warning).toContainText(`could not be copied to ${stick}`)
  await bowl(desk, '81', '72 X 81')
  renameSync(`${stick}-unplugged`, stick)
  await button(warning, 'Try again').click()
  await expect(warning).toBeHidden()
})

test('a damaged history opens the recovery screen, and a new PC restores from its first-run form', async ({
  desk,
}) => {
  await startAGame(desk)
  await desk.call('backups.backUpNow')
  const copy = join(desk.scratchDir, 'copy.sqlite')
  expect(lanedesk(desk, 'backup', copy).status).toBe(0)
  expect(lanedesk(desk, 'restore', copy)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('The desk is open'),
  })
  await desk.quit()

  writeFileSync(historyOf(desk), 'what a failing disk left')
  await desk.start()
  await expect(desk.page.getByRole('alert')).toContainText('The history file is damaged.')
  await expect(button(desk.page, 'Restore…').first()).toBeFocused()
  await expectAccessible(desk.page)
  await button(desk.page, 'Start an empty history').click()
  await expectAccessible(desk.page)
  await desk.page.keyboard.press('Escape')
  await button(desk.page, 'Restore…').first().press('Enter')
  await confirmRestore(desk, 'What is left of the old file is kept')
  await bowl(desk, 'x', '72 X')

  await desk.quit()
  rmSync(desk.dataDir, { recursive: true })
  await desk.start()
  await expect(button(desk.page, 'Open the desk')).toBeVisible()
  await expectAccessible(desk.page)
  desk.openNextFile(copy)
  await button(desk.page, 'Restore a backup').click()
  await confirmRestore(desk, 'Nothing on this desk would be lost')
  await expectMarks(desk.page, 'Maria', '72')
})

test('a ball is refused in plain sight while the history is locked, and taken once it is free', async ({
  desk,
}) => {
  await startAGame(desk)
  const other = new Database(historyOf(desk)).exec('BEGIN IMMEDIATE')
  await desk.page.keyboard.type('8')
  await expect(desk.page.getByRole('alert').filter({ hasText: 'locked the history' })).toBeVisible()
  await expectMarks(desk.page, 'Maria', '72')
  other.close()
  await bowl(desk, '81', '72 81')
})

test('the desk waits for another writer, and opens by itself', async ({ desk }) => {
  await startAGame(desk)
  await desk.quit()
  const writer = new Database(join(desk.dataDir, 'writer.lock')).exec('BEGIN EXCLUSIVE')
  await desk.start()
  await expect(desk.page.getByRole('heading', { name: 'The desk cannot open yet' })).toBeVisible()
  writer.close()
  await expect(desk.page).toHaveURL(/index/)
  await expectMarks(desk.page, 'Maria', '72')
})

test('a game that cannot be read stops one lane, and a repair brings it back', async ({ desk }) => {
  await startAGame(desk)
  await bowl(desk, 'xx', '72 X X')
  await desk.call('floor.open', { lanes: [2], bowlers: [{ name: 'Dev' }] })
  await desk.quit()
  new Database(historyOf(desk)).exec("UPDATE lines SET balls = '7,2|10|1#' WHERE id = 1").close()
  await desk.start()
  const { page } = desk
  await expect(button(page, 'Repair the history')).toBeFocused()
  await expect(page.getByRole('alert')).toContainText('found damage')
  await expectAccessible(page)
  await button(page, 'Carry on for now').click()

  await tile(desk, 2).click()
  await page.keyboard.type('9')
  await expectMarks(page, 'Dev', '9')
  await tile(desk, 1).click()
  await expect(page.getByRole('complementary', { name: 'Backup warning' })).toContainText(
    'The history is damaged',
  )
  await expect(page.getByRole('heading', { name: 'The game on lane 1 cannot be read' })).toBeVisible()
  await expectAccessible(page)
  await button(page.getByRole('region', { name: 'Lane 1' }), 'Repair the history').click()
  await expect(page.getByText('The history is repaired')).toBeVisible()
  await bowl(desk, '81', '72 X X 81')
})

test('a restore over a damaged history brings over the games since the backup', async ({ desk }) => {
  await startAGame(desk)
  await desk.call('backups.backUpNow')
  await bowl(desk, 'x9/', '72 X 9/')
  await desk.quit()
  new Database(historyOf(desk)).exec("UPDATE preferences SET value = '{' WHERE key = 'centre'").close()
  await desk.start()
  const { page } = desk
  await button(page, 'Repair the history').click()
  await expect(page.getByText('cannot be repaired')).toBeVisible()
  await button(page.getByRole('row', { name: 'On request' }), 'Restore…').click()
  await expect(page.getByLabel('Bring over 1 newer game')).toBeChecked()
  await expect(page.getByRole('dialog')).not.toContainText('Before a restore')
  await confirmRestore(desk, join(desk.dataDir, 'set-aside'))
  await expect(page.getByText('Brought over 1 game')).toBeVisible()
  await bowl(desk, '5', '72 X 9/ 5')
})

test('a window whose first query fails says so, and tries again', async ({ desk }) => {
  await startAGame(desk)
  const setCentre = (value) => {
    const db = new Database(historyOf(desk))
    db.prepare(`UPDATE preferences SET value = ${value} WHERE key = 'centre'`).run()
    db.close()
  }
  setCentre(`json_set(value, '$.laneCount', 'many')`)
  await desk.page.reload()
  await expect(desk.page.getByRole('alert')).toContainText('This could not be shown')
  setCentre(`json_set(value, '$.laneCount', 16)`)
  await desk.letPass(10_000)
  await expect(tile(desk, 1)).toBeVisible()
})
