import { actionKind, routine, type ActionKind } from '../../store'

const kindOf = (name: string): ActionKind => actionKind(name, { role: 'attendant', exemptFrom: routine })

/** Saying whose a game is changes no score. */
export const kinds = {
  add: kindOf('add-regular'),
  claim: kindOf('claim-games'),
  release: kindOf('release-games'),
  rename: kindOf('rename-regular'),
  merge: kindOf('merge-regulars'),
  erase: actionKind('erase-regular', { role: 'manager' }),
}
