import { countsPins, decodeLine, formats, readFrame, type Delivery, type Format } from '../../scoring'
import { actionKind, routine, type ActionKind, type Detail, type Role, type Store } from '../../store'
import { bowlerOfFrame, readOrder } from './baker/order'
import { nameText } from './records/names'
import type { LineRow } from './records/rows'

type Describe = ActionKind['describe']

const lineOf = ({ lineId = null }: Detail, store: Store) =>
  store.get<Pick<LineRow, 'nameId' | 'format' | 'balls' | 'bakerId'>>(
    'SELECT nameId, format, balls, bakerId FROM lines WHERE id = ?',
    lineId,
  )

/** Words an action by the name of the bowler, team or league that its detail points to. */
export const aboutName =
  (wording: (name: string | undefined, detail: Detail) => string): Describe =>
  (detail, store) =>
    wording(nameText(store, lineOf(detail, store)?.nameId ?? detail.nameId ?? null), detail)

const aboutFrame = (what: (detail: Detail) => string): Describe =>
  aboutName((name, detail) => `${name}, frame ${Number(detail.frame) + 1}, ${what(detail)}`)

const describeBall: Describe = (detail, store) => {
  const line = lineOf(detail, store)
  if (!line) return 'a ball'
  const [format, frame] = [formats[line.format], Number(detail.frame)]
  const { deliveries } = readFrame(format, frame, decodeLine(line.balls)[frame]?.balls ?? [])
  const delivery = deliveries[Number(detail.position)]
  const name = line.bakerId
    ? bowlerOfFrame(readOrder(store, line.bakerId), frame)
    : nameText(store, line.nameId)
  const where = `${name}, frame ${frame + 1}`
  return delivery ? `${where}, ${pinfallOf(format, delivery)}` : where
}

function pinfallOf(format: Format, { ball, clearance }: Delivery): string {
  if (ball.foul) return 'foul'
  if (clearance) return clearance
  if (ball.pins === 0) return 'miss'
  return `${ball.pins} ${countsPins(format) ? 'pin' : 'point'}${ball.pins === 1 ? '' : 's'}`
}

const lanesIn = ({ lanes }: Detail): string => `${String(lanes).includes(',') ? 'lanes' : 'lane'} ${lanes}`

const play = (name: string, role: Role, describe?: Describe, isFinalOncePaid = false): ActionKind =>
  actionKind(name, { role, exemptFrom: routine, isFinalOncePaid, ...(describe && { describe }) })

/** A change to what the record says, which every policy looks at. */
const amendment = (name: string, describe: Describe, isFinalOncePaid = false): ActionKind =>
  actionKind(name, { role: 'attendant', describe, isFinalOncePaid })

const added = aboutName((name) => `added ${name}`)
const details = aboutName((name) => `${name}’s details`)

/** Every kind of action on the lanes. */
export const kinds = {
  ball: play('ball', 'anyone', describeBall),
  split: play(
    'split',
    'anyone',
    aboutFrame(() => 'split circle'),
  ),
  fix: play(
    'fix',
    'anyone',
    aboutFrame(({ otherLineId }) => (otherLineId ? 'moved' : 'corrected')),
  ),

  open: play('open', 'anyone', (detail) => `opened ${lanesIn(detail)}`, true),
  nextGame: play('next-game', 'anyone', undefined, true),
  close: play('close', 'attendant', (detail) => `closed ${lanesIn(detail)}`, true),
  transfer: play('transfer', 'anyone', ({ from, to }) => `moved from lane ${from} to lane ${to}`),
  swap: play('swap', 'anyone', ({ from, to }) => `swapped lanes ${from} and ${to}`),
  editVisit: play('edit-visit', 'attendant', () => 'party details'),
  outOfService: play('out-of-service', 'attendant'),
  inService: play('in-service', 'attendant', () => 'back in service'),

  skip: play(
    'skip',
    'anyone',
    aboutName((name) => `skipped ${name}`),
  ),
  choose: play(
    'choose',
    'anyone',
    aboutName((name) => `${name} bowls next`),
  ),
  addBowler: play('add-bowler', 'anyone', added),
  removeBowler: play(
    'remove-bowler',
    'attendant',
    aboutName((name) => `removed ${name}`),
  ),
  editBowler: play('edit-bowler', 'attendant', details),
  reorder: play(
    'reorder',
    'attendant',
    aboutName((name) => `${name}’s place in the order`),
  ),
  moveBowler: play(
    'move-bowler',
    'attendant',
    aboutName((name, { to }) => `moved ${name} to lane ${to}`),
  ),

  newSheet: play('new-sheet', 'attendant'),
  openSheet: play('open-sheet', 'attendant'),
  scoreLive: play('score-live', 'attendant', () => 'scored live, not on paper'),
  paper: play(
    'paper',
    'attendant',
    aboutName((name) => `${name}’s game typed up`),
  ),

  correction: amendment('correction', (detail, store) =>
    detail.lineId
      ? aboutName((name) => `correction to ${name}’s game`)(detail, store)
      : 'correction to the card',
  ),
  correctBowler: amendment('correct-bowler', details),
  addSheetBowler: amendment('add-sheet-bowler', added),
  addSheetGame: amendment('add-sheet-game', () => 'next game', true),
}
