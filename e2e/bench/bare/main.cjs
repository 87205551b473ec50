// The baseline: the least an Electron app can do. One window, and one call that makes one durable insert.
const { app, BrowserWindow, ipcMain } = require('electron')
const { mkdirSync } = require('node:fs')
const { join } = require('node:path')

const dataDir = process.env.LANEDESK_DATA
mkdirSync(dataDir, { recursive: true })
app.setPath('userData', dataDir)

let insert
ipcMain.handle('insert', (_, pins) => {
  if (!insert) {
    const db = new (require('better-sqlite3'))(join(dataDir, 'bare.sqlite'))
    db.pragma('journal_mode = WAL')
    db.pragma('synchronous = FULL')
    insert = db.exec('CREATE TABLE IF NOT EXISTS balls (pins)').prepare('INSERT INTO balls VALUES (?)')
  }
  return insert.run(pins).lastInsertRowid
})

app.whenReady().then(() => {
  const webPreferences = { preload: join(__dirname, 'preload.cjs'), spellcheck: false }
  const window = new BrowserWindow({ width: 1366, height: 768, useContentSize: true, webPreferences })
  window.webContents.session.setSpellCheckerLanguages([])
  return window.loadFile(join(__dirname, 'index.html'))
})
