import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { chainBetween, featureOf, importProblem, packageProblem } from './layers.mjs'

const src = resolve(import.meta.dirname, '../../src')

/** @param {string} file */
const pathOf = (file) => relative(src, file).replaceAll('\\', '/').replace(/\.ts$/, '')

/** The features that each feature imports. */
function featureImports() {
  /** @type {Map<string, Set<string>>} */
  const imports = new Map()
  const folder = join(src, 'main/features')
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!/(?<!\.test|\.testing)\.ts$/.test(name)) continue
    const file = join(folder, name)
    const from = featureOf(pathOf(file)) ?? ''
    for (const [, source = ''] of readFileSync(file, 'utf8').matchAll(/from '(\.[^']*)'/g)) {
      const to = featureOf(pathOf(resolve(dirname(file), source)))
      if (to) imports.set(from, (imports.get(from) ?? new Set()).add(to))
    }
  }
  return imports
}

const imports = featureImports()

/** @param {string} from @param {string} to */
function cycleProblem(from, to) {
  const [importer, imported] = [featureOf(from), featureOf(to)]
  const back = importer && imported && importer !== imported && chainBetween(imports, imported, importer)
  return back ? `Features import each other: ${[importer, ...back].join(' → ')}.` : undefined
}

/** @type {import('eslint').Rule.RuleModule} */
export const importDirection = {
  create(context) {
    const from = pathOf(context.filename)

    /** @param {import('eslint').Rule.Node & { source?: unknown, importKind?: string, exportKind?: string }} node */
    function check(node) {
      const source = /** @type {{ value?: unknown } | undefined} */ (node.source)?.value
      if (typeof source !== 'string') return
      const to = pathOf(resolve(dirname(context.filename), source))
      const typesOnly = (node.importKind ?? node.exportKind) === 'type'
      const message = source.startsWith('.')
        ? (importProblem(from, to, typesOnly) ?? cycleProblem(from, to))
        : packageProblem(from, source)
      if (message) context.report({ node, message })
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    }
  },
}
