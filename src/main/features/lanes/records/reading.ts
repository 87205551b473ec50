import { refuse } from '../../../ipc'
import { decodeLine, formats, type Format, type Line } from '../../../scoring'
import type { Store } from '../../../store'
import { readOrder, type BakerBowler } from '../baker/order'
import { recent } from './recent'
import type { GameRow, LineRow, OutageRow, StayRow, VisitRow } from './rows'

/** A stored line, with its name looked up and its balls decoded. */
export interface StoredLine extends LineRow {
  readonly name: string
  readonly rules: Format
  readonly frames: Line
  /** Those who share it, in their order, if it is a Baker game. */
  readonly baker: readonly BakerBowler[] | null
}

export interface Visit extends VisitRow {
  readonly party: string | null
}

/** Those of a visit who bowl together, in their latest game. */
export interface Squad {
  readonly id: number
  readonly visit: Visit
  readonly team: string | null
  /** Null once it has left its lane, or if it never had one. */
  readonly stay: StayRow | null
  readonly game: GameRow
  readonly bowlers: readonly StoredLine[]
}

export interface SquadOnLane extends Squad {
  readonly stay: StayRow
}

const recentFrames = recent<Line>()

const linesWhere = 'SELECT lines.*, names.text AS name FROM lines JOIN names ON names.id = nameId WHERE'
const [lineById, linesOfGame, linesOfVisit] = [
  `${linesWhere} lines.id = ?`,
  `${linesWhere} gameId = ? ORDER BY position`,
  `${linesWhere} visitId = ? ORDER BY lines.id`,
]

function framesOf({ balls }: LineRow): Line {
  try {
    return decodeLine(balls)
  } catch {
    return refuse('history-damaged', 'A game cannot be read, since the history is damaged.')
  }
}

/** Reads visits, squads and lines from the history. */
export function createReading(store: Store) {
  const toBowler = (row: LineRow & { name: string }): StoredLine =>
    Object.assign(row, {
      rules: formats[row.format],
      frames: recentFrames(row.balls, () => framesOf(row)),
      baker: row.bakerId === null ? null : readOrder(store, row.bakerId),
    })

  const lines = (sql: string, id: number): StoredLine[] =>
    store.all<LineRow & { name: string }>(sql, id).map(toBowler)

  const findVisit = (id: number): Visit | undefined =>
    store.get<Visit>(
      'SELECT visits.*, text AS party FROM visits LEFT JOIN names ON names.id = partyNameId WHERE visits.id = ?',
      id,
    )

  /** All of a squad that no ball changes. */
  const seated = store.remembering((id: number): Omit<Squad, 'bowlers'> => {
    const game = store.get<GameRow & { visitId: number; team: string | null }>(
      `SELECT games.*, visitId, text AS team FROM games JOIN squads ON squads.id = squadId
       LEFT JOIN names ON names.id = teamNameId WHERE squadId = ? ORDER BY number DESC LIMIT 1`,
      id,
    )
    const visit = game && findVisit(game.visitId)
    if (!visit) refuse('not-found', 'That game is not in the history.')
    const stay = store.get<StayRow>('SELECT * FROM stays WHERE squadId = ? AND toMs IS NULL', id) ?? null
    return { id, visit, team: game.team, stay, game }
  })

  function squad(id: number): Squad {
    const { visit, team, stay, game } = seated(id)
    return { id, visit, team, stay, game, bowlers: lines(linesOfGame, game.id) }
  }

  const stayOn = store.remembering((lane: number) =>
    store.get<StayRow>('SELECT * FROM stays WHERE lane = ? AND toMs IS NULL', lane),
  )

  const findOnLane = store.remembering((lane: number): SquadOnLane | null => {
    const stay = stayOn(lane)
    return stay ? { ...squad(stay.squadId), stay } : null
  })

  const line = (id: number): StoredLine =>
    lines(lineById, id)[0] ?? refuse('not-found', 'That bowler is not on the sheet any more.')

  function squadOf({ gameId }: StoredLine): Squad {
    const game = store.get<GameRow>('SELECT * FROM games WHERE id = ?', gameId)
    return game ? squad(game.squadId) : refuse('imported', 'An imported game cannot be changed here.')
  }

  const openStays = store.remembering((visitId: number): readonly StayRow[] =>
    store.all<StayRow>(
      `SELECT stays.* FROM squads JOIN stays ON squadId = squads.id
       WHERE visitId = ? AND toMs IS NULL ORDER BY lane`,
      visitId,
    ),
  )

  return {
    squad,
    squadOf,
    line,
    findOnLane,
    openStays,
    linesOfVisit: (visitId: number): StoredLine[] => lines(linesOfVisit, visitId),
    visit: (id: number): Visit => findVisit(id) ?? refuse('not-found', `There is no sheet ${id}.`),

    onLane: (lane: number): SquadOnLane =>
      findOnLane(lane) ?? refuse('lane-free', `Lane ${lane} is not open. Press O to open a lane.`),

    /** A line in the game that is now on a lane, with its squad. */
    inPlay(lineId: number): { bowler: StoredLine; squad: SquadOnLane } {
      const bowler = line(lineId)
      const { stay, ...rest } = squadOf(bowler)
      if (!stay || rest.game.id !== bowler.gameId)
        refuse('game-over', 'That game is over. Correct it from History.')
      return { bowler, squad: { ...rest, stay } }
    },

    /** The squad alone, or both of a pair that changes lanes each frame, lower lane first. */
    pairOf: (one: SquadOnLane): SquadOnLane[] =>
      one.visit.crossLanes
        ? openStays(one.visit.id).map((stay) =>
            stay.squadId === one.id ? one : { ...squad(stay.squadId), stay },
          )
        : [one],

    /** Whether the line's regular, if any, is still one. An erased one bowls on in a league, as the stand-in. */
    canOwn: ({ regularId, nameId }: Pick<LineRow, 'regularId' | 'nameId'>): boolean =>
      regularId === null ||
      store.get(
        "SELECT 1 FROM regulars WHERE id = ? AND mergedIntoId IS NULL AND (status = 'active' OR nameId = ?)",
        regularId,
        nameId,
      ) !== undefined,

    outage: (lane: number): OutageRow | undefined =>
      store.get<OutageRow>('SELECT * FROM outages WHERE lane = ? AND toMs IS NULL', lane),

    /** The visit that was on this lane last. */
    lastVisitOn: (lane: number): Visit | undefined => {
      const last = store.get<{ visitId: number }>(
        'SELECT visitId FROM stays JOIN squads ON squads.id = squadId WHERE lane = ? ORDER BY stays.id DESC LIMIT 1',
        lane,
      )
      return last && findVisit(last.visitId)
    },

    /** When the squad first took a lane. */
    startedAtMs: store.remembering(
      (squadId: number): number =>
        store.get<{ atMs: number }>('SELECT min(fromMs) AS atMs FROM stays WHERE squadId = ?', squadId)
          ?.atMs ?? 0,
    ),
  }
}
