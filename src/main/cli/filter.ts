import { InvalidArgumentError, type Command } from 'commander'
import { tidyName } from '../../shared/names'
import { isDay } from '../../shared/time'
import type { HistoryFilter } from '../features/history'

export type FilterOptions = Pick<HistoryFilter, 'bowler' | 'from' | 'to' | 'lane'>

export function dateArgument(text: string): string {
  if (!isDay(text)) throw new InvalidArgumentError('A date is written as 2026-03-31.')
  return text
}

export function nameArgument(text: string): string {
  const name = tidyName(text)
  if ([...name].length > 60) throw new InvalidArgumentError('A name is at most 60 characters.')
  return name
}

export function countArgument(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError('It is a whole number, 1 or more.')
  return Number(text)
}

export const withFilterOptions = (command: Command): Command =>
  command
    .option('--bowler <text>', 'any part of a name, ignoring case and accents', nameArgument)
    .option('--from <date>', 'the first business day, as 2026-03-01', dateArgument)
    .option('--to <date>', 'the last business day', dateArgument)
    .option('--lane <n>', 'the lane', countArgument)

export const filterFrom = ({ bowler, from, to, lane }: FilterOptions): HistoryFilter =>
  Object.fromEntries(Object.entries({ bowler, from, to, lane }).filter(([, value]) => value !== undefined))
