/** All that a ball writes, with what follows from that by view, trigger or cascade. `memory.test.ts` holds this list. */
const ballTables = /\b(lines|visibleLines|journal|journalSubjects|commands|origins|rowFlags|leagueStamps)\b/

export const meetsBalls = (sql: string): boolean => ballTables.test(sql)

/**
 * Keeps the answers of reads until a write may have changed them. Nearly every write is a ball, so an answer that
 * was read from none of a ball's tables outlasts those, and any other write ends them all.
 */
export function createMemory() {
  let writeCount = 0
  /** The count at the last write that was not to a ball's table. */
  let forgottenAt = 0
  /** Moves on with each read that a ball could change, whether made afresh or remembered. */
  let ballReadCount = 0

  const forget = (): void => void (forgottenAt = ++writeCount)

  return {
    forget,
    noteWrite: (isBallTable: boolean): void => (isBallTable ? void writeCount++ : forget()),
    noteRead: (isBallTable: boolean): void => void (isBallTable && ballReadCount++),

    remembering<Key, Value>(read: (key: Key) => Value): (key: Key) => Value {
      const answers = new Map<Key, { value: Value; readAt: number; followsBalls: boolean }>()
      let clearedAt = forgottenAt
      return (key) => {
        if (clearedAt !== forgottenAt) answers.clear()
        clearedAt = forgottenAt
        const known = answers.get(key)
        if (known?.followsBalls) ballReadCount++
        if (known && (!known.followsBalls || known.readAt === writeCount)) return known.value
        const countBefore = ballReadCount
        const value = read(key)
        answers.set(key, { value, readAt: writeCount, followsBalls: ballReadCount !== countBefore })
        return value
      }
    },
  }
}
