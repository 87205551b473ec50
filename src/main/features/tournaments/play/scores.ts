import { z } from 'zod'
import { id, wholeNumber } from '../../../../shared/inputs'
import { attendant, command, refuse } from '../../../ipc'
import { formats, perfectScore } from '../../../scoring'
import { laneKinds, type LaneAction } from '../../lanes'
import type { Context } from '../context'
import { ofTournament } from '../inputs'
import { kinds } from '../kinds'
import type { StoredEntry, StoredTournament } from '../reading'
import { gamesIn, outcomeOf, placesOf, qualifying, type Outcome, type Tie } from '../results'
import { rollOffsTable, type RollOffRow } from '../rows'
import { lineFor, seat, visitFor } from './seats'

const index = z.int().min(0).max(99)
const pins = wholeNumber(0, 9999, 'A score is a whole number from 0 up.')

/** One box of the grid. Null clears it. */
const box = z.object({ entryId: id, round: index, place: index, game: index, pins: pins.nullable() })
type Box = z.output<typeof box>

type Typed = Box & { readonly entry: StoredEntry; readonly play: StoredEntry['plays'][number] | undefined }

/** More than these are saved in later turns, about half as many at each. */
const boxesAtOnce = 48

/** In parts that each have whole lanes, since those who share a lane are seated together. */
function byLanes(boxes: readonly Typed[]): Typed[][] {
  const laneOf = ({ entry }: Typed): string => `${entry.shift} ${entry.lane}`
  const parts: Typed[][] = []
  for (const lane of new Set(boxes.map(laneOf))) {
    const own = boxes.filter((each) => laneOf(each) === lane)
    const last = parts.at(-1)
    if (last && last.length < boxesAtOnce / 2) last.push(...own)
    else parts.push(own)
  }
  return parts
}

/** The ties that hold the tournament up. */
export const tiesIn = ({ standings, finals }: Outcome): Tie[] =>
  [standings.tieAtCut, ...finals.flat().map(({ tie }) => tie)].filter((tie) => tie !== null)

/** Whether an entry bowls in a round, as things stand. */
export const bowlsIn = ({ finals }: Outcome, entry: StoredEntry, round: number): boolean =>
  round === qualifying ||
  (finals[round - 1] ?? []).some(
    ({ sides }) => sides.length > 1 && sides.some((side) => side.entry === entry),
  )

