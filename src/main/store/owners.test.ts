import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { emptyStore } from './open'

const main = resolve(import.meta.dirname, '..')
const sources = readdirSync(main, { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /(?<!\.test|\.testing)\.ts$/.test(path))
  .filter((path) => !path.startsWith('store/migrations/'))
  .map((path) => ({ path, text: readFileSync(join(main, path), 'utf8') }))

const { db } = emptyStore()
const tables = db.prepare("SELECT name FROM pragma_table_list WHERE schema = 'main' AND strict").pluck().all()
const declaration = /const (\w+): Table<[^=]*> = \{\s*name: '(\w+)'/g
const ownerOf = (path) => /^features\/([^/]+)/.exec(path)?.[1] ?? path.split('/')[0]

/** The parts that declare or write each table, in SQL or through `Changes`. */
function writers(files) {
  const declared = files.flatMap(({ path, text }) =>
    [...text.matchAll(declaration)].map(([, name, table]) => ({ name, table, owner: ownerOf(path) })),
  )
  const found = {}
  for (const { path, text } of files) {
    const written = [
      ...[...text.matchAll(declaration)].map(([, , table]) => table),
      ...[...text.matchAll(/\b(?:INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM)\s+(\w+)/g)].map(
        ([, table]) => table,
      ),
      ...[...text.matchAll(/\.(?:insert|update|remove)\(\s*(\w+Table)\b/g)].flatMap(([, name]) => {
        const same = declared.filter((each) => each.name === name)
        // Two features may each have an `entriesTable`. One that has none of its own is writing another's.
        const own = same.filter(({ owner }) => owner === ownerOf(path))
        return (own.length > 0 ? own : same).map(({ table }) => table)
      }),
    ]
    for (const table of written) found[table] = [...new Set([...(found[table] ?? []), ownerOf(path)])]
  }
  return found
}

test('each table is written by one owner', () => {
  const found = writers(sources)
  expect(tables.length).toBeGreaterThan(25)
  expect(tables.filter((table) => found[table]?.length !== 1).map((table) => [table, found[table]])).toEqual(
    [],
  )
})

test.each(["store.run('UPDATE lines SET total = 0')", 'action.update(linesTable, 1, {})'])(
  'a second writer is noticed: %s',
  (text) =>
    expect(writers([...sources, { path: 'features/day/x.ts', text }]).lines).toEqual(['lanes', 'day']),
)

test('a second writer is noticed where two features’ tables go by one name', () => {
  const found = writers([...sources, { path: 'features/till/x.ts', text: 'action.insert(entriesTable, {})' }])
  expect(found.ledgerEntries).toEqual(['ledger', 'till'])
})

test('each row type has the columns of its table', () => {
  const files = sources.filter(({ text }) => text.match(declaration)).map(({ path }) => join(main, path))
  const program = ts.createProgram(files, { strict: true, module: ts.ModuleKind.Preserve, types: [] })
  const checker = program.getTypeChecker()
  const compared = []
  for (const statement of files.flatMap((file) => program.getSourceFile(file).statements)) {
    const [, , table] = [...statement.getText().matchAll(declaration)][0] ?? []
    const row =
      table && checker.getTypeFromTypeNode(statement.declarationList.declarations[0].type.typeArguments[0])
    if (!row || row.flags & ts.TypeFlags.Unknown) continue
    const typed = row.getProperties().map((column) => {
      const type = checker.getTypeOfSymbol(column)
      const isText = checker.isTypeAssignableTo(type.getNonNullableType(), checker.getStringType())
      return `${column.name} ${isText ? 'text' : 'number'}${type === type.getNonNullableType() ? '' : ' or null'}`
    })
    const stored = db
      .pragma(`table_info(${table})`)
      .map(
        ({ name, type, notnull, pk }) =>
          `${name} ${type === 'TEXT' ? 'text' : 'number'}${notnull || pk ? '' : ' or null'}`,
      )
    expect(typed.sort(), table).toEqual(stored.sort())
    compared.push(table)
  }
  expect(compared.length).toBeGreaterThan(20)
})
