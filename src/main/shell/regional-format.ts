import { app } from 'electron'

/**
 * The PC's format for dates and numbers, once the app is ready. Chromium's own is that of its nearest
 * translation, so en-CA would be British. Undefined when the system names none, as with LANG=C.
 */
export function regionalFormat(): string | undefined {
  try {
    return Intl.NumberFormat.supportedLocalesOf(app.getSystemLocale().replace(/[.@].*/, ''))[0]
  } catch {
    return undefined
  }
}
