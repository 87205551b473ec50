/** Constructing one gives back the key itself, with the subclass's private fields added to it. */
class Itself {
  constructor(key: object) {
    return key
  }
}

/**
 * As a WeakMap, but a value is kept on its key, in a private field that no copy or comparison sees. What hangs on a WeakMap
 * may be left for the garbage collector's last, unbroken step, and ten big leagues then hold the desk for 90 ms.
 * A key keeps its field for good, so make one of these once, and not for each piece of work.
 */
export function keptOnKeys<Key extends object, Value>() {
  class Holder extends Itself {
    #value: Value | undefined

    static get = (key: Key): Value | undefined => (#value in key ? key.#value : undefined)

    static set(key: Key, value: Value): void {
      const holder: Holder = #value in key ? key : new Holder(key)
      holder.#value = value
    }
  }
  return Holder as { get(key: Key): Value | undefined; set(key: Key, value: Value): void }
}

/**
 * For what is worked out from a few values that never change. Each key keeps its latest answers, because a change
 * is scored as it was and as it would be, and then again once it is confirmed.
 */
export function rememberedBy<Key extends object, Value>(): (
  key: Key,
  inputs: readonly unknown[],
  work: () => Value,
) => Value {
  const known = keptOnKeys<Key, { inputs: readonly unknown[]; value: Value }[]>()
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
export function remembered<Key extends object, Value extends NonNullable<unknown>>(
  work: (key: Key) => Value,
): (key: Key) => Value {
  const known = keptOnKeys<Key, Value>()
  return (key) => {
    let value = known.get(key)
    if (value === undefined) known.set(key, (value = work(key)))
    return value
  }
}
