import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { addDays } from '../../../shared/time'
import { seededRandom } from '../../scoring'
import { testLeague } from './leagues.testing'

const sum = (numbers) => numbers.reduce((all, each) => all + each, 0)
const games = [0, 1, 2]
const dayOf = (week) => addDays('2026-03-06', 7 * (week - 1))

// Women get 80% of 200, and men of 210. An entering average holds for nine games.
const people = {
  Ann: [150, 'Women'], Al: [170, 'Men'], Bea: [160, 'Women'], Bob: [180, 'Men'],
  Cat: [140, 'Women'], Cy: [190, 'Men'], Di: [130, 'Women'], Dan: [165, 'Men'], Zoe: [null, 'Women'],
} // prettier-ignore
const person = (name) => ({
  name,
  enteringAverage: people[name][0],
  divisionId: people[name][1] === 'Women' ? 1 : 2,
})
const rosterOf = (team, week) =>
  ({
    Ants: ['Ann', 'Al'],
    Bees: ['Bea', 'Bob'],
    Crows: [week < 18 ? 'Cat' : 'Zoe', 'Cy'],
    Deer: ['Di', 'Dan'],
  })[team]
const teamNames = ['Ants', 'Bees', 'Crows', 'Deer']

/** The season on paper, with nothing from the product: a list of matches, and sums over it. */
function paperSeason() {
  const random = seededRandom(18)
  const matches = []
  const scoresOf = {}
  // Ants are in form in the first half and Deer in the second, so the halves have different winners.
  const scores = (week, name, team) =>
    (scoresOf[`${week} ${name}`] ??= games.map(
      () =>
        (people[name][0] ?? 135) -
        30 +
        Math.floor(random() * 60) +
        (team === 'Ants' && week <= 15 ? 2 * week : team === 'Deer' && week > 15 ? 3 * (week - 15) : 0),
    ))
  const nightsOf = (name) =>
    matches.filter(({ teams, week }) => teams.some((team) => rosterOf(team, week).includes(name)))
  const pinsOf = (name, isCounted) =>
    nightsOf(name)
      .filter(isCounted)
      .flatMap(({ week }) => scoresOf[`${week} ${name}`])

  function average(name, day) {
    const before = pinsOf(name, (match) => match.day < day)
    if (people[name][0] !== null && before.length < 9) return people[name][0]
    const counted = before.length > 0 ? before : pinsOf(name, (match) => match.day === day)
    return Math.floor(sum(counted) / counted.length)
  }
  const handicapOn = (name, held) =>
    Math.max(0, Math.floor((((people[name][1] === 'Women' ? 200 : 210) - held) * 80) / 100))

  function result({ week, day, teams, forfeiter }) {
    const sides = teams.map((team) => {
      const rows = rosterOf(team, week).map((name) => [
        name,
        average(name, day),
        handicapOn(name, average(name, day)),
      ])
      const counts = (game) => !(team === forfeiter && game === 0)
      const scratch = games.map((game) =>
        counts(game) ? sum(rows.map(([name]) => scoresOf[`${week} ${name}`][game])) : 0,
      )
      const totals = games.map((game) => (counts(game) ? scratch[game] + sum(rows.map((row) => row[2])) : 0))
      return { team, rows, scratch, totals: [...totals, sum(totals)] }
    })
    return sides.map((side, index) => {
      const other = sides[1 - index]
      const won = side.totals.map((total, column) => {
        if (column > 0 || !forfeiter)
          return total > other.totals[column] ? 1 : total === other.totals[column] ? 0.5 : 0
        return Number(side.team !== forfeiter && side.scratch[0] >= sum(side.rows.map((row) => row[1] - 10)))
      })
      const unearned = forfeiter && side.team !== forfeiter ? 1 - won[0] : 0
      return { ...side, won: sum(won), lost: 4 - sum(won) - unearned, unearned }
    })
  }

  function table(from, to) {
    const sides = matches.filter(({ week }) => week >= from && week <= to).flatMap(result)
    return teamNames
      .map((team) => {
        const total = (figure) => sum(sides.filter((side) => side.team === team).map(figure))
        return [
          team,
          total((s) => s.won),
          total((s) => s.lost),
          total((s) => s.unearned),
          total((s) => sum(s.scratch)),
          total((s) => s.totals[3]),
        ]
      })
      .sort((a, b) => b[1] - a[1] || b[5] - a[5])
  }

  return { matches, scores, pinsOf, nightsOf, scoresOf, handicapOn, result, table }
}

