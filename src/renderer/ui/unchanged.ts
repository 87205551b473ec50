const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null

/**
 * `next`, with every part that equals the same part of `previous` replaced by that one. Svelte compares by
 * identity, so it then redraws only what differs. For plain data.
 */
export function keepUnchanged<Value>(previous: unknown, next: Value): Value {
  if (!isObject(previous) || !isObject(next) || Array.isArray(previous) !== Array.isArray(next)) return next
  const keys = Object.keys(next)
  const kept = (Array.isArray(next) ? [] : {}) as Record<string, unknown>
  let isSame = keys.length === Object.keys(previous).length
  for (const key of keys) {
    kept[key] = keepUnchanged(previous[key], next[key])
    isSame &&= key in previous && kept[key] === previous[key]
  }
  return (isSame ? previous : kept) as Value
}

/** For `$derived.by`: the same value as `read` gives, with the parts that are as they were kept. */
export function keepingUnchanged<Value>(read: () => Value): () => Value {
  let last: Value | undefined
  return () => (last = keepUnchanged(last, read()))
}
