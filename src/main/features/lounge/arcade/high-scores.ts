import type { Services } from '../../../ipc'
import type { Table } from '../../../store'
import type { Speed } from './game'

export interface HighScore {
  readonly id: number
  readonly name: string
  readonly total: number
  readonly atMs: number
}

export const arcadeScoresTable: Table<HighScore & { speed: Speed }> = { name: 'arcadeScores' }

const places = 10

/** The best ten at each speed. Of equal scores the earlier stands higher. */
export function createHighScores({ store, clock }: Services) {
  const at = (speed: Speed): HighScore[] =>
    store.all('SELECT id, name, total, atMs FROM arcadeScores WHERE speed = ? ORDER BY total DESC, id', speed)

  function remove(id: number): void {
    store.run('DELETE FROM arcadeScores WHERE id = ?', id)
  }

  return {
    remove,
    all: (): Record<Speed, HighScore[]> => ({ slow: at('slow'), medium: at('medium'), fast: at('fast') }),

    /** Returns the new entry's id, which is in no table if the score is not among the best. */
    enter(speed: Speed, name: string, total: number): number {
      const sql = 'INSERT INTO arcadeScores (speed, name, total, atMs) VALUES (?, ?, ?, ?)'
      const { lastInsertRowid } = store.run(sql, speed, name, total, clock.now())
      for (const { id } of at(speed).slice(places)) remove(id)
      return Number(lastInsertRowid)
    },
  }
}

export type HighScores = ReturnType<typeof createHighScores>
