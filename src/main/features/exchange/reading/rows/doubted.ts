import type { Format } from '../../../../scoring'
import type { Row } from '../../../../spreadsheets/reading'
import { isNothing, readTotal } from '../games/totals'
import { notAGame, type Fault, type RejectedRow } from '../outcome'
import type { Plan } from '../plan'
import { summaryWording } from '../words'

// A table whose numbers are not games, for a script that expects to hear of bad rows one by one.

/** What is wrong with the row by itself, whatever the rest of its table is. */
function ownFault({ doubted }: Plan, format: Format, { cells }: Row): Fault | undefined {
  if (summaryWording(cells.find(Boolean) ?? '') === 'sure') return notAGame('It sums up other rows.')
  return doubted
    .map(({ index }) => cells[index] ?? '')
    .filter((cell) => !isNothing(cell))
    .map((cell) => readTotal(format, cell))
    .find((total) => typeof total !== 'number')
}

export const hasFaultyRows = (plan: Plan, format: Format): boolean =>
  plan.doubted.length > 0 && plan.sample.some((row) => ownFault(plan, format, row))

/** Every row of the table, rejected for its own fault or else for the table's. */
export function* rejectRows(plan: Plan, format: Format, worksheet?: string): Generator<RejectedRow> {
  for (const row of plan.sheet.rows()) {
    if (row.number <= plan.startsAfter) continue
    const fault = ownFault(plan, format, row) ?? notAGame(plan.obstacle ?? '')
    yield { row: row.number, ...(worksheet && { worksheet }), ...fault }
  }
}
