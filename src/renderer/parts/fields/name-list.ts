export interface Named {
  /** Blank for someone who gave no name. */
  readonly name: string
  readonly regularId?: number | null
}

/** The bowlers in typed text. Commas part the names, and a bare number is that many without one. */
export function typedNames(text: string): Named[] {
  return text
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean)
    .flatMap((name) =>
      /^\d{1,2}$/.test(name) ? Array.from({ length: Number(name) }, () => ({ name: '' })) : { name },
    )
}

/** The bowlers in a pasted list. On lines of their own, names keep their commas and lose any numbering. */
export function pastedNames(text: string): Named[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim())
  if (lines.length < 2) return typedNames(text.replace(/[\t;]/g, ','))
  return lines.map((line) => ({
    name: line
      .replace(/^\s*(\d+[.)\t]|[-*•])\s*/, '')
      .replace(/\s+/g, ' ')
      .trim(),
  }))
}
