/** More than all the lines on a full floor. */
const mostKept = 2048

/** Remembers what a pure function gave for its latest keys. A ball changes one line, and redraws all of its lane. */
export function recent<Value>(): (key: string, workOut: () => Value) => Value {
  const values = new Map<string, Value>()
  return (key, workOut) => {
    const known = values.get(key)
    if (known !== undefined) return known
    if (values.size === mostKept) values.clear()
    const value = workOut()
    values.set(key, value)
    return value
  }
}
