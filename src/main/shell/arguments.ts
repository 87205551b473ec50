/** Switches meant for Electron or Chromium, which read them for themselves. */
const runtimeSwitch =
  /^--(no-sandbox|inspect|remote-debugging|ozone-|log-net-log|enable-|disable-|lang=|force-)/

export type Launch = { readonly command: string[] } | { readonly command?: never; readonly data?: string }

/** Whether the installed program's arguments ask for a command or for the desk. */
export function readArguments(all: readonly string[]): Launch {
  const args = all.filter((arg) => !runtimeSwitch.test(arg))
  const [first, second] = args
  if (!first) return {}
  if (args.length === 1 && first.startsWith('--data=')) return { data: first.slice('--data='.length) }
  return args.length === 2 && first === '--data' ? { data: second } : { command: args }
}
