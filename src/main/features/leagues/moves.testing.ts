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
    rules: {
      teamSize: 2,
      games: 2,
      changeLanes: chance(),
      late: pick(['catch-up', 'tenths']),
      bakerGames: pick([[], [], [], [1], [2]]),
    },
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
      pairs: [
        {
          matchId: match?.id,
          lane: firstLane,
          teamIds: match?.canStart.slice(chance(0.2) ? 1 : 0),
          ...(chance(0.2) && { memberIds: match?.waitingIds.filter(() => chance()) }),
        },
      ],
    }
  }

  async function card() {
    const matchId = chance()
      ? recent('leagueMatches', 8)
      : (pick(
          column(`SELECT matches.id FROM leagueEntries AS entries JOIN leagueMatches AS matches USING (weekId)
          WHERE teamId IN (oddTeamId, evenTeamId) ORDER BY entries.id DESC LIMIT 8`),
        ) ?? 1)
    const view = await valueOf('leagues.card', { matchId })
    const isBaker = (game) => view.rules.bakerGames.includes(game + 1)
    const retyped = (each) => ({
      ...each,
      memberId: chance(0.1) ? pick(view.members).id : each.memberId,
      handicap: chance(0.05) ? { value: 30, reason: 'Agreed' } : each.handicap,
      games: each.games.map((game, at) =>
        chance(0.7) || isBaker(at) ? game : pick([null, 'absent', 120, 180]),
      ),
    })
    const sides = view?.sides.map((side) => ({
      ...side,
      forfeit: chance(0.05),
      bowlsOn: chance(),
      forfeitedGames: chance(0.05) ? [0] : [],
      baker: side.baker.map((box, game) => (isBaker(game) && chance(0.3) ? pick([null, 150]) : box)),
      rows: side.rows.filter(() => chance(0.9)).map(retyped),
    }))
    return { matchId, sides, confirmed: confirmed() }
  }

  function pairings() {
    const ids = column(`SELECT id FROM leagueTeams WHERE leagueId = ${chosen()}`).reverse()
    const pairs = ids.flatMap((id, at) => (at % 2 ? [] : [[id, ids[at + 1] ?? null]]))
    const [weekId] = column(`SELECT id FROM leagueWeeks WHERE leagueId = ${chosen()} ORDER BY day DESC`)
    return { leagueId: chosen(), weeks: [{ weekId, pairs }], confirmed: true }
  }

  const chosen = () => recent('leagues', 1)
  const withMoney = (where) =>
    pick(
      column(
        `SELECT id FROM leagues WHERE ${where} AND id IN (SELECT leagueId FROM leagueMoney WHERE prizeCents > 0)`,
      ),
    ) ?? chosen()
  const paying = () => ({ leagueId: chosen(), tender: { method: pick(['cash', 'card']) } })
  const memberId = () => pick(column(`SELECT id FROM leagueMembers WHERE leagueId = ${chosen()}`)) ?? 1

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
    'leagues.postponeMatch': [
      1,
      () => ({
        matchId: recent('leagueMatches', 8),
        day: day(),
        startMinute: pick([2, 15, 19]) * 60,
        confirmed: true,
      }),
    ],
    'leagues.setWeekKind': [
      1,
      () => ({ weekId: weekId(), kind: pick(['round-robin', 'position', 'roll-off']), confirmed: true }),
    ],
    'leagues.setPairings': [1, pairings],
    'leagues.addSubstitute': [
      1,
      () => ({
        leagueId: leagueId(),
        name: `${name()} ${upTo(99)}`,
        ...(chance() && { lineId: liveLine() }),
      }),
    ],
    'leagues.end': [
      1,
      () => ({
        weekId:
          pick(column('SELECT weekId FROM leagueEntries JOIN stays USING (squadId) WHERE toMs IS NULL')) ?? 1,
        confirmed: confirmed(),
      }),
    ],
    'leagues.setFee': [
      2,
      () => ({ weekId: weekId(), lineageCents: 1300, prizeCents: pick([0, 601]), expensesCents: 100 }),
    ],
    'leagues.takeDues': [
      3,
      () => ({ ...paying(), payments: [{ memberId: memberId(), cents: pick([500, 1400]) }] }),
    ],
    'leagues.refundDues': [
      1,
      () => ({
        ...paying(),
        memberId: pick(column('SELECT memberId FROM leagueMoney WHERE memberId')) ?? 1,
        cents: 300,
      }),
    ],
    'leagues.payIn': [1, () => ({ ...paying(), cents: 1001, reason: 'Sponsor' })],
    'leagues.payExpense': [
      1,
      () => ({
        ...paying(),
        leagueId:
          pick(column('SELECT leagueId FROM leagueMoney GROUP BY 1 HAVING sum(expensesCents) > 0')) ?? 1,
        cents: 1,
        reason: 'Trophies',
      }),
    ],
    'leagues.setPrizes': [
      1.5,
      () => ({
        leagueId: withMoney('true'),
        places: [{ share: 2 }, { share: 1 }],
        points: pick([null, { cents: 100 }]),
      }),
    ],
    'leagues.payPrizes': [2, () => ({ ...paying(), leagueId: withMoney("prizes <> '{}'"), confirmed: true })],
    'leagues.voidPrizes': [1, () => ({ leagueId: withMoney("prizes <> '{}'"), reason: 'Too soon' })],
    'leagues.bookLanes': [1, () => ({ leagueId: leagueId() })],
    'leagues.start': [6, start],
    'leagues.markAbsent': [2, () => ({ lineId: liveLine(), isAbsent: chance() })],
    'leagues.saveCard': [6, card],
  }
}
