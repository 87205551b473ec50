import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const commands = ['chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge']

/** An installed Chromium, Chrome or Edge. @returns {string | undefined} */
export function findBrowser() {
  const { PATH = '', ProgramFiles = '', 'ProgramFiles(x86)': programFiles32 = '' } = process.env
  return [
    ...commands.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    join(programFiles32, 'Microsoft/Edge/Application/msedge.exe'),
    join(ProgramFiles, 'Google/Chrome/Application/chrome.exe'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  ].find((file) => existsSync(file))
}
