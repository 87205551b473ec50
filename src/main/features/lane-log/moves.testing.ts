/** For the random walk: each call, how often it comes up, and its input. */
export default function moves({ chance, pick, column, recent, lane }) {
  const details = () => ({ cause: pick(['pin-jam', 'upkeep']), fix: 'Cleared', minutes: pick([0, 4]) })

  return {
    'laneLog.record': [1, () => ({ lane: lane(), ...details(), isStillOut: chance(0.2) })],
    'laneLog.mended': [
      1,
      () => ({ lane: pick(column('SELECT lane FROM outages WHERE toMs IS NULL')), fix: 'New belt' }),
    ],
    'laneLog.edit': [
      0.5,
      () => ({ stopId: chance() ? recent('stops') : null, outageId: recent('outages'), ...details() }),
    ],
    'laneLog.remove': [0.5, () => ({ stopId: recent('stops') })],
  }
}
