import { sumOf } from '../../../../shared/lists'
import type { LeaguesContext } from '../context'
import { memberOf, type StoredLeague } from '../records'
import { bowlerRecords, scoreSeason, type BowlerRecord, type Row } from '../season'

export interface FinalAverage extends BowlerRecord {
  readonly team: string | null
  readonly division: string | null
  readonly cardNumber: string
}

/** One bowler's season, match by match. */
export interface BowlerSeason {
  readonly record: FinalAverage
  readonly nights: readonly (Pick<
    Row,
    'average' | 'handicap' | 'handicapByHand' | 'boxes' | 'isPreBowled'
  > & {
    readonly weekNumber: number
    readonly day: string
    readonly team: string
    /** Of the games that count toward their average. */
    readonly series: number
    readonly pinsSoFar: number
    readonly gamesSoFar: number
  })[]
}

export function createSeasonEnd({ regulars }: LeaguesContext) {
  const finalOf = (league: StoredLeague, record: BowlerRecord): FinalAverage => ({
    ...record,
    team: league.teams.find(({ id }) => id === record.teamId)?.name ?? null,
    division: league.rules.divisions.find(({ id }) => id === record.divisionId)?.name ?? null,
    cardNumber: regulars.detailsOf(memberOf(league, record.id).regularId).cardNumber,
  })

  return {
    /** Everyone who has a game, by name. */
    finalAverages: (league: StoredLeague): FinalAverage[] =>
      bowlerRecords(league, Infinity)
        .filter(({ games }) => games > 0)
        .map((record) => finalOf(league, record))
        .sort((a, b) => a.name.localeCompare(b.name)),

    bowlerSeason(league: StoredLeague, memberId: number): BowlerSeason {
      const member = memberOf(league, memberId)
      const record = bowlerRecords(league, Infinity)[league.members.indexOf(member)] as BowlerRecord
      let [pinsSoFar, gamesSoFar] = [member.carriedPins, member.carriedGames]
      const seats = scoreSeason(league).flatMap(({ number: weekNumber, matches }) =>
        matches.flatMap(({ day, sides }) =>
          sides.flatMap(({ team, rows }) => {
            const row = rows.find((each) => each.memberId === memberId)
            return row?.boxes.some(({ kind }) => kind !== 'pending' && kind !== 'out')
              ? { weekNumber, day, team: team.name, row }
              : []
          }),
        ),
      )
      const nights = seats
        .sort((a, b) => a.day.localeCompare(b.day))
        .map(({ row: { average, handicap, handicapByHand, boxes, isPreBowled }, ...night }) => {
          const own = boxes.filter(({ kind }) => kind === 'bowled')
          const series = sumOf(own, ({ pins }) => pins)
          pinsSoFar += series
          gamesSoFar += own.length
          return {
            ...night,
            average,
            handicap,
            handicapByHand,
            boxes,
            isPreBowled,
            series,
            pinsSoFar,
            gamesSoFar,
          }
        })
      return { record: finalOf(league, record), nights }
    },
  }
}
