import { z } from 'zod'
import { laneNumber, onLane, personName } from '../../../shared/inputs'
import { fold } from '../../../shared/names'
import { anyoneAtDesk, attendant, command, refuse } from '../../ipc'
import { formats, objectionToLine, type FormatId } from '../../scoring'
import type { ActionKind } from '../../store'
import { addOrder, refuseAsOwn } from './baker/order'
import type { LaneAction, LanesContext } from './context'
import { bowlerOptions, newBowler, onLine } from './inputs'
import { kinds } from './kinds'
import type { Squad, StoredLine } from './records/reading'
import { gamesTable, linesTable, scoreColumns, type LineRow } from './records/rows'
import { requireFormatWithin, requireRoom, type Seating } from './records/seating'
import { currentFrame, isBowling, isGameOver, whoIsUp } from './turns'

const present = ({ bowlers }: Squad): StoredLine[] => bowlers.filter(({ presence }) => presence !== 'left')

/** People coming and going during a game. None of this touches a ball. */
export function createRoster({ act, read, store }: LanesContext, seating: Seating) {
  /** One action about one bowler of the game on a lane. */
  function onBowler(
    kind: ActionKind,
    lineId: number,
    work: (action: LaneAction, bowler: StoredLine, squad: Squad) => void,
  ): void {
    const { bowler, squad } = read.inPlay(lineId)
    act(kind, (action) => {
      action.about({ lineId, nameId: bowler.nameId })
      work(action, bowler, squad)
      action.onSquad(squad)
    })
  }

  function stepAside(action: LaneAction, bowler: StoredLine, { game }: Squad): void {
    if (game.chosenLineId === bowler.id) action.update(gamesTable, game.id, { chosenLineId: null })
  }

  /** A regular's games carry their name, so a row that is given another becomes a guest's. */
  function renamed(
    bowler: StoredLine,
    { team }: Squad,
    name: string,
    chosenId: number | null | undefined,
  ): Pick<LineRow, 'nameId' | 'regularId'> {
    const keptId = fold(name) === fold(bowler.name) ? bowler.regularId : null
    const regularId = chosenId === undefined ? keptId : chosenId
    if (bowler.baker && regularId !== null) refuseAsOwn()
    if (team !== null && bowler.regularId !== null && regularId !== bowler.regularId) {
      refuse(
        'league',
        `${bowler.name}’s games count for a team. Put a substitute on the match’s card, or rename ${bowler.name} under Bowlers.`,
      )
    }
    return seating.identity(name, regularId)
  }

  function rescored(bowler: StoredLine, squad: Squad, format: FormatId): Partial<LineRow> {
    requireFormatWithin(squad.visit, format)
    if (objectionToLine(formats[format], bowler.frames)) {
      const { name } = formats[format]
      refuse('wrong-format', `${bowler.name}’s frames so far do not fit ${name}. Change it in the next game.`)
    }
    return { format, ...scoreColumns(formats[format], bowler.frames, bowler.pencilledTotal) }
  }

  return {
    /** Passes over whoever is up, until they are chosen again. */
    skip: command({
      input: onLane,
      access: anyoneAtDesk,
      run({ lane }) {
        const up =
          whoIsUp(read.pairOf(read.onLane(lane)), lane) ?? refuse('game-over', 'Nobody is up to skip.')
        onBowler(kinds.skip, up.id, (action, bowler, squad) => {
          action.update(linesTable, bowler.id, { presence: 'skipped' })
          stepAside(action, bowler, squad)
        })
      },
    }),

    /** Makes this bowler the next up, bringing them back if they were skipped or had left. */
    choose: command({
      input: onLine,
      access: anyoneAtDesk,
      run: ({ lineId }) =>
        onBowler(kinds.choose, lineId, (action, bowler, squad) => {
          if (!isBowling({ ...bowler, presence: 'here' }))
            refuse('game-over', `${bowler.name} has finished this game.`)
          if (bowler.presence === 'left') requireRoom(present(squad).length + 1)
          action.update(linesTable, lineId, { presence: 'here' })
          action.update(gamesTable, squad.game.id, { chosenLineId: lineId })
        }),
    }),

    addBowlers: command({
      input: onLane.extend({ bowlers: z.array(newBowler).min(1), catchUp: z.boolean().default(true) }),
      access: anyoneAtDesk,
      run({ lane, bowlers, catchUp }) {
        const squad = read.onLane(lane)
        const frame = catchUp || isGameOver(squad) ? 0 : currentFrame(squad)
        act(kinds.addBowler, (action) => {
          for (const bowler of bowlers) {
            const lineId = seating.addBowler(action, read.onLane(lane), bowler, frame)
            action.about({ lineId, nameId: read.line(lineId).nameId })
          }
          action.onSquad(squad)
        })
      },
    }),

    /** Balls already thrown stay on the sheet. Only a line with none is taken off it. */
    removeBowler: command({
      input: onLine,
      access: attendant,
      run: ({ lineId }) =>
        onBowler(kinds.removeBowler, lineId, (action, bowler, squad) => {
          if (present(squad).every(({ id }) => id === lineId)) {
            refuse('last-bowler', `${bowler.name} is the only bowler. Close the lane instead.`)
          }
          stepAside(action, bowler, squad)
          if (bowler.state === 'blank') action.remove(linesTable, lineId)
          else action.update(linesTable, lineId, { presence: 'left' })
        }),
    }),

    /** The name holds for the bowler's whole visit; the rest from this game on. */
    editBowler: command({
      input: bowlerOptions.extend({ ...onLine.shape, name: personName.optional() }),
      access: attendant,
      run({ lineId, name, regularId, bumpers, handicap, format, baker }) {
        const bowler = read.line(lineId)
        if (baker && !bowler.baker) refuse('baker', `${bowler.name}’s game is not a Baker game.`)
        const squad = read.squadOf(bowler)
        act(squad.stay || bowler.source === 'paper' ? kinds.editBowler : kinds.correctBowler, (action) => {
          const person = renamed(bowler, squad, name || bowler.name, regularId)
          for (const { id, bowlerNo } of read.linesOfVisit(squad.visit.id)) {
            if (bowlerNo === bowler.bowlerNo) action.update(linesTable, id, person)
          }
          action.update(linesTable, lineId, {
            handicap,
            ...(baker && { bakerId: addOrder(store, action, baker) }),
            ...(bumpers !== undefined && { bumpers: Number(bumpers) }),
            ...(format && rescored(bowler, squad, format)),
          })
          action.onSquad(squad)
          action.about({ lineId, nameId: person.nameId })
        })
      },
    }),

    reorder: command({
      input: onLine.extend({ by: z.literal([-1, 1]) }),
      access: attendant,
      run: ({ lineId, by }) =>
        onBowler(kinds.reorder, lineId, (action, bowler, { bowlers }) => {
          const neighbour = bowlers[bowlers.findIndex(({ id }) => id === lineId) + by]
          if (!neighbour) refuse('no-room', `${bowler.name} bowls ${by < 0 ? 'first' : 'last'} already.`)
          action.update(linesTable, lineId, { position: neighbour.position })
          action.update(linesTable, neighbour.id, { position: bowler.position })
        }),
    }),

    /** Takes the game so far along. A free lane joins the visit; a lane left empty is closed. */
    moveBowler: command({
      input: onLine.extend({ to: laneNumber }),
      access: attendant,
      run: ({ lineId, to }) =>
        onBowler(kinds.moveBowler, lineId, (action, bowler, squad) => {
          if (squad.stay?.lane === to) refuse('same-lane', `${bowler.name} is on lane ${to} already.`)
          if (squad.team !== null)
            refuse('league', 'A league bowler stays with the team. Transfer the lane instead.')
          const joined = read.findOnLane(to)
          if (joined?.team) refuse('league', `Lane ${to} is a league’s. Choose another lane.`)
          action.about({ lineId, nameId: bowler.nameId, to })
          const isLast = present(squad).every(({ id }) => id === lineId)
          if (isLast) seating.leaveLane(action, squad)
          // A second squad would be a second lane on the bill, with its time begun afresh.
          if (isLast && !joined) return seating.moveTo(action, squad, to)
          const target =
            joined ?? seating.addSquad(action, squad.visit, to, [], { gameNumber: squad.game.number })
          requireRoom(present(target).length + 1)
          requireFormatWithin(target.visit, bowler.format)
          stepAside(action, bowler, squad)
          action.update(linesTable, lineId, {
            lane: to,
            visitId: target.visit.id,
            gameId: target.game.id,
            position: (target.bowlers.at(-1)?.position ?? 0) + 1,
            bowlerNo:
              target.visit.id === squad.visit.id ? bowler.bowlerNo : seating.nextBowlerNo(target.visit.id),
          })
          action.onSquad(target)
        }),
    }),
  }
}
