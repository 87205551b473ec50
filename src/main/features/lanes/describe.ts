import { countsPins, decodeLine, formats, readFrame, type Delivery, type Format } from '../../scoring'
import type { JournalEntry, Store } from '../../store'
import type { LineRow } from './rows'

/** A journal entry in an attendant's words, such as "Zoë, frame 6, 7 pins". It must be in force. */
export function describeEntry(store: Store, { kind, detail }: JournalEntry): string {
  const line = store.get<Pick<LineRow, 'nameId' | 'format' | 'balls'>>(
    'SELECT nameId, format, balls FROM lines WHERE id = ?',
    detail.lineId ?? null,
  )
  const name = store.get<{ text: string }>(
    'SELECT text FROM names WHERE id = ?',
    line?.nameId ?? detail.nameId ?? null,
  )?.text
  const frame = Number(detail.frame)
  const where = `${name}, frame ${frame + 1}`
  const lanes = `${String(detail.lanes).includes(',') ? 'lanes' : 'lane'} ${detail.lanes}`

  if (kind === 'ball' && line) {
    const format = formats[line.format]
    const { deliveries } = readFrame(format, frame, decodeLine(line.balls)[frame]?.balls ?? [])
    const delivery = deliveries[Number(detail.position)]
    return delivery ? `${where}, ${describeBall(format, delivery)}` : where
  }
  const wording: Readonly<Record<string, string>> = {
    split: `${where}, split circle`,
    fix: `${where}, ${detail.otherLineId ? 'moved' : 'corrected'}`,
    correction: `correction to ${name ? `${name}’s game` : 'the card'}`,
    paper: `${name}’s game typed up`,
    open: `opened ${lanes}`,
    close: `closed ${lanes}`,
    'next-game': 'next game',
    transfer: `moved from lane ${detail.from} to lane ${detail.to}`,
    swap: `swapped lanes ${detail.from} and ${detail.to}`,
    'edit-visit': 'party details',
    'out-of-service': 'out of service',
    'in-service': 'back in service',
    skip: `skipped ${name}`,
    choose: `${name} bowls next`,
    'add-bowler': `added ${name}`,
    'remove-bowler': `removed ${name}`,
    'edit-bowler': `${name}’s details`,
    reorder: `${name}’s place in the order`,
    'move-bowler': `moved ${name} to lane ${detail.to}`,
  }
  // Other features' actions on a lane are named by their kind, such as "Dev, marked absent".
  return wording[kind] ?? [name, kind.replaceAll('-', ' ')].filter(Boolean).join(', ')
}

function describeBall(format: Format, { ball, clearance }: Delivery): string {
  if (ball.foul) return 'foul'
  if (clearance) return clearance
  if (ball.pins === 0) return 'miss'
  return `${ball.pins} ${countsPins(format) ? 'pin' : 'point'}${ball.pins === 1 ? '' : 's'}`
}
