export const sumOf = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
  items.reduce((total, item) => total + value(item), 0)

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0)

/** Each number once, lowest first. */
export const sortedSet = (numbers: Iterable<number>): number[] => [...new Set(numbers)].sort((a, b) => a - b)

/** `Map.groupBy`, which the oldest runtime lacks. Groups, and the items in each, keep their order. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}
