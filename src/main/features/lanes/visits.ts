import { z } from 'zod'
import { id, laneNumber, onLane, personName } from '../../../shared/inputs'
import { numbered } from '../../../shared/wording'
import { anyoneAtDesk, attendant, command, refuse } from '../../ipc'
import type { LaneAction, LanesContext } from './context'
import { gameCount, type NewBowler, type VisitOptions } from './inputs'
import { kinds } from './kinds'
import { nameId } from './records/names'
import type { Squad } from './records/reading'
import { visitsTable } from './records/rows'
import type { Seating } from './records/seating'
import { unfinished } from './turns'

export interface Opening extends VisitOptions {
  readonly squads: readonly {
    readonly lane: number
    readonly bowlers: readonly NewBowler[]
    readonly team?: string
    /** The games, from 1, in which the whole squad shares one line. */
    readonly bakerGames?: readonly number[]
  }[]
  /** For a league's pair: its two squads change lanes each frame. */
  readonly crossLanes?: boolean
}

const listOfNames = new Intl.ListFormat('en-GB')

const unfinishedNames = (squads: readonly Squad[]): string[] =>
  squads
    .filter(({ visit }) => visit.scoring === 'live')
    .flatMap(unfinished)
    .map(({ name }) => name)

/** A visit from opening to closing, and the lanes that it holds. */
export function createVisits({ act, ask, read, store, settings }: LanesContext, seating: Seating) {
  function askIfUnfinished(squads: readonly Squad[], where = ''): void {
    const names = unfinishedNames(squads)
    if (names.length === 0) return
    const who = names.length > 3 ? `${names.length} bowlers` : listOfNames.format(names)
    const message = `${where}${who} ${names.length === 1 ? 'has' : 'have'} not finished this game.`
    ask({ code: 'unfinished', message, detail: { gameIds: squads.map(({ game }) => game.id) } })
  }

  /** Opens a visit as part of an action, so that another feature's rows can be undone with it. */
  function open(action: LaneAction, opening: Opening): number {
    const visit = seating.addVisit(action, opening, settings.today(), opening.crossLanes)
    for (const { lane, bowlers, ...options } of opening.squads)
      seating.addSquad(action, visit, lane, bowlers, options)
    action.about({ lanes: opening.squads.map(({ lane }) => lane).join(', ') })
    return visit.id
  }

  const calls = {
    nextGame: command({
      input: onLane,
      access: anyoneAtDesk,
      run({ lane }) {
        const squads = read.pairOf(read.onLane(lane))
        askIfUnfinished(squads)
        act(kinds.nextGame, (action) => squads.forEach((squad) => seating.addGame(action, squad)))
      },
    }),

    close: command({
      input: onLane.extend({
        wholeVisit: z.boolean().default(false),
        /** Other visits close in the same write, so a question names its lanes. */
        isOneOfMany: z.boolean().default(false),
      }),
      access: attendant,
      run({ lane, wholeVisit, isOneOfMany }) {
        const here = read.onLane(lane)
        const stays = wholeVisit || here.visit.crossLanes ? read.openStays(here.visit.id) : [here.stay]
        const squads = stays.map(({ squadId }) => read.squad(squadId))
        const held = stays.map((stay) => stay.lane).toSorted((a, b) => a - b)
        askIfUnfinished(squads, isOneOfMany ? `${numbered('Lane', held)}: ` : '')
        act(kinds.close, (action) => {
          for (const squad of squads) {
            seating.leaveLane(action, squad)
            action.onSquad(squad)
          }
          action.about({ lanes: stays.map((stay) => stay.lane).join(', ') })
        })
      },
    }),

    /** Moves a squad to another lane mid-game. If that lane is in use, the two swap. */
    transfer: command({
      input: z.object({ from: laneNumber, to: laneNumber }),
      access: anyoneAtDesk,
      run({ from, to }) {
        if (from === to) refuse('same-lane', `They are on lane ${to} already.`)
        const moving = read.onLane(from)
        const other = read.findOnLane(to)
        act(other ? kinds.swap : kinds.transfer, (action) => {
          seating.leaveLane(action, moving)
          if (other) {
            seating.leaveLane(action, other)
            seating.moveTo(action, other, from)
          }
          seating.moveTo(action, moving, to)
          action.about({ from, to })
        })
      },
    }),

    /** For any visit, open or closed. */
    renameParty: command({
      input: z.object({ visitId: id, party: personName }),
      access: attendant,
      run({ visitId, party }) {
        const visit = read.visit(visitId)
        act(kinds.editVisit, (action) => {
          action.update(visitsTable, visitId, { partyNameId: party ? nameId(store, party) : null })
          action.describe({ visitId })
          for (const { squadId } of read.openStays(visitId)) action.onSquad({ id: squadId, visit })
        })
      },
    }),

    editVisit: command({
      input: onLane.extend({ party: personName, plannedGames: gameCount.nullable() }),
      access: attendant,
      run({ lane, party, plannedGames }) {
        const { visit } = read.onLane(lane)
        act(kinds.editVisit, (action) => {
          action.update(visitsTable, visit.id, {
            partyNameId: party ? nameId(store, party) : null,
            plannedGames,
          })
          for (const { squadId } of read.openStays(visit.id)) action.onSquad({ id: squadId, visit })
        })
      },
    }),
  }

  return { open, calls }
}
