// Loaded into Electron's main process ahead of the app, which therefore needs no test hooks.
const { dialog, ipcMain } = require('electron')
const { readFileSync } = require('node:fs')
const os = require('node:os')
const { setTimeout: sleep } = require('node:timers/promises')
const { setDate } = require('./clock.cjs')
const { createHolder } = require('./holding.cjs')

// The test writes these files synchronously, so it has nothing to await.
const read = (name) => JSON.parse(readFileSync(`${process.env.E2E_CONTROLS}/${name}.json`, 'utf8'))

let delayMs = 0
globalThis.applyControls = () => {
  const controls = read('controls')
  delayMs = controls.delayMs
  if (controls.time) setDate(controls.time)
  // To the desk, setClock is time that passes. Only a jump moves the clock without the uptime.
  os.uptime = () => (Date.now() - controls.jumpedMs) / 1000
}
globalThis.applyControls()

const holder = createHolder()
const handle = ipcMain.handle.bind(ipcMain)
ipcMain.handle = (channel, handler) =>
  handle(channel, (event, ...call) => {
    const answer = () => holder(...call) ?? handler(event, ...call)
    return delayMs ? sleep(delayMs).then(answer) : answer()
  })

let chosenCount = 0
const nextFile = () => read('files')[chosenCount++]

dialog.showSaveDialog = async () => {
  const filePath = nextFile() ?? void chosenCount--
  return { canceled: !filePath, filePath }
}
dialog.showOpenDialog = async () => {
  const { canceled, filePath } = await dialog.showSaveDialog()
  return { canceled, filePaths: [filePath] }
}
