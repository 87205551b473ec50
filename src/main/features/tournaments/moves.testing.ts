const busyLanes =
  'SELECT lane FROM stays WHERE toMs IS NULL UNION SELECT lane FROM outages WHERE toMs IS NULL'

/** For the random walk: each call, how often it comes up, and its input. */
export default function moves({
  upTo,
  chance,
  pick,
  recent,
  column,
  db,
  day,
  name,
  anyLane,
  confirmed,
  valueOf,
  names,
}) {
  const tournamentId = () => recent('tournaments', 1)
  const own = () => ({ tournamentId: tournamentId(), confirmed: confirmed() })
  const entryId = () => recent('tournamentEntries', 3)
  const host = () => (chance(0.8) ? `tournament:${tournamentId()}` : `night:${recent('leagueWeeks')}`)
  const view = (of = `tournament:${tournamentId()}`) => valueOf('tournaments.view', { host: of })
  const entry = (each) => ({ bowlers: [{ name: each, average: pick([null, 150]) }] })
  const plan = () => ({
    name: pick(['Open', 'Masters']),
    day: day(),
    startMinute: pick([8, 10, 15]) * 60,
    lanes: [pick([7, 8])],
    rules: {
      games: upTo(2),
      cut: 2,
      handicapped: false,
      moveLanes: 1,
      feeCents: pick([0, 1000]),
      finals: pick(['stepladder', 'none']),
    },
  })

  /** Every box of a round, mostly with one score, so that there are ties. */
  async function scores() {
    const grid = (await view())?.tournament.grids.at(chance(0.8) ? -1 : 0)
    const boxes = (grid?.rows ?? []).flatMap(({ entryId, place, pins }) =>
      pins.map((_, game) => ({ entryId, place, round: grid.round, game, pins: chance(0.9) ? 150 : 170 })),
    )
    return { ...own(), boxes }
  }

  /** A day that is past needs no booking, so this always finds room. */
  async function fresh() {
    const lanes = [pick([8, 7, 6, 5].filter((lane) => !column(busyLanes).includes(lane))) ?? 8]
    const entries = ['Kim', 'Lou', 'Mel'].map((each) => ({ bowlers: [{ name: each }] }))
    await valueOf('tournaments.create', {
      ...plan(),
      day: '2026-03-01',
      lanes,
      entries,
      rules: { games: 2, cut: 2 },
    })
  }

  // The next two bring about what chance is unlikely to.
  async function onLanes() {
    if (!(await view())?.tournament.nextGame) {
      await valueOf('tournaments.closeLanes', { ...own(), confirmed: true })
      await fresh()
      await valueOf('tournaments.start', { ...own(), confirmed: true })
    }
    return own()
  }

  async function rollOff() {
    if (!(await view())?.tournament.ties[0]) {
      await fresh()
      await valueOf('tournaments.saveScores', { ...(await scores()), confirmed: true })
    }
    const tied = (await view())?.tournament.ties[0]?.entries ?? []
    return { ...own(), scores: tied.map(({ id }) => ({ entryId: id, pins: upTo(3) })) }
  }

  async function side() {
    const of = host()
    const entries = ((await view(of))?.entrants ?? []).map(({ regularId }) => ({ regularId, count: 1 }))
    return { host: of, kind: 'pot', handicapped: chance(), feeCents: 100, entries, confirmed: confirmed() }
  }

  async function settle() {
    const of = host()
    const due = (await view(of))?.money.dues.find(({ dueCents }) => dueCents !== 0)
    return { host: of, keys: due ? [due.key] : [], dueCents: due?.dueCents ?? 0, tender: { method: 'cash' } }
  }

  function voidPayment() {
    const last = db
      .prepare("SELECT host, ledgerEntryId FROM eventPayments WHERE kind <> 'share' ORDER BY id DESC")
      .get()
    return { host: host(), ledgerEntryId: 1, ...last, confirmed: confirmed() }
  }

  return {
    'tournaments.create': [0.4, () => ({ ...plan(), entries: names.slice(upTo(7)).slice(0, 3).map(entry) })],
    'tournaments.save': [
      0.2,
      async () => ({ ...own(), ...((await view())?.tournament.plan ?? plan()), name: 'Classic' }),
    ],
    'tournaments.cancel': [0.1, () => ({ ...own(), isCancelled: chance(0.3) })],
    'tournaments.enter': [0.2, () => ({ ...own(), entries: [entry(name())] })],
    'tournaments.editEntry': [
      0.2,
      () => ({ ...entry(name()), entryId: entryId(), lane: anyLane(), shift: 1, confirmed: confirmed() }),
    ],
    'tournaments.withdraw': [
      0.2,
      () => ({ entryId: entryId(), withRefund: chance(), confirmed: confirmed() }),
    ],
    'tournaments.reinstate': [0.3, () => ({ entryId: entryId(), confirmed: confirmed() })],
    'tournaments.start': [0.6, () => ({ ...own(), scoring: pick(['live', 'paper']) })],
    'tournaments.nextGame': [0.1, onLanes],
    'tournaments.closeLanes': [0.2, onLanes],
    'tournaments.saveScores': [0.6, scores],
    'tournaments.rollOff': [0.1, rollOff],
    'tournaments.clearRollOffs': [0.1, () => ({ ...own(), round: 0 })],
    'tournaments.saveSide': [0.4, side],
    'tournaments.removeSide': [
      0.1,
      () => ({ host: host(), sideEventId: recent('sideEvents', 2), confirmed: confirmed() }),
    ],
    'tournaments.voidPayment': [0.2, voidPayment],
    'tournaments.settle': [0.5, settle],
  }
}
