import { testDesk } from '../../desk.testing'

/** A desk with consoles on. No server runs, so each device is a bare connection to the gate. */
export async function deskWithConsoles() {
  const desk = testDesk()
  await desk.call('settings.save', { centreName: 'Maple Lanes', laneCount: 8 })
  await desk.call('consoles.turnOn', { address: '127.0.0.1', port: 8300 })
  let deviceCount = 0

  function connect() {
    const hear = (notice) => {
      device.heard.push(notice)
      if (notice.name === 'device.view') device.view = notice.payload
      if (notice.name === 'device.paired') device.token = notice.payload
    }
    const connection = { kind: 'console', send: hear }
    desk.connections.add(connection)
    const device = {
      connection,
      /** Every notice and answer that it has had. */
      heard: [],
      view: undefined,
      token: undefined,
      phoneId: `phone-${++deviceCount}`,

      async answer(name, input?, envelope?) {
        const answer = await desk.answer(name, input, connection, envelope)
        device.heard.push(answer)
        JSON.parse(answer.notices ?? '[]').forEach(hear)
        return answer
      },
      async join(token = device.token) {
        const answer = await device.answer('device.join', { token, phoneId: device.phoneId })
        if (answer.ok) Object.assign(device, { token, view: answer.value })
        return answer
      },
      play: () => device.view.lanes[0].play,
      /** A call about its own squad. */
      send: (name, input = {}) =>
        device.answer(`device.${name}`, { squadId: device.play().sides[0].squadId, ...input }),
      ball: (pins, at = device.play().sheet.up) =>
        device.send('ball', { lane: device.view.lanes[0].lane, at, entry: { pins } }),
    }
    return device
  }

  async function tokenOf(lane) {
    const [{ tile }] = await desk.call('floor.lanes', [lane])
    const codes = await desk.call('consoles.codes', { visitId: tile.play.visitId })
    return codes.find((code) => code.lane === lane).link.split('#')[1]
  }

  return {
    ...desk,
    connect,
    tokenOf,
    open: (lane, names, options = {}) =>
      desk.call('floor.open', { lanes: [lane], bowlers: names.map((name) => ({ name })), ...options }),
    close: (lane) => desk.call('lanes.close', { lane, confirmed: true }),
    tick: (seconds = 1) => Array.from({ length: seconds }, desk.features().consoles.served.tick),
    calls: async () => (await desk.call('consoles.floor')).lanes.flatMap(({ calls }) => calls),

    async phoneOn(lane) {
      const phone = connect()
      await phone.join(await tokenOf(lane))
      return phone
    },

    async paired(kind, shows) {
      const device = connect()
      const { value: code } = await device.answer('device.askToPair')
      await desk.call('consoles.pair', { code, kind, ...shows })
      await device.join()
      return device
    },
  }
}
