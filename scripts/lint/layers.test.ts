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
  ['renderer/pages/desk/App.svelte', 'main/scoring', true, undefined],
  ['renderer/pages/desk/App.svelte', 'main/scoring', false, 'The renderer takes only types from main.'],
  ['main/desk', 'renderer/client.svelte', true, 'Main imports nothing from the pages.'],
  ['main/store/open', 'shared/time', false, undefined],
  ['renderer/ui/Dialog.svelte', 'shared/money', false, undefined],
  ['shared/money', 'main/store', true, 'shared imports nothing from a process.'],
])('%s importing %s', (from, to, typesOnly, problem) => {
  expect(importProblem(from, to, typesOnly)).toBe(problem)
})

test.each([
  ['pages/desk/screens', 'screens/lanes/Lanes.svelte', undefined],
  ['screens/lanes/dialogs/OpenDialog.svelte', 'screens/lanes/commands', undefined],
  ['screens/lanes/commands', 'sheets/scores/print-visit', undefined],
  ['parts/floor/floor.svelte', 'client.svelte', undefined],
  ['client.svelte', 'ui/toasts.svelte', undefined],
  ['parts/keypad/Keypad.svelte', 'ui/Button.svelte', undefined],
  ['screens/day/Day.svelte', 'screens/lanes/commands', 'screens/day may not import screens/lanes.'],
  ['pages/lounge/index', 'pages/overhead/index', 'pages/lounge may not import pages/overhead.'],
  ['screens/day/Day.svelte', 'pages/desk/screens', 'screens may not import pages.'],
  ['sheets/billing/DaySheet.svelte', 'screens/day/Day.svelte', 'sheets may not import screens.'],
  ['parts/billing/BillDialog.svelte', 'sheets/billing/receipt', 'parts may not import sheets.'],
  ['navigation.svelte', 'parts/floor/floor.svelte', 'state may not import parts.'],
  ['ui/Dialog.svelte', 'client.svelte', 'ui may not import state.'],
  ['parts/scorecard/Scorecard.svelte', 'client.svelte', 'parts/scorecard only draws'],
  ['parts/keypad/Keypad.svelte', 'parts/floor/floor.svelte', 'parts/keypad only draws'],
  ['widgets/Clock.svelte', 'ui/Button.svelte', 'widgets is not one of'],
])('in the renderer, %s importing %s', (from, to, problem) => {
  const found = importProblem(`renderer/${from}`, `renderer/${to}`, true)
  expect(found).toEqual(problem && expect.stringContaining(problem))
})

test.each([
  ['main/shell/menu', 'electron', true],
  ['main/features/printing/index', 'electron', false],
  ['main/scoring/line', 'zod', false],
  ['renderer/pages/desk/App.svelte', 'node:fs', false],
])('%s importing the package %s', (from, name, isAllowed) => {
  expect(packageProblem(from, name) === undefined).toBe(isAllowed)
})

test('a chain of imports is found through other features, and a loop does not trap the search', () => {
  const imports = new Map(Object.entries({ a: new Set('b'), b: new Set('ac'), c: new Set('d') }))
  expect(chainBetween(imports, 'a', 'd')).toEqual(['a', 'b', 'c', 'd'])
  expect(chainBetween(imports, 'a', 'e')).toBeUndefined()
})
