import type { Inspection, ListedBackup } from '../../../main/features/backups'
import { numberText } from '../../../shared/locale'
import { counted } from '../../../shared/wording'

export const reasonLabels: Record<ListedBackup['reason'], string> = {
  daily: 'Daily',
  'day-close': 'Closing the day',
  manual: 'On request',
  'before-upgrade': 'Before an upgrade',
  'before-restore': 'Before a restore',
  'after-restore': 'After a restore or repair',
}

export function fileSize(bytes: number): string {
  const [unit, size] = bytes < 1e6 ? ['kilobyte', bytes / 1e3] : ['megabyte', bytes / 1e6]
  return numberText(size, { style: 'unit', unit, maximumFractionDigits: size < 10 ? 1 : 0 })
}

const present = (phrases: (string | false)[]): string[] => phrases.filter((phrase) => phrase !== false)

/** What a restore would take off the desk, a phrase for each kind. */
export function lossPhrases({ loss, alsoLost }: Inspection): string[] {
  if (!loss || !alsoLost) return []
  return present([
    loss.visits > 0 && counted(loss.visits, 'visit'),
    loss.games > 0 && counted(loss.games, 'game'),
    loss.changedGames > 0 && `Later balls and corrections in ${counted(loss.changedGames, 'game')}`,
    alsoLost.staff > 0 &&
      `${counted(alsoLost.staff, 'staff account')} that the backup lacks, or has with another password or role`,
    alsoLost.players > 0 && counted(alsoLost.players, 'lounge account'),
    alsoLost.loungeRecords > 0 && counted(alsoLost.loungeRecords, 'lounge record'),
    loss.anyAction && 'Any booking, payment or setting entered since',
  ])
}

/** What it would put back. */
export function gainPhrases({ gain }: Inspection): string[] {
  if (!gain) return []
  return present([
    gain.games > 0 && counted(gain.games, 'game'),
    gain.changedGames > 0 && `Later balls and corrections in ${counted(gain.changedGames, 'game')}`,
    gain.removedStaff > 0 && `${counted(gain.removedStaff, 'removed staff account')}, able to sign in again`,
  ])
}
