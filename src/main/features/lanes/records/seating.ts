import { maxBowlers } from '../../../../shared/limits'
import { standInName } from '../../../../shared/names'
import { minuteOfDay } from '../../../../shared/time'
import { refuse } from '../../../ipc'
import { formats, startingAt, type FormatId } from '../../../scoring'
import { asBakerTeam, changeOfLineUp } from '../baker/games'
import { addOrder, refuseAsOwn } from '../baker/order'
import type { LaneAction, LanesContext } from '../context'
import type { NewBowler, VisitOptions } from '../inputs'
import { nameId } from './names'
import type { Squad, StoredLine, Visit } from './reading'
import {
  gamesTable,
  linesTable,
  scoreColumns,
  squadsTable,
  staysTable,
  visitsTable,
  type GameRow,
  type LineRow,
} from './rows'

const noTapFamily: readonly FormatId[] = ['tenpin', 'notap9', 'notap8']

/** The formats that one bowler may play within a visit: no-tap can be set per bowler. */
export function formatsWithin(visitFormat: FormatId): readonly FormatId[] {
  return noTapFamily.includes(visitFormat) ? noTapFamily : [visitFormat]
}

export function requireFormatWithin(visit: Visit, format: FormatId): void {
  if (!formatsWithin(visit.format).includes(format)) {
    refuse(
      'wrong-format',
      `${formats[format].name} cannot be bowled on a ${formats[visit.format].name} lane.`,
    )
  }
}

export function requireRoom(bowlerCount: number): void {
  if (bowlerCount > maxBowlers) refuse('too-many-bowlers', `A lane takes at most ${maxBowlers} bowlers.`)
}

type Person = Pick<
  LineRow,
  | 'nameId'
  | 'regularId'
  | 'format'
  | 'bowlerNo'
  | 'position'
  | 'bumpers'
  | 'handicap'
  | 'presence'
  | 'bakerId'
>

interface SquadOptions {
  readonly team?: string
  readonly gameNumber?: number
  /** The games, from 1, in which the whole squad shares one line. */
  readonly bakerGames?: readonly number[]
}

