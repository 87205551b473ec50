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
    lane,
    day,
    name,
    visitId,
    oldLine,
    liveLine,
    bowler,
    confirmed,
    sameLane,
  } = dice
  const entry = () => ({ pins: pick(['X', 'X', '/', 0, 1, 3, 7]) })
  const box = (lineId) => ({ lineId, frame: upTo(2) - 1, position: pick([0, 0, 1]), confirmed: confirmed() })
  const frames = (lineId) => ({ ...box(lineId), otherLineId: lineId + pick([-1, 1]) })
  const bowled = () => recent("lines WHERE balls <> ''", 10)
  const row = () => ({ lineId: oldLine(), confirmed: confirmed() })

  return {
    'lanes.ball': [12, () => ({ lane: lane(), entry: entry() })],
    'lanes.undo': [20, () => ({ lane: chance(0.8) ? lane() : anyLane() })],
    'lanes.redo': [10, () => ({ lane: chance() ? sameLane() : anyLane() })],
    'lanes.split': [2, () => ({ lane: lane() })],
    'lanes.skip': [1, () => ({ lane: lane() })],
    'lanes.nextGame': [3, () => ({ lane: lane(), confirmed: confirmed() })],
    'lanes.close': [9, () => ({ lane: lane(), confirmed: confirmed(), wholeVisit: chance() })],
    'lanes.transfer': [4, () => ({ from: lane(), to: goTo(anyLane()) })],
    'lanes.editVisit': [1, () => ({ lane: lane(), party: name(), plannedGames: pick([null, 3]) })],
    'lanes.renameParty': [1, () => ({ visitId: visitId(), party: name() })],
    'lanes.takeOutOfService': [1, () => ({ lane: lane(), reason: 'Jam' })],
    'lanes.returnToService': [
      3,
      () => ({ lane: pick(column('SELECT lane FROM outages WHERE toMs IS NULL')) }),
    ],
    'lanes.choose': [1, () => ({ lineId: liveLine() })],
    'lanes.addBowlers': [
      2,
      () => ({
        lane: lane(),
        bowlers: [chance(0.8) ? bowler() : { name: '', baker: [bowler(), bowler()] }],
        catchUp: chance(),
      }),
    ],
    'lanes.removeBowler': [2, () => ({ lineId: liveLine() })],
    'lanes.editBowler': [2, () => ({ lineId: pick([liveLine, oldLine])(), regularId: null, ...bowler() })],
    'lanes.reorder': [1, () => ({ lineId: liveLine(), by: pick([-1, 1]) })],
    'lanes.moveBowler': [4, () => ({ lineId: liveLine(), to: anyLane() })],
    'lanes.fixBall': [1, () => ({ ...box(liveLine()), entry: entry() })],
    'lanes.fixClear': [1, () => box(liveLine())],
    'lanes.fixSplit': [1, () => box(bowled())],
    'lanes.fixFrame': [1, () => frames(liveLine())],
    'lanes.correctBall': [2, () => ({ ...box(bowled()), entry: entry() })],
    'lanes.correctClear': [1, () => box(bowled())],
    'lanes.correctSplit': [1, () => box(bowled())],
    'lanes.correctFrame': [1, () => frames(bowled())],
    'lanes.undoCorrection': [2, () => ({ lineId: recent('lines WHERE corrected') })],
    'lanes.newSheet': [1, () => ({ day: day(), lane: anyLane(), games: upTo(2), bowlers: some(2, bowler) })],
    'lanes.openSheet': [1, () => ({ visitId: visitId() })],
    'lanes.addSheetGame': [1, () => ({ squadId: recent('squads', 8) })],
    'lanes.addSheetBowler': [1, () => ({ squadId: recent('squads', 8), bowler: bowler() })],
    'lanes.typeMark': [2, () => ({ ...row(), mark: pick(['X', '7', '-']) })],
    'lanes.typeSplit': [1, () => ({ ...row(), lineId: bowled() })],
    'lanes.typeClear': [1, row],
    'lanes.flagRow': [0.5, () => ({ ...row(), reason: 'A stray key' })],
    'lanes.markTyped': [0.5, () => ({ visitId: visitId(), isTyped: chance() })],
    'lanes.scoreLive': [1, () => ({ lane: lane() })],
    'lanes.typeBack': [1, row],
    'lanes.typeTotal': [2, () => ({ ...row(), total: pick([null, 140]) })],
    'lanes.undoBall': [3, () => ({ lane: lane() })],
  }
}