const rowsOf = (standings) =>
  standings.map((row) => [row.team.name, row.won, row.lost, row.unearned, row.pins, row.pinsWithHandicap])

test(
  'thirty weeks in two halves, a roll-off and a payout agree with plain arithmetic',
  { timeout: 120_000 },
  async () => {
    const league = await testLeague({
      weekCount: 31,
      substitutes: [],
      teams: Object.fromEntries(teamNames.map((team) => [team, rosterOf(team, 1).map(person)])),
      rules: {
        games: 3,
        percent: 80,
        restartWeeks: [16],
        divisions: [
          { id: 1, name: 'Women', basis: 200 },
          { id: 2, name: 'Men', basis: 210 },
        ],
      },
    })
    const { leagueId, call } = league
    const tender = { method: 'cash' }
    const paper = paperSeason()
    await call('billing.saveRates', { currency: 'USD', gameCents: 500, hourCents: null })
    await call('leagues.setFee', {
      weekId: (await league.week(1)).week.id,
      lineageCents: 1300,
      prizeCents: 601,
      expensesCents: 99,
    })
    for (const [week, kind] of [
      [15, 'position'],
      [30, 'position'],
      [31, 'roll-off'],
    ])
      await league.setKind(week, kind)

    const typed = (week, team) =>
      rosterOf(team, week).map((name) => `${name} ${paper.scores(week, name, team).join(' ')}`)
    async function bowl(match) {
      const { week, teams, forfeiter } = match
      const card = teams.map((team) => [
        team,
        { rows: typed(week, team), forfeitedGames: team === forfeiter ? [0] : [] },
      ])
      expect(await league.card(week, Object.fromEntries(card))).toBeNull()
      paper.matches.push(match)
    }

    let putOff
    for (let week = 1; week <= 31; week++) {
      if (week === 18) await league.saveTeam('Crows', rosterOf('Crows', week).map(person))
      // Ann bowls ahead for the first position round, and Bob for an ordinary week.
      if (week === 13) await league.card(15, { Ants: [typed(15, 'Ants')[0], 'Al . . .'] })
      if (week === 20) await league.card(22, { Bees: ['Bea . . .', typed(22, 'Bees')[1]] })

      const pairs = (await league.pairs(week)).map((pair) => pair.split(' v '))
      if (week === 15 || week === 30)
        expect(pairs.flat()).toEqual(paper.table(week === 15 ? 1 : 16, week - 1).map(([team]) => team))
      if (week === 31) expect(pairs).toEqual([[paper.table(1, 15)[0][0], paper.table(16, 30)[0][0]]])
      for (const [index, teams] of pairs.entries()) {
        const match = {
          week,
          day: dayOf(week),
          teams,
          forfeiter: week === 9 && index === 0 ? teams[1] : null,
        }
        if (week !== 5 || index === 0) await bowl(match)
        else putOff = { ...match, day: addDays(dayOf(6), 2) }
      }
      if (week === 5)
        await call('leagues.postponeMatch', {
          matchId: (await league.matchOf(5, putOff.teams[0])).id,
          day: putOff.day,
        })

      // Al stops paying after week 27, and Cat left two weeks behind.
      const { groups } = await call('leagues.money', { leagueId })
      const paying = groups
        .flatMap(({ bowlers }) => bowlers)
        .filter(
          ({ name, owingCents }) =>
            owingCents > 0 && !(name === 'Al' && week > 27) && !(name === 'Cat' && week > 15),
        )
      if (paying.length > 0)
        await call('leagues.takeDues', {
          leagueId,
          tender,
          payments: paying.map(({ id, owingCents }) => ({ memberId: id, cents: owingCents })),
        })

      league.waitDays(2)
      if (week === 6) await bowl(putOff)
      league.waitDays(5)
    }

    league.restart()
    for (const match of paper.matches) {
      const { sides } = await league.matchOf(match.week, match.teams[0])
      const found = sides.map(({ team, rows, columns, won, lost, unearned }) => ({
        ...{ team: team.name, won, lost, unearned },
        rows: rows.map(({ name, average, handicap }) => [name, average, handicap]),
        scratch: columns.slice(0, 3).map(({ scratch }) => scratch),
        totals: columns.map(({ total }) => total),
      }))
      expect(found, `week ${match.week}`).toEqual(paper.result(match))
    }

    const end = await league.week(31)
    expect([...end.parts.map(({ standings }) => rowsOf(standings)), rowsOf(end.standings)]).toEqual([
      paper.table(1, 15),
      paper.table(16, 30),
      paper.table(1, 30),
    ])
    const rollOff = paper
      .table(31, 31)
      .slice(0, 2)
      .map(([team]) => team)
    expect([end.champions, end.openWeeks]).toEqual([[rollOff[0]], []])

    const records = Object.keys(people).map((name) => {
      const all = paper.pinsOf(name, () => true)
      const average = Math.floor(sum(all) / all.length)
      const highSeries = Math.max(
        ...paper.nightsOf(name).map(({ week }) => sum(paper.scoresOf[`${week} ${name}`])),
      )
      return {
        name,
        division: people[name][1],
        pins: sum(all),
        games: all.length,
        average,
        nextHandicap: paper.handicapOn(name, average),
        highGame: Math.max(...all),
        highSeries,
      }
    })
    expect(await call('leagues.finalAverages', { leagueId })).toMatchObject(
      records.toSorted((a, b) => a.name.localeCompare(b.name)),
    )
    const best = (division) =>
      records.filter((each) => each.division === division).sort((a, b) => b.highSeries - a.highSeries)[0]
    for (const division of ['Women', 'Men']) {
      const { name, highSeries: score } = best(division)
      expect(
        end.highs.find(({ title }) => title === `${division}: series, scratch`).holders[0],
      ).toMatchObject({ name, score })
    }

    // Eight places pay thirty weeks. Al's three weeks come out of his prize, and Cat's two are lost.
    const fund = (8 * 30 - 2) * 601
    const table = paper.table(1, 30)
    const order = [...rollOff, ...table.map(([team]) => team).filter((team) => !rollOff.includes(team))]
    const perPoint = 40 * 4
    const byPlace = [
      fund - 2500 - perPoint * sum(table.map((row) => row[1])) - 45_000,
      20_000,
      15_000,
      10_000,
    ]
    const owed = Object.fromEntries(
      order.flatMap((team, place) =>
        rosterOf(team, 30).map((name, index) => {
          const half = (cents) => (index === 0 ? Math.ceil(cents / 2) : Math.floor(cents / 2))
          return [
            name,
            half(byPlace[place]) +
              half(perPoint * table.find((row) => row[0] === team)[1]) +
              (name === best('Men').name ? 2500 : 0),
          ]
        }),
      ),
    )
    await call('leagues.setPrizes', {
      leagueId,
      places: [{ share: 100 }, ...byPlace.slice(1).map((cents) => ({ cents }))],
      points: { cents: perPoint * sum(table.map((row) => row[1])) },
      highs: { 'bowler-2-series': { cents: 2500 } },
    })
    expect((await league.answer('leagues.payPrizes', { leagueId, tender })).message).toBe(
      'Arrears that no prize covers are written off, for Cat.',
    )
    await call('leagues.payPrizes', { leagueId, tender, confirmed: true })

    const { prizes, statement } = await call('leagues.money', { leagueId })
    expect(Object.fromEntries(prizes.winners.map(({ name, wonCents }) => [name, wonCents]))).toEqual(owed)
    expect(
      prizes.winners.flatMap(({ name, withheldCents }) => (withheldCents ? [name, withheldCents] : [])),
    ).toEqual(['Al', 3 * 2000])
    expect([prizes.fundCents, sum(Object.values(owed))]).toEqual([fund, fund])
    expect(statement).toMatchObject({
      prizeCents: 0,
      expensesCents: 238 * 99,
      owingCents: 0,
      waivedCents: 2 * 2000,
      prizesPaidCents: fund,
    })
    expect(
      league.rows(`SELECT (SELECT sum(amountCents) FROM ledgerEntries) AS drawer, (SELECT sum(netCents) FROM ledgerSales) AS sales,
      (SELECT sum(amountCents) FROM ledgerHeld) AS held`),
    ).toEqual([{ drawer: 235 * 2000 - (fund - 3 * 2000), sales: 238 * 1300, held: 238 * 99 }])
  },
)

