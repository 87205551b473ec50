import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { scratchFolder } from '../session/session.testing'
import { describeError, openLog } from './log'

function thrownBy(work) {
  try {
    work()
  } catch (error) {
    return error
  }
}

test.each([
  [
    'a message of our own',
    () => {
      throw new Error('No bowler Maria\n    at Maria')
    },
    'Error',
  ],
  ['a file name', () => readFileSync('/nowhere/Maria.pdf'), 'ENOENT'],
  ['text that did not parse', () => JSON.parse('Maria'), 'SyntaxError'],
  ['a property', () => undefined.Maria, 'Cannot read properties of undefined'],
  ['a search', () => new Database(':memory:').prepare('SELECT 1 1 Maria'), 'SQLITE_ERROR: near'],
])('a name in %s stays out of the log', (_, work, kept) => {
  const text = describeError(thrownBy(work))
  expect(text).not.toContain('Maria')
  expect(text).toContain(kept)
  expect(text).toContain('log.test.ts')
})

test('the log rotates, and never grows past two files', async () => {
  const dataDir = scratchFolder()
  const logError = openLog(dataDir)
  for (let count = 0; count < 40; count++) await logError('x'.repeat(100_000), new Error())
  const logs = join(dataDir, 'logs')
  expect(readdirSync(logs).sort()).toEqual(['main.log', 'main.old.log'])
  expect(statSync(join(logs, 'main.old.log')).size).toBeLessThan(1_300_000)
})
