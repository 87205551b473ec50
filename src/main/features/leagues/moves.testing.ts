/** For the random walk: each call, how often it comes up, and its input. */
export default function moves(dice) {
  const {
    upTo,
    chance,
    pick,
    some,
    column,
    recent,
    anyLane,
    goTo,
    day,
    name,
    liveLine,
    bowler,
    confirmed,
    valueOf,
    names,
  } = dice
  const weekId = () => pick(column(`SELECT id FROM leagueWeeks WHERE leagueId = ${leagueId()}`)) ?? 1
  const leagueId = () => recent('leagues', 2)
  const teams = (count, from = upTo(10)) =>
    Array.from({ length: count }, (_, team) => ({
      name: `Team ${team + 1}`,
      bowlers: [0, 1].map((place) => ({
        name: names[(from + team * 2 + place) % 10],
        enteringAverage: pick([null, 150]),
      })),
    }))
  const plan = () => ({
    name: pick(['Doubles', 'Mixed']),
    firstDay: day(),
    startMinute: pick([2, 19]) * 60,
    minutes: 150,
    weekCount: upTo(3),
    firstLane: pick([1, 3, 5]),
    rules: { teamSize: 2, games: 2, changeLanes: chance(), late: pick(['catch-up', 'tenths']) },
  })
  async function start() {
    const view = await valueOf('leagues.week', {
      leagueId: leagueId(),
      ...(chance() && { weekId: weekId() }),
    })
    const match = view && pick(view.matches)
    const firstLane = goTo(chance() && match ? match.lane : anyLane())
    return {
      weekId: view?.week.id,
      scoring: pick(['live', 'live', 'paper']),
      pairs: [{ matchId: match?.id, lane: firstLane, teamIds: match?.canStart.slice(chance(0.2) ? 1 : 0) }],
    }
  }

  async function card() {
    const matchId = chance()
      ? recent('leagueMatches', 8)
      : (pick(column('SELECT matchId FROM leagueEntries ORDER BY id DESC LIMIT 8')) ?? 1)
    const view = await valueOf('leagues.card', { matchId })
    const retyped = (each) => ({
      ...each,
      memberId: chance(0.1) ? pick(view.members).id : each.memberId,
      games: each.games.map((game) => (chance(0.7) ? game : pick([null, 'absent', 120, 180]))),
    })
    const sides = view?.sides.map((side) => ({
      ...side,
      forfeit: chance(0.05),
      rows: side.rows.filter(() => chance(0.9)).map(retyped),
    }))
    return { matchId, sides, confirmed: confirmed() }
  }

  return {
    'leagues.create': [1, () => ({ ...plan(), teams: teams(1 + upTo(3)) })],
    'leagues.update': [1, () => ({ ...plan(), leagueId: leagueId(), confirmed: confirmed() })],
    'leagues.remove': [0.4, () => ({ leagueId: leagueId() })],
    'leagues.saveTeam': [
      1,
      () => ({
        leagueId: leagueId(),
        teamId: pick([null, recent('leagueTeams')]),
        name: `Team ${upTo(99)}`,
        bowlers: some(2, () => ({ name: `${name()} ${upTo(99)}` })),
        confirmed: confirmed(),
      }),
    ],
    'leagues.removeTeam': [
      1,
      () => ({ leagueId: leagueId(), teamId: recent('leagueTeams'), confirmed: true }),
    ],
    'leagues.saveSubstitutes': [
      1,
      () => ({ leagueId: leagueId(), bowlers: some(2, bowler), confirmed: true }),
    ],
    'leagues.postpone': [
      1,
      () => ({ weekId: weekId(), day: day(), withLaterWeeks: chance(), confirmed: true }),
    ],
    'leagues.setPositionRound': [1, () => ({ weekId: weekId(), isPositionRound: chance(), confirmed: true })],
    'leagues.bookLanes': [1, () => ({ leagueId: leagueId() })],
    'leagues.start': [6, start],
    'leagues.markAbsent': [2, () => ({ lineId: liveLine(), isAbsent: chance() })],
    'leagues.saveCard': [6, card],
  }
}
