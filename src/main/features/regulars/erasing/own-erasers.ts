import { shortDay } from '../../../../shared/time'
import type { Store } from '../../../store'
import { linesTable } from '../../lanes'
import { regularsTable } from '../directory'
import type { Eraser } from './eraser'

/** For the history's own tables, which hold nothing of a person but the name. */
export function ownErasers(store: Store): Eraser[] {
  const sheet = (sql: string) => (id: number) => {
    const row = store.get<{ visitId: number | null; businessDay: string }>(sql, id)
    return row ? `${shortDay(row.businessDay)}, ${row.visitId ? `sheet ${row.visitId}` : 'imported'}` : ''
  }

  return [
    {
      table: linesTable,
      label: 'A guest’s games',
      only: '+regularId IS NULL',
      groupBy: 'visitId, bowlerNo, importId, nameId',
      describe: sheet('SELECT visitId, businessDay FROM lines WHERE id = ?'),
    },
    {
      table: { name: 'visits' },
      label: 'Party',
      describe: sheet('SELECT id AS visitId, businessDay FROM visits WHERE id = ?'),
    },
    {
      table: { name: 'squads' },
      label: 'Team',
      describe: sheet(
        'SELECT visitId, businessDay FROM squads JOIN visits ON visits.id = visitId WHERE squads.id = ?',
      ),
    },
    { table: { name: 'bakerBowlers' }, label: 'A guest in a Baker game' },
    {
      table: regularsTable,
      label: 'Another regular',
      only: 'mergedIntoId IS NULL',
      whyKept: () => 'If this is the same person, merge the two first.',
    },
  ]
}
