import { handicapFor, type HandicapRules } from '../../../../shared/competition'
import type { Member } from './league'
import type { Rules } from './rules'

/** The league's formula, with the basis and the cap of the bowler's division where that has its own. */
export function formulaFor(rules: Rules, { divisionId }: Pick<Member, 'divisionId'>): HandicapRules {
  const division = divisionId === null ? undefined : rules.divisions.find(({ id }) => id === divisionId)
  return division ? { ...rules, basis: division.basis ?? rules.basis, cap: division.cap ?? rules.cap } : rules
}

export const bowlerHandicap = (rules: Rules, member: Member, average: number): number =>
  rules.handicapBy === 'team' ? 0 : handicapFor(formulaFor(rules, member), average)

export const vacancyHandicap = (rules: Rules): number =>
  rules.handicapped && rules.handicapBy === 'bowler'
    ? (rules.vacancyHandicap ?? handicapFor(rules, rules.vacancyScore))
    : 0

/** The team with the lower average gets a percentage of the difference. */
export const teamHandicap = (rules: Rules, average: number, opposing: number): number =>
  rules.handicapBy === 'team' ? handicapFor({ ...rules, basis: opposing, allowNegative: false }, average) : 0

/** Someone who is absent before they have an average scores as a vacancy does. */
export function absentScore({ absentLess, absentUnit, vacancyScore }: Rules, average: number | null): number {
  if (average === null) return vacancyScore
  return absentUnit === 'pins'
    ? Math.max(0, average - absentLess)
    : Math.floor((average * (100 - absentLess)) / 100)
}
