import type { Task } from '../../store'
import { isSound } from './check'

export default function isDamaged(_: undefined, { store }: Task): boolean {
  return !isSound(store.db)
}