/** Totals typed into a grid, and roll-offs. */
export function createScores(context: Context) {
  const { store, read, act, lanes, settings, ask } = context

  const playAt = ({ plays }: StoredEntry, { round, place, game }: Box) =>
    plays.find((play) => play.round === round && play.place === place && play.game === game)

  function check(tournament: StoredTournament, outcome: Outcome, typed: Box): StoredEntry {
    const { rules, entries } = tournament
    const entry = entries.find(({ id }) => id === typed.entryId)
    const row = entry && placesOf(rules, entry, typed.round)[typed.place]
    if (
      !entry ||
      !row ||
      typed.game >= gamesIn(rules, typed.round) ||
      !bowlsIn(outcome, entry, typed.round)
    ) {
      refuse('changed', 'The entries or the finals have changed. Open the scores again.')
    }
    const best = perfectScore(formats[rules.format])
    if ((typed.pins ?? 0) > best)
      refuse(
        'invalid-total',
        `${row.name}, game ${typed.game + 1}: ${typed.pins} is more than a perfect ${best}.`,
      )
    const play = playAt(entry, typed)
    if (play?.hasBalls && play.pins !== typed.pins) {
      ask({
        code: 'needs-review',
        message: `${row.name}’s game ${typed.game + 1} was keyed ball by ball, and would lose its balls.`,
      })
    }
    return entry
  }

  /** Those who were never started get a sheet of their own, with a squad for each of their lanes. */
  function seatOffLane(
    action: LaneAction,
    tournament: StoredTournament,
    typed: readonly (Box & { entry: StoredEntry })[],
  ): void {
    const day = tournament.day < settings.today() ? tournament.day : settings.today()
    const visits = new Map<string, ReturnType<typeof visitFor>>()
    const squads = new Map<string, number>()
    const lacking = typed.filter(
      ({ entry, round, place }) => !entry.plays.some((play) => play.round === round && play.place === place),
    )
    for (const { entry, round } of new Map(
      lacking.map((each) => [`${each.entryId} ${each.round}`, each]),
    ).values()) {
      const { shift, lane } = round === qualifying ? entry : { shift: 1, lane: null }
      const visit =
        visits.get(`${round} ${shift}`) ??
        visitFor(context, action, tournament, { round, shift, scoring: 'paper', day })
      const key = `${visit.id} ${lane ?? `entry ${entry.id}`}`
      const squadId = squads.get(key) ?? lanes.seating.addSquad(action, visit, null, []).id
      visits.set(`${round} ${shift}`, visit)
      squads.set(key, squadId)
      seat(context, action, tournament, entry, round, squadId)
      for (const line of lanes.read.squad(squadId).bowlers) lanes.lines.arrange(action, line.id, { lane })
    }
  }

  function write(action: LaneAction, lineId: number, total: number | null, isCorrection: boolean): void {
    const line = lanes.read.line(lineId)
    lanes.lines.setTotal(action, line, total, isCorrection)
    action.onSquad(lanes.read.squadOf(line))
  }

  /** Boxes that have no score yet. */
  function fill(tournament: StoredTournament, fresh: readonly Typed[]): void {
    if (fresh.length === 0) return
    act(kinds.scores, tournament.host, (action) => {
      seatOffLane(action, tournament, fresh)
      const seated = read.tournament(tournament.id)
      const entries = new Map(seated.entries.map((entry) => [entry.id, entry]))
      for (const each of fresh) {
        const lineId =
          each.play?.lineId ?? lineFor(context, action, seated, entries.get(each.entryId) ?? each.entry, each)
        write(action, lineId, each.pins, false)
      }
      action.about({ host: tournament.host })
    })
  }

  const rollOffsIn = (tournamentId: number, round: number): RollOffRow[] =>
    store.all<RollOffRow>(
      `SELECT own.* FROM tournamentRollOffs AS own JOIN tournamentEntries AS entries ON entries.id = entryId
       WHERE tournamentId = ? AND round = ?`,
      tournamentId,
      round,
    )

  return {
    /** Only the boxes that were changed. One that had a score is a correction, and is marked as one. */
    saveScores: command({
      input: ofTournament.extend({ boxes: z.array(box).max(30_000) }),
      access: attendant,
      run({ tournamentId, boxes }) {
        const tournament = read.running(tournamentId)
        const outcome = outcomeOf(tournament)
        const typed = boxes
          .map((each) => ({ ...each, entry: check(tournament, outcome, each) }))
          .map((each) => ({ ...each, play: playAt(each.entry, each) }))
          .filter(({ play, pins }) => pins !== (play?.pins ?? null))
          .sort((a, b) => a.game - b.game)

        for (const { play, pins } of typed) {
          if (!play || play.pins === null) continue
          lanes.act(laneKinds.correction, (action) => {
            write(action, play.lineId, pins, true)
            action.about({ lineId: play.lineId })
          })
        }
        const fresh = typed.filter(({ play }) => (play?.pins ?? null) === null)
        if (fresh.length <= boxesAtOnce) return fill(tournament, fresh)
        for (const part of byLanes(fresh)) {
          context.thenWrite(() => {
            const now = read.running(tournamentId)
            const entries = new Map(now.entries.map((entry) => [entry.id, entry]))
            const boxes = part.map((each) => {
              const entry = entries.get(each.entryId) ?? each.entry
              return { ...each, entry, play: playAt(entry, each) }
            })
            if (
              boxes.some(({ play }, at) => play?.total !== part[at]?.play?.total && play?.state !== 'blank')
            )
              refuse('changed', 'A game was scored on its lane meanwhile. Open the scores again.')
            fill(now, boxes)
          })
        }
      },
    }),

    /** A score for each of those who are tied. If it leaves them tied, they roll off again. */
    rollOff: command({
      input: ofTournament.extend({ scores: z.array(z.object({ entryId: id, pins })).min(2) }),
      access: attendant,
      run({ tournamentId, scores }) {
        const tournament = read.running(tournamentId)
        const given = new Map(scores.map(({ entryId, pins }) => [entryId, pins]))
        const { round, tiedOn, attempt } =
          tiesIn(outcomeOf(tournament)).find(
            ({ entries }) => entries.length === given.size && entries.every(({ id }) => given.has(id)),
          ) ?? refuse('changed', 'They are not tied any more.')
        act(kinds.rollOff, tournament.host, (action) => {
          for (const old of rollOffsIn(tournamentId, round)) {
            if (given.has(old.entryId) && old.tiedOn === tiedOn && old.attempt >= attempt)
              action.remove(rollOffsTable, old.id)
          }
          for (const [entryId, pins] of given)
            action.insert(rollOffsTable, { entryId, round, tiedOn, attempt, pins })
        })
      },
    }),

    /** For a roll-off that was recorded wrongly: every one of its round is recorded afresh. */
    clearRollOffs: command({
      input: ofTournament.extend({ round: index }),
      access: attendant,
      run: ({ tournamentId, round }) =>
        act(kinds.rollOff, read.running(tournamentId).host, (action) => {
          for (const { id } of rollOffsIn(tournamentId, round)) action.remove(rollOffsTable, id)
        }),
    }),
  }
}
