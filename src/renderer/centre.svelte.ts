import { call, on, type OutputOf } from './client.svelte'

type Settings = OutputOf<'settings.get'>

/** The centre's settings, kept up to date. A window calls `loadCentre` before it draws. */
export const centre = $state({} as Settings)

const prefersDark = matchMedia('(prefers-color-scheme: dark)')

let fixedTheme: 'dark' | undefined

function applyTheme(): void {
  const theme = fixedTheme ?? centre.theme
  const isDark = theme === 'system' ? prefersDark.matches : theme === 'dark'
  document.documentElement.dataset.theme = isDark ? 'dark' : 'light'
}

function take(settings: Settings): void {
  Object.assign(centre, settings)
  applyTheme()
}

export async function loadCentre(theme?: 'dark'): Promise<void> {
  fixedTheme = theme
  const answer = await call('settings.get')
  if (!answer.ok) throw new Error(answer.message)
  take(answer.value)
  on('settings.changed', take)
  prefersDark.addEventListener('change', applyTheme)
}
