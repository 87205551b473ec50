import { handicapInBrief, prizeAmounts } from '../../../../shared/competition'
import { formatMoney, type Currency } from '../../../../shared/money'
import { counted, ordinal } from '../../../../shared/wording'
import { formats, perfectScore } from '../../../scoring'
import { nextToStart } from '../play/bowling'
import type { Hosted } from '../hosts'
import { shareToMove } from '../money'
import type { StoredTournament } from '../reading'
import {
  gamesIn,
  isRanked,
  pinsOf,
  placesOf,
  qualifying,
  rollOffsOf,
  roundTitle,
  type Outcome,
  type SideResult,
} from '../results'
import { bowlsIn, tiesIn } from '../play/scores'
import {
  accountFigures,
  bracketDrawn,
  paymentFigures,
  payoutFigures,
  sideFigures,
  statementFigures,
} from './side-figures'
import { shown } from './table'
import { finalsDrawn, laneFigures, resultFigures, standingsFigures } from './tournament-figures'

export function rulesInBrief({ rules, teamSize }: StoredTournament): string {
  const finals = {
    none: 'no finals',
    stepladder: `stepladder of ${rules.cut}`,
    knockout: `knock-out of ${rules.cut}`,
  }
  return [
    `${formats[rules.format].name} ${['singles', 'doubles'][teamSize - 1] ?? `teams of ${teamSize}`}`,
    counted(rules.games, rules.baker === 'all' ? 'Baker game' : 'game'),
    handicapInBrief(rules),
    `${rules.baker === 'finals' ? 'Baker ' : ''}${finals[rules.finals]}`,
  ].join(' · ')
}

/** The grid of totals for each round that has anyone in it. */
function gridsOf(tournament: StoredTournament, outcome: Outcome) {
  const { rules, entries } = tournament
  const byLane = entries.toSorted((a, b) => a.shift - b.shift || a.lane - b.lane)
  return Array.from({ length: outcome.finals.length + 1 }, (_, round) => {
    const inMatches = (outcome.finals[round - 1] ?? [])
      .filter(({ sides }) => sides.every(({ entry }) => entry))
      .flatMap(({ sides }) => sides)
    const bowling =
      round === qualifying
        ? byLane.filter((entry) => isRanked(entry) || entry.plays.length > 0)
        : inMatches.flatMap(
            (side) => entries.find((entry) => entry === side.entry && bowlsIn(outcome, entry, round)) ?? [],
          )
    const rows = bowling.flatMap((entry) =>
      placesOf(rules, entry, round).map(({ name }, place) => ({
        entryId: entry.id,
        place,
        name,
        lane: round === qualifying ? entry.lane : null,
        pins: Array.from({ length: gamesIn(rules, round) }, (_, game) => pinsOf(entry, round, place, game)),
      })),
    )
    const title = round === qualifying ? 'Qualifying' : roundTitle(rules, round, outcome.finals.length)
    const totals = round === qualifying ? outcome.standings.rows : inMatches
    const hasRollOff = totals.some(
      ({ entry, total }) => entry && total !== null && rollOffsOf(entry, round, total).length > 0,
    )
    return { round, title, rows, hasRollOff }
  }).filter(({ rows }) => rows.length > 0)
}

function prizesInBrief(
  { rules, entries }: StoredTournament,
  { fundCents }: Outcome,
  currency: Currency,
): string {
  if (fundCents === 0) return ''
  const { cents, shortCents } = prizeAmounts(
    fundCents,
    rules.prizes.slice(0, entries.filter(isRanked).length),
  )
  const list = cents.map((each, at) => `${ordinal(at + 1)} ${formatMoney(each, currency)}`).join(', ')
  const short =
    shortCents > 0
      ? `. The list is ${formatMoney(shortCents, currency)} more than the fund, so each prize is cut in proportion`
      : ''
  return `Prize fund ${formatMoney(fundCents, currency)}${list && `: ${list}`}${short}.`
}

function tournamentView(tournament: StoredTournament, outcome: Outcome, currency: Currency) {
  const { id, name, day, startMinute, lanes, rules, teamSize, isCancelled, entries } = tournament
  const onLanes = entries.flatMap(({ plays }) => plays.filter(({ onLane }) => onLane))
  const nextGame = Math.min(
    ...onLanes.flatMap(({ round, squadGame }) => (round === qualifying ? squadGame + 1 : [])),
  )
  const results = resultFigures(tournament, outcome)
  return {
    id,
    plan: { name, day, startMinute, lanes, rules },
    teamSize,
    isCancelled,
    perfectScore: perfectScore(formats[rules.format]),
    prizesInBrief: prizesInBrief(tournament, outcome, currency),
    entries: entries.map(({ id, name, team, division, status, shift, lane, bowlers, plays }) => ({
      ...{ id, name, team, division, status, shift, lane },
      bowlers: bowlers.map(({ name, regularId, average }) => ({ name, regularId, average })),
      hasStarted: plays.length > 0,
      hasScores: plays.some(({ state }) => state !== 'blank'),
    })),
    toStart: nextToStart(tournament, outcome)?.label ?? null,
    /** From 1. Null when no lane has a game left. */
    nextGame: nextGame <= rules.games ? nextGame : null,
    isOnLanes: onLanes.length > 0,
    isQualified: outcome.standings.seeds !== null,
    ties: tiesIn(outcome).map(({ round, tiedOn, attempt, entries }) => ({
      ...{ round, tiedOn, attempt },
      entries: entries.map(({ id, name }) => ({ id, name })),
    })),
    grids: gridsOf(tournament, outcome),
    lanes: shown(laneFigures(tournament), currency),
    standings: shown(standingsFigures(tournament, outcome), currency),
    finals: finalsDrawn(tournament, outcome),
    results: results && shown(results, currency),
  }
}

function sideView(side: SideResult, currency: Currency) {
  const { id, kind, handicapped, feeCents, firstCents, secondCents, entries } = side.event
  return {
    title: side.title,
    terms: { sideEventId: id, kind, handicapped, feeCents, firstCents, secondCents },
    entries: entries.map(({ entrant: { regularId, name }, count }) => ({ regularId, name, count })),
    isBegun: side.isBegun,
    table: shown(sideFigures(side, true), currency),
    brackets: side.brackets.map(bracketDrawn),
  }
}

/** Everything that the screens and the sheets show of a tournament, or of a league night's side events. */
export function eventView(hosted: Hosted, currency: Currency) {
  const { host, name, day, gameCount, entrants, tournament, outcome, sides, accounts } = hosted
  return {
    ...{ host, name, day, gameCount },
    about: tournament ? rulesInBrief(tournament) : '',
    tournament: tournament && outcome && tournamentView(tournament, outcome, currency),
    entrants: entrants
      .filter(({ games }) => games.some((pins) => pins !== 'out'))
      .map(({ regularId, name }) => ({ regularId, name })),
    sides: sides.map((side) => sideView(side, currency)),
    money: {
      dues: accounts.map(({ key, name, dueCents }) => ({ key, name, dueCents })),
      shareToMoveCents: shareToMove(hosted),
      accounts: shown(accountFigures(hosted), currency),
      payments: shown(paymentFigures(hosted), currency),
      payout: shown(payoutFigures(hosted), currency),
      statement: shown(statementFigures(hosted), currency),
    },
  }
}

export type EventView = ReturnType<typeof eventView>
export type TournamentView = NonNullable<EventView['tournament']>
