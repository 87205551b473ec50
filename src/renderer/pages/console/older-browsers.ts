// What the parts shared with the desk use, and Safari 15.0 or Chrome 90 lacks. The build lowers only syntax.

function add(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, configurable: true, writable: true })
}

function at(this: ArrayLike<unknown>, index: number): unknown {
  return this[index < 0 ? this.length + index : index]
}

function findLastIndex(this: unknown[], isIt: (item: unknown, index: number) => unknown): number {
  let index = this.length - 1
  while (index >= 0 && !isIt(this[index], index)) index--
  return index
}

add(Array.prototype, 'at', at)
add(Array.prototype, 'findLastIndex', findLastIndex)
