import type { Rules } from './rules'

/** Someone who is absent before they have an average scores as a vacancy does. */
export function absentScore({ absentLess, absentUnit, vacancyScore }: Rules, average: number | null): number {
  if (average === null) return vacancyScore
  return absentUnit === 'pins'
    ? Math.max(0, average - absentLess)
    : Math.floor((average * (100 - absentLess)) / 100)
}
