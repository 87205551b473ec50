// The consoles' baseline: a WebSocket relay that makes one durable insert, then passes the message on to its lane.
const { app } = require('electron')
const { mkdirSync } = require('node:fs')
const { join } = require('node:path')
const { WebSocketServer } = require('ws')

const dataDir = process.env.LANEDESK_DATA
mkdirSync(dataDir, { recursive: true })
app.setPath('userData', dataDir)

const db = new (require('better-sqlite3'))(join(dataDir, 'relay.sqlite'))
db.pragma('journal_mode = WAL')
db.pragma('synchronous = FULL')
const insert = db.exec('CREATE TABLE IF NOT EXISTS taps (message)').prepare('INSERT INTO taps VALUES (?)')

const lanes = new Map()
new WebSocketServer({ host: '127.0.0.1', port: Number(process.env.RELAY_PORT) }).on(
  'connection',
  (socket, { url }) => {
    for (const lane of url.slice(1).split('-')) lanes.set(lane, [...(lanes.get(lane) ?? []), socket])
    socket.on('message', (data) => {
      insert.run(String(data))
      for (const other of lanes.get(url.slice(1))) other.send(data, { binary: false })
    })
  },
)
