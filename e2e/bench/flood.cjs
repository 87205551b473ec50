// One client that sends as fast as it can, and comes straight back when it is cut off. It stops by itself.
const WebSocket = require('ws')

const [link, seconds] = process.argv.slice(2)
const { host, hostname, origin, hash } = new URL(link)
if (hostname !== '127.0.0.1') throw new Error('This is only for a desk on 127.0.0.1')
const join = JSON.stringify({ n: 1, name: 'device.join', input: { token: hash.slice(1), phoneId: 'flood' } })

function flood() {
  const socket = new WebSocket(`ws://${host}/socket`, { origin })
  socket.on('open', () => Array.from({ length: 1000 }, () => socket.send(join)))
  socket.on('error', () => undefined).on('close', () => setTimeout(flood, 5))
}

flood()
setTimeout(() => process.exit(), Number(seconds) * 1000)
