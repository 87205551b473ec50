import { actionKind, routine } from '../../store'
import { aboutName } from '../lanes'

const named = (what: string) => aboutName((name) => `${name}, ${what}`)

export const kinds = {
  /** Its plan, rules, teams or weeks. */
  setUp: actionKind('league', { role: 'manager' }),
  bookLanes: actionKind('league-lanes', { role: 'attendant', exemptFrom: routine }),
  /** Filling in what a past night lacks is the attendant's work. Changing what it has is not. */
  card: actionKind('league-card', {
    role: 'attendant',
    exemptFrom: ['earlier-day'],
    describe: named('league card'),
  }),
  pastCard: actionKind('past-league-card', { role: 'manager', describe: named('league card') }),
  absent: actionKind('marked-absent', {
    role: 'anyone',
    exemptFrom: routine,
    describe: named('marked absent'),
  }),
  present: actionKind('marked-present', {
    role: 'anyone',
    exemptFrom: routine,
    describe: named('marked present'),
  }),
}
