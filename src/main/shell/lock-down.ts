import { join } from 'node:path'
import { app, protocol, session, type WebPreferences } from 'electron'
import { readPageFile } from './pages'

const scheme = 'lanedesk'
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

/** Where every page comes from. */
export const origin = devServer ?? `${scheme}://app`

export const webPreferences: WebPreferences = {
  preload: join(__dirname, '../preload/index.js'),
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false,
  devTools: !app.isPackaged,
}

function lockSession(onScript: () => void): void {
  const { defaultSession } = session
  // `spellcheck: false` alone still downloads a dictionary.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.on('will-download', (event) => event.preventDefault())
  if (!devServer) {
    const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']
    defaultSession.webRequest.onBeforeRequest({ urls }, (_, answer) => answer({ cancel: true }))
  }
  // Its successor, `protocol.handle`, loads Node's whole fetch library, which is a twentieth of the start.
  protocol.registerBufferProtocol(scheme, ({ url }, respond) => {
    const { status, headers, body } = readPageFile(url)
    respond({ statusCode: status, headers, data: body })
    if (url.endsWith('.js')) onScript()
  })
}

/**
 * Confines every window, present and future, to the app's own pages. Call it before the app is ready.
 * `onScript` is told whenever a page has been sent a script.
 */
export function lockDown(onScript: () => void): void {
  protocol.registerSchemesAsPrivileged([
    { scheme, privileges: { standard: true, secure: true, codeCache: true } },
  ])
  // Otherwise Chromium may look for a proxy on the network.
  app.commandLine.appendSwitch('no-proxy-server')
  app.once('ready', () => lockSession(onScript))
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-navigate', (event, url) => {
      const isReload = url === contents.getURL()
      if (!isReload) event.preventDefault()
    })
  })
}
