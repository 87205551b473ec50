import type { Inspection, ListedBackup } from '../../../main/features/backups'
import { numberText } from '../../../shared/locale'
import { counted } from '../../ui/counted'

export const reasonLabels: Record<ListedBackup['reason'], string> = {
  daily: 'Daily',
  manual: 'On request',
  'before-upgrade': 'Before an upgrade',
  'before-restore': 'Before a restore',
}

export function fileSize(bytes: number): string {
  const [unit, size] = bytes < 1e6 ? ['kilobyte', bytes / 1e3] : ['megabyte', bytes / 1e6]
  return numberText(size, { style: 'unit', unit, maximumFractionDigits: size < 10 ? 1 : 0 })
}

/** What a restore would take off the desk, a phrase for each kind. */
export function lossPhrases({
  visits,
  games,
  changedGames,
  anyAction,
}: NonNullable<Inspection['loss']>): string[] {
  const phrases = [
    visits > 0 && counted(visits, 'visit'),
    games > 0 && counted(games, 'game'),
    changedGames > 0 && `Later balls and corrections in ${counted(changedGames, 'game')}`,
    anyAction && 'Any booking, payment or setting entered since',
  ]
  return phrases.filter((phrase) => phrase !== false)
}
