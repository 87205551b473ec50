import { actionKind } from '../../store'

/** Filling in what a past day lacks is the attendant's work. Changing a score is a correction, as on any lane. */
const deskWork = (name: string) => actionKind(name, { role: 'attendant', exemptFrom: ['earlier-day'] })

export const kinds = {
  setUp: actionKind('tournament', { role: 'manager' }),
  entry: deskWork('tournament-entry'),
  scores: deskWork('tournament-scores'),
  rollOff: deskWork('roll-off'),
  sideEvent: deskWork('brackets-or-pot'),
}
