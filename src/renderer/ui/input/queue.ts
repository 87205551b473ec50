export type Task = () => unknown

/** Runs tasks one at a time, in the order they were added, each seeing what the last one left. */
export function createQueue() {
  const waiting: Task[] = []
  let isRunning = false

  async function drain(): Promise<void> {
    isRunning = true
    for (let task = waiting.shift(); task; task = waiting.shift()) {
      try {
        await task()
      } catch (error) {
        reportError(error)
      }
    }
    isRunning = false
  }

  return {
    add(task: Task): void {
      waiting.push(task)
      if (!isRunning) void drain()
    },

    isRunning: (): boolean => isRunning,

    /** Forgets the tasks that have not begun, and says how many there were. */
    clear: (): number => waiting.splice(0).length,
  }
}
