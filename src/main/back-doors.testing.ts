/** Makes a desk's store throw at any write that is not in a command or in `services.write`. */
export function guardWrites(desk) {
  const { store } = desk.services
  const { transaction } = store
  let depth = 0

  // Only the pipeline begins one, which lint holds.
  store.transaction = (work) => {
    depth++
    try {
      return transaction(work)
    } finally {
      depth--
    }
  }
  for (const name of ['run', 'runUnnoted']) {
    const run = store[name]
    store[name] = (sql, ...parameters) => {
      if (depth === 0) throw new Error(`Written past the pipeline: ${sql}`)
      return run(sql, ...parameters)
    }
  }
  return desk
}
