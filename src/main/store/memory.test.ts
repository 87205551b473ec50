import { expect, onTestFinished, test, vi } from 'vitest'
import { testDesk } from '../desk.testing'
import { scratchFolder } from '../session/session.testing'
import { openStore } from '.'
import { meetsBalls } from './memory'

const addName = (store, text) => store.run('INSERT INTO names (text, folded) VALUES (?, ?)', text, text)
const addCommand = (store, id) => store.run("INSERT INTO commands VALUES (?, 'a', 0, NULL)", id)

function counters(store) {
  onTestFinished(() => store.close())
  const count = vi.fn((table) => store.get(`SELECT count(*) AS count FROM ${table}`).count)
  const countOf = store.remembering(count)
  const both = store.remembering(() => [countOf('names'), countOf('commands')])
  return { count, countOf, both: () => store.snapshot(both) }
}

test('a write to a ball’s table ends only the answers that were read from one', () => {
  const store = openStore(scratchFolder())
  const { count, both } = counters(store)
  expect([both(), both()]).toEqual([
    [0, 0],
    [0, 0],
  ])
  addCommand(store, 'one')
  expect(both()).toEqual([0, 1])
  expect(count.mock.calls.flat()).toEqual(['names', 'commands', 'commands'])
  addName(store, 'maria')
  expect(both()).toEqual([1, 1])
})

test('an answer that is built on a remembered one ends with it', () => {
  const store = openStore(scratchFolder())
  const { countOf, both } = counters(store)
  store.snapshot(() => countOf('commands'))
  both()
  addCommand(store, 'one')
  expect(both()).toEqual([0, 1])
})

test('nothing is remembered from a write that was rolled back', () => {
  const store = openStore(scratchFolder())
  const { both } = counters(store)
  function write() {
    addName(store, 'maria')
    addCommand(store, 'one')
    expect(both()).toEqual([1, 1])
  }
  expect(() => store.transaction(() => (write(), JSON.parse('?')))).toThrow(SyntaxError)
  expect(both()).toEqual([0, 0])
  store.run('SAVEPOINT earlier')
  write()
  store.run('ROLLBACK TO earlier')
  expect(both()).toEqual([0, 0])
})

test('a reader beside the desk sees what the desk writes', () => {
  const folder = scratchFolder()
  const writer = openStore(folder)
  onTestFinished(() => writer.close())
  const reader = openStore(folder, { readOnly: true })
  const { countOf, both } = counters(reader)
  for (const [count, name] of ['ann', 'bob'].entries()) {
    expect([countOf('names'), both()[0]]).toEqual([count, count])
    addName(writer, name)
  }
})

test('whatever follows from a ball’s table, by view, trigger or foreign key, counts as one', () => {
  const { store } = testDesk().services()
  const schema = store.all(
    'SELECT * FROM sqlite_schema WHERE sql NOTNULL UNION ALL SELECT * FROM sqlite_temp_schema WHERE sql NOTNULL',
  )
  const following = schema.flatMap(({ type, name, tbl_name: table, sql }) => {
    if (type === 'view') return meetsBalls(sql) ? [name] : []
    if (type === 'trigger' && meetsBalls(table))
      return [...sql.split('BEGIN')[1].matchAll(/(?:INTO|DELETE FROM|(?<!DO )UPDATE) (\w+)/g)].map(
        ([, to]) => to,
      )
    const cascades = sql.match(/REFERENCES \w+ ON (DELETE|UPDATE) (CASCADE|SET)/g) ?? []
    return cascades.some(meetsBalls) ? [name] : []
  })
  expect(following).toEqual(expect.arrayContaining(['visibleLines', 'origins', 'leagueStamps']))
  expect(following.filter((name) => !meetsBalls(name))).toEqual([])
})
