import { expect, test } from 'vitest'
import { chainBetween, importProblem, packageProblem } from './layers.mjs'

test.each([
  ['main/features/floor/index', 'main/features/lanes', false, undefined],
  ['main/features/lanes/balls', 'main/features/lanes/rows', false, undefined],
  ['main/features/floor/index', 'main/features/lanes/rows', true, 'Reach lanes through its index.ts.'],
  ['main/features/lanes/index', 'main/desk', true, 'features may not import desk.'],
  ['main/scoring/line', 'main/store', true, 'scoring may not import store.'],
  ['main/store/open', 'main/ipc/refusal', false, undefined],
  ['main/store/open', 'main/ipc/gate', false, 'store may not import ipc.'],
  ['main/cli/desk', 'main/shell/log', false, 'cli may not import shell.'],
  ['renderer/App.svelte', 'main/scoring', true, undefined],
  ['renderer/App.svelte', 'main/scoring', false, 'The renderer takes only types from main.'],
  ['main/desk', 'renderer/client.svelte', true, 'Main imports nothing from the pages.'],
])('%s importing %s', (from, to, typesOnly, problem) => {
  expect(importProblem(from, to, typesOnly)).toBe(problem)
})

test.each([
  ['main/shell/menu', 'electron', true],
  ['main/features/printing/index', 'electron', false],
  ['main/scoring/line', 'zod', false],
  ['renderer/App.svelte', 'node:fs', false],
])('%s importing the package %s', (from, name, isAllowed) => {
  expect(packageProblem(from, name) === undefined).toBe(isAllowed)
})

test('a chain of imports is found through other features, and a loop does not trap the search', () => {
  const imports = new Map(Object.entries({ a: new Set('b'), b: new Set('ac'), c: new Set('d') }))
  expect(chainBetween(imports, 'a', 'd')).toEqual(['a', 'b', 'c', 'd'])
  expect(chainBetween(imports, 'a', 'e')).toBeUndefined()
})
