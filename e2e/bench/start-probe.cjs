// Loaded ahead of an app. Prints the time at which its first window has painted a table, then ends it.
const { app } = require('electron')

const painted = `new Promise(function look(resolve) {
  requestAnimationFrame(() => (document.querySelector('table') ? setTimeout(() => resolve(Date.now())) : look(resolve)))
})`

app.once('browser-window-created', (_, { webContents }) => {
  webContents.once('dom-ready', async () => {
    console.log(`painted at ${await webContents.mainFrame.executeJavaScript(painted)}`)
    app.exit()
  })
})
