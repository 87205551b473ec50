/**
 * For what is worked out from a few values that never change. Each key keeps its latest answers, because a change
 * is scored as it was and as it would be, and then again once it is confirmed.
 */
export function rememberedBy<Key extends object, Value>(): (
  key: Key,
  inputs: readonly unknown[],
  work: () => Value,
) => Value {
  const known = new WeakMap<Key, { inputs: readonly unknown[]; value: Value }[]>()
  return (key, inputs, work) => {
    const recent = known.get(key) ?? []
    const found = recent.find((each) => areSame(each.inputs, inputs)) ?? { inputs, value: work() }
    if (found !== recent[0]) known.set(key, [found, ...recent.filter((each) => each !== found)].slice(0, 3))
    return found.value
  }
}

function areSame(one: readonly unknown[], other: readonly unknown[]): boolean {
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false
  return one.length === other.length
}

/** For what is worked out from a value that never changes. */
export function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  return (key) => {
    if (!known.has(key)) known.set(key, work(key))
    return known.get(key) as Value
  }
}
