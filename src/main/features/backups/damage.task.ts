import { damageIn, type Task } from '../../store'

export default function isDamaged(_: undefined, { store }: Task): boolean {
  return damageIn(store.db).length > 0
}
