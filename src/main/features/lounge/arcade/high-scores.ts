import type { Services } from '../../../ipc'
import type { Speed } from './game'

export interface HighScore {
  readonly id: number
  readonly name: string
  readonly total: number
  readonly atMs: number
}

const places = 10

/** The best ten at each speed. Of equal scores the earlier stands higher. */
export function createHighScores({ store, clock, announce }: Services) {
  const at = (speed: Speed): HighScore[] =>
    store.all('SELECT id, name, total, atMs FROM arcadeScores WHERE speed = ? ORDER BY total DESC, id', speed)

  function remove(id: number): void {
    store.run('DELETE FROM arcadeScores WHERE id = ?', id)
    announce('lounge')
  }

  return {
    remove,
    all: (): Record<Speed, HighScore[]> => ({ slow: at('slow'), medium: at('medium'), fast: at('fast') }),

    /** Returns the new entry's id, which is in no table if the score is not among the best. */
    enter(speed: Speed, name: string, total: number): number {
      const sql = 'INSERT INTO arcadeScores (speed, name, total, atMs) VALUES (?, ?, ?, ?)'
      const { lastInsertRowid } = store.run(sql, speed, name, total, clock.now())
      for (const { id } of at(speed).slice(places)) remove(id)
      announce('lounge')
      return Number(lastInsertRowid)
    },
  }
}

export type HighScores = ReturnType<typeof createHighScores>
