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
  byHand: actionKind('league-figure-by-hand', { role: 'manager', describe: named('set by hand') }),
  /** Its fee or its prizes. */
  money: actionKind('league-fee-or-prizes', { role: 'manager' }),
  substitute: actionKind('league-substitute', { role: 'attendant', exemptFrom: routine }),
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