/** One bowler's week as it is typed: perhaps wrongly at first, and some days before or after its night. */
const entry = fc.record({
  turn: fc.nat(99),
  slip: fc.option(fc.integer({ min: 0, max: 300 }), { freq: 2 }),
  days: fc.nat(2),
})

test(
  'the order in which scores are entered, early, late or corrected, never changes the final standings',
  { timeout: 120_000 },
  async () => {
    const teams = { Ants: ['Ann 150', 'Al'], Bees: ['Bea 160', 'Bob 180'], Crows: ['Cy 190', null] }
    const seats = [1, 2, 3].flatMap((week) =>
      Object.entries(teams).flatMap(([team, bowlers]) =>
        bowlers.filter(Boolean).map((_, row) => ({ week, team, row })),
      ),
    )
    const random = seededRandom(4)
    // Crows have only one bowler, and a game with nobody in it would have to be forfeited.
    const truth = seats.map(({ team }) =>
      [0, 1].map(() => (random() < 0.1 && team !== 'Crows' ? 'absent' : 110 + Math.floor(random() * 100))),
    )

    async function finalFigures(entries) {
      const league = await testLeague({ teams, weekCount: 4, rules: { enteringGames: 2 } })
      await league.setKind(4, 'position')
      await league.call('leagues.postponeMatch', {
        matchId: (await league.matchOf(1, 'Ants')).id,
        day: '2026-03-15',
      })
      await league.card(4, { Ants: ['Ann 201 202', 'Al . .'] })
      const steps = entries
        .flatMap(({ turn, slip, days }, at) => [
          ...(slip === null ? [] : [{ at, turn: turn / 2, days, games: [slip, 'absent'] }]),
          { at, turn, days, games: truth[at] },
        ])
        .sort((a, b) => a.turn - b.turn)
      for (const { at, days, games } of steps) {
        league.waitDays(days)
        const { week, team, row } = seats[at]
        const { id: matchId, sides: playing } = await league.matchOf(week, team)
        const { sides } = await league.call('leagues.card', { matchId })
        sides[playing.findIndex((side) => side.team.name === team)].rows[row].games = games
        await league.call('leagues.saveCard', { matchId, sides, confirmed: true })
      }
      // What was scored a change at a time is what a fresh reading gives.
      const weeks = () => Promise.all([1, 2, 3, 4].map(league.week))
      const kept = await weeks()
      league.restart()
      expect(await weeks()).toEqual(kept)
      const { standings, bowlers, highs } = await league.week(4)
      const stored = league.rows(
        'SELECT text, total, handicap FROM visibleLines JOIN names ON names.id = nameId ORDER BY 1, 2, 3',
      )
      return { standings, bowlers, highs, stored, pairs: await league.pairs(4) }
    }

    const inOrder = await finalFigures(seats.map((_, turn) => ({ turn, slip: null, days: 2 })))
    expect(sum(inOrder.standings.map(({ won, lost, unearned }) => won + lost + unearned))).toBe(27)
    await fc.assert(
      fc.asyncProperty(
        fc.array(entry, { minLength: seats.length, maxLength: seats.length }),
        async (entries) => {
          expect(await finalFigures(entries)).toEqual(inOrder)
        },
      ),
      { seed: 18, numRuns: 12, endOnFailure: true },
    )
  },
)