/** The rows behind a new visit, squad, game or bowler. */
export function createSeating({ store, clock, settings, read }: LanesContext) {
  const nextBowlerNo = (visitId: number): number =>
    store.get<{ next: number }>(
      'SELECT coalesce(max(bowlerNo), 0) + 1 AS next FROM lines WHERE visitId = ?',
      visitId,
    )?.next ?? 1

  function addLine(
    action: LaneAction,
    { visit, stay, game, bowlers }: Squad,
    person: Person,
    fromFrame = 0,
  ): number {
    const format = formats[person.format]
    // A game typed up after the party has gone belongs to the day of their visit, even if the lane was left open.
    const isNow = stay !== null && (visit.scoring === 'live' || visit.businessDay === settings.today())
    return action.insert(linesTable, {
      ...person,
      businessDay: isNow ? settings.today() : visit.businessDay,
      minuteOfDay: isNow ? minuteOfDay(settings.get(), clock.now()) : (bowlers[0]?.minuteOfDay ?? null),
      lane: stay?.lane ?? bowlers[0]?.lane ?? null,
      source: visit.scoring,
      visitId: visit.id,
      gameId: game.id,
      ...scoreColumns(format, startingAt(format, fromFrame)),
    })
  }

  function identity(name: string, regularId: number | null): Pick<Person, 'nameId' | 'regularId'> {
    const columns = { nameId: nameId(store, name), regularId }
    return read.canOwn(columns) ? columns : refuse('not-found', `${name} is not a regular any more.`)
  }

  function addBowler(action: LaneAction, squad: Squad, bowler: NewBowler, fromFrame = 0): number {
    const { format = squad.visit.format, regularId = null, bumpers = false, handicap = 0 } = bowler
    requireRoom(squad.bowlers.filter(({ presence }) => presence !== 'left').length + 1)
    requireFormatWithin(squad.visit, format)
    if (bowler.baker && regularId !== null) refuseAsOwn()
    const bowlerNo = nextBowlerNo(squad.visit.id)
    const person: Person = {
      ...identity(bowler.name || (bowler.baker ? `Team ${bowlerNo}` : standInName(bowlerNo)), regularId),
      bakerId: bowler.baker ? addOrder(store, action, bowler.baker) : null,
      format,
      bowlerNo,
      position: (squad.bowlers.at(-1)?.position ?? 0) + 1,
      bumpers: Number(bumpers),
      handicap,
      presence: 'here',
    }
    return addLine(action, squad, person, fromFrame)
  }

  function requireFree(lane: number): void {
    settings.requireLane(lane)
    if (read.findOnLane(lane)) refuse('lane-busy', `Lane ${lane} is in use.`)
    const outage = read.outage(lane)
    if (outage) refuse('lane-out', `Lane ${lane} is out of service${outage.reason && `: ${outage.reason}`}.`)
  }

  function takeLane(action: LaneAction, squadId: number, lane: number): void {
    requireFree(lane)
    action.insert(staysTable, { squadId, lane, fromMs: clock.now(), toMs: null })
    action.onLane(lane)
  }

  return {
    addBowler,
    identity,
    nextBowlerNo,
    requireFree,

    /** For a squad that has left its lane, with its game so far. */
    moveTo(action: LaneAction, squad: Squad, lane: number): void {
      takeLane(action, squad.id, lane)
      for (const { id } of squad.bowlers) action.update(linesTable, id, { lane })
      action.onSquad(squad)
    },

    leaveLane(action: LaneAction, { stay }: Squad): void {
      if (!stay) return
      // A clock that was set back must not make a stay end before it began.
      action.update(staysTable, stay.id, { toMs: Math.max(stay.fromMs, clock.now()) })
      action.onLane(stay.lane)
    },

    addVisit(action: LaneAction, options: VisitOptions, businessDay: string, crossLanes = false): Visit {
      const { party, format = settings.get().format, scoring, plannedGames, framesPerTurn } = options
      const partyNameId = party ? nameId(store, party) : null
      const row = { partyNameId, format, scoring, plannedGames, framesPerTurn, businessDay }
      return read.visit(action.insert(visitsTable, { ...row, crossLanes: Number(crossLanes) }))
    },

    addSquad(
      action: LaneAction,
      visit: Visit,
      lane: number | null,
      bowlers: readonly NewBowler[],
      { team, gameNumber = 1, bakerGames = [] }: SquadOptions = {},
    ): Squad {
      const id = action.insert(squadsTable, {
        visitId: visit.id,
        teamNameId: team ? nameId(store, team) : null,
        bakerGames: bakerGames.length > 0 ? JSON.stringify(bakerGames) : null,
      })
      action.insert(gamesTable, { squadId: id, number: gameNumber, chosenLineId: null })
      action.onSquad({ id, visit })
      if (lane !== null) takeLane(action, id, lane)
      const rows = bakerGames.includes(gameNumber) ? asBakerTeam(team ?? null, bowlers) : bowlers
      for (const bowler of rows) addBowler(action, read.squad(id), bowler)
      return read.squad(id)
    },

    /** For a name that was pencilled onto a sheet: a row in each of the squad's games. */
    addToEveryGame(action: LaneAction, squad: Squad, bowler: NewBowler): void {
      const line = read.line(addBowler(action, squad, bowler))
      for (const game of store.all<GameRow>('SELECT * FROM games WHERE squadId = ?', squad.id)) {
        if (game.id !== squad.game.id) addLine(action, { ...squad, game }, personOf(line))
      }
      action.onSquad(squad)
      action.about({ lineId: line.id, nameId: line.nameId })
    },

    /** A new game for everyone who has not left. Whoever is skipped stays so, unless all are. */
    addGame(action: LaneAction, squad: Squad): void {
      const row = { squadId: squad.id, number: squad.game.number + 1, chosenLineId: null }
      const next = { ...squad, game: { ...row, id: action.insert(gamesTable, row) } }
      const lineUp =
        changeOfLineUp(store, squad, read.linesOfVisit) ??
        squad.bowlers.filter(({ presence }) => presence !== 'left').map((again) => ({ again }))
      const anyoneHere = lineUp.some((row) => !('again' in row) || row.again.presence === 'here')
      for (const row of lineUp) {
        if (!('again' in row)) addBowler(action, read.squad(squad.id), row)
        else addLine(action, next, { ...personOf(row.again), ...(!anyoneHere && { presence: 'here' }) })
      }
      action.onSquad(squad)
    },
  }
}

function personOf({
  nameId,
  regularId,
  format,
  bowlerNo,
  position,
  bumpers,
  handicap,
  presence,
  bakerId,
}: StoredLine): Person {
  return { nameId, regularId, format, bowlerNo, position, bumpers, handicap, presence, bakerId }
}

export type Seating = ReturnType<typeof createSeating>
