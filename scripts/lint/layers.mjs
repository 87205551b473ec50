/** What each part of src/main may import beside itself. */
const below = /** @type {Record<string, string[]>} */ ({
  scoring: [],
  store: ['ipc/refusal'],
  ipc: ['store'],
  spreadsheets: ['ipc', 'store'],
  features: ['ipc', 'store', 'scoring', 'spreadsheets'],
  desk: ['features', 'ipc', 'store', 'scoring'],
  worker: ['store'],
  server: ['features', 'ipc', 'store'],
  session: ['server', 'desk', 'features', 'ipc', 'store'],
  shell: ['ipc', 'store'],
  cli: ['desk', 'features', 'ipc', 'store', 'scoring'],
  index: ['session', 'shell', 'cli', 'store'],
})

/** The renderer's layers, from the top. `state` is the files at its root: the client, the centre and navigation. */
const pageLayers = ['pages', 'screens', 'sheets', 'parts', 'state', 'ui']

/** These draw what their props say and call nothing, so that a page with no `window.desk` can use them. */
const drawingParts = ['renderer/parts/scorecard', 'renderer/parts/scoreboard', 'renderer/parts/keypad']

/** @param {string} path */
export const featureOf = (path) => /^main\/features\/([^/]+)/.exec(path)?.[1]

/** @param {string} path @param {string} folder */
const isWithin = (path, folder) => path === folder || path.startsWith(`${folder}/`)

/** Why `from` may not import a package, if it may not. Paths are from src/, without extensions.
 * @param {string} from @param {string} name @returns {string | undefined} */
export function packageProblem(from, name) {
  if (isWithin(from, 'main/scoring')) return 'scoring imports nothing.'
  const mayUseElectron = ['main/shell', 'main/index', 'preload'].some((folder) => isWithin(from, folder))
  if (isWithin(name, 'electron') && !mayUseElectron) return 'Only the shell and the preload import electron.'
  if (name.startsWith('node:') && !isWithin(from, 'main')) return 'Only main has Node.'
  return undefined
}

/** @param {string} from @param {string} to @returns {string | undefined} */
function rendererProblem(from, to) {
  /** @param {string} path */
  function placeOf(path) {
    const [, folder = '', name] = path.split('/')
    return { layer: name ? folder : 'state', name }
  }
  const [importer, imported] = [placeOf(from), placeOf(to)]
  const { layer } = importer
  if (!pageLayers.includes(layer)) return `${layer} is not one of the renderer's layers.`
  if (pageLayers.indexOf(imported.layer) < pageLayers.indexOf(layer)) {
    return `${layer} may not import ${imported.layer}.`
  }
  if (['pages', 'screens'].includes(layer) && imported.layer === layer && imported.name !== importer.name) {
    return `${layer}/${importer.name} may not import ${layer}/${imported.name}. Move what they share to parts.`
  }
  /** @param {string} path */
  const onlyDraws = (path) => drawingParts.some((folder) => isWithin(path, folder))
  if (onlyDraws(from) && !onlyDraws(to) && imported.layer !== 'ui') {
    return `parts/${importer.name} only draws: take this as a prop.`
  }
  return undefined
}

/** Why `from` may not import `to`, if it may not.
 * @param {string} from @param {string} to @param {boolean} typesOnly @returns {string | undefined} */
export function importProblem(from, to, typesOnly) {
  const [fromProcess, layer = ''] = from.split('/')
  const [toProcess, toLayer] = to.split('/')
  if (toProcess === '..' || toProcess === 'shared') return undefined
  if (fromProcess === 'shared') return 'shared imports nothing from a process.'
  if (fromProcess !== toProcess) {
    if (fromProcess === 'main') return 'Main imports nothing from the pages.'
    return typesOnly ? undefined : `The ${fromProcess} takes only types from ${toProcess}.`
  }
  if (fromProcess === 'renderer') return rendererProblem(from, to)
  if (fromProcess !== 'main') return undefined
  if (layer !== toLayer && !below[layer]?.some((folder) => isWithin(to, `main/${folder}`))) {
    return `${layer} may not import ${toLayer}.`
  }
  const feature = featureOf(to)
  // The reader has an entry of its own, so that `lanedesk score` loads no SQLite.
  const entries = [`main/features/${feature}`, 'main/features/exchange/reading']
  if (feature && feature !== featureOf(from) && !entries.includes(to.replace(/\/index$/, ''))) {
    return `Reach ${feature} through its index.ts.`
  }
  return undefined
}

/** A chain of imports that leads from one feature to another, if there is one.
 * @param {Map<string, Set<string>>} imports @param {string} from @param {string} to
 * @returns {string[] | undefined} */
export function chainBetween(imports, from, to, seen = new Set()) {
  if (from === to) return [to]
  if (seen.has(from)) return undefined
  seen.add(from)
  for (const next of imports.get(from) ?? []) {
    const rest = chainBetween(imports, next, to, seen)
    if (rest) return [from, ...rest]
  }
  return undefined
}
