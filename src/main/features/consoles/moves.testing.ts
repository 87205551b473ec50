/** For the random walk: each call, how often it comes up, and its input. */
export default function moves(dice) {
  const { upTo, chance, pick, recent, anyLane, lane, name, visitId, confirmed, desk, valueOf } = dice
  const fromConsole = async (call, input?) => (await desk.answer(call, input, 'console')).value

  /** Joins the walk's console to a lane as a phone, and makes an input from what it then sees. */
  const onPhone = (inputFor) => async () => {
    if (!desk.features().consoles.served.wanted()) await valueOf('consoles.turnOn', here)
    const squad = desk.features().lanes.read.findOnLane(lane())
    const codes = squad ? await valueOf('consoles.codes', { visitId: squad.visit.id }) : []
    const token = codes.find(({ squadId }) => squadId === squad.id)?.link.split('#')[1] ?? ''
    const [shown] = (await fromConsole('device.join', { token, phoneId: 'walk' }))?.lanes ?? []
    if (!shown) return {}
    const { sheet, sides, gameNumber } = shown.play
    const lines = sheet.squads.find(({ id }) => id === squad.id).lines
    return {
      squadId: squad.id,
      ...inputFor({ ...sides[0], lane: shown.lane, up: sheet.up, lines, gameNumber }),
    }
  }
  const here = { address: '127.0.0.1', port: 8300 }
  const entry = () => ({ pins: upTo(4) })

  return {
    'consoles.turnOn': [0.2, () => here],
    'consoles.turnOff': [0.2, () => undefined],
    'consoles.pair': [
      0.2,
      async () => {
        const screen = { kind: 'console', send() {} }
        const code = (await desk.answer('device.askToPair', undefined, screen)).value ?? ''
        return { code, kind: pick(['tablet', 'tv']), lanes: [anyLane()] }
      },
    ],
    'consoles.editDevice': [0.2, () => ({ id: recent('devices'), name: 'Spare', lanes: [anyLane()] })],
    'consoles.removeDevice': [0.1, () => ({ id: recent("devices WHERE kind <> 'phone'") })],
    'consoles.handOver': [0.2, () => ({ visitId: visitId() })],
    'consoles.lock': [0.2, () => ({ lane: lane(), isLocked: chance(0.2) })],
    'consoles.newCode': [0.2, () => ({ lane: lane() })],
    'consoles.answer': [
      0.5,
      () => ({
        callId: recent('deskCalls'),
        answer: pick(['coming', 'logged', 'granted', 'declined']),
        confirmed: confirmed(),
      }),
    ],

    'device.ball': [1, onPhone(({ lane, up }) => ({ lane, at: up, entry: entry() }))],
    'device.takeBack': [0.3, onPhone(({ lastBall }) => ({ ball: lastBall }))],
    'device.correct': [0.3, onPhone(({ lastBall }) => ({ ball: lastBall, entry: entry() }))],
    'device.skip': [0.3, onPhone(({ up }) => ({ lineId: up?.lineId }))],
    'device.choose': [0.2, onPhone(({ lines }) => ({ lineId: pick(lines).id }))],
    'device.lineUp': [
      0.3,
      onPhone(({ lines }) => ({
        bowlers: [{ name: name() }, { lineId: pick(lines)?.id, name: name(), bumpers: chance() }],
        confirmed: confirmed(),
      })),
    ],
    'device.nextGame': [
      0.2,
      onPhone(({ gameNumber }) => ({ after: upTo(gameNumber), confirmed: confirmed() })),
    ],
    'device.scoreHere': [0.2, onPhone(() => ({}))],
    'device.callDesk': [0.5, onPhone(() => ({ reason: pick(['pins', 'ball', 'time', 'other']) }))],
    'device.cancelCall': [0.1, onPhone(() => ({ callId: recent('deskCalls') }))],
  }
}
