import { createRestoring, type RestoringParts } from '../features/backups'
import { createGate, refuse, systemCaller, type Fault, type Gate } from '../ipc'

/** The gate while there is no history to open. With no accounts to read, it asks nobody to sign in. */
export function recoveryGate(parts: RestoringParts, fault: Fault): Gate {
  const features = { backups: { calls: createRestoring(parts, fault) } }
  return createGate({
    isOpen: () => true,
    features,
    identify: (connection) => ({ caller: { ...systemCaller, connection } }),
    snapshot: (work) => work(),
    readIfReady: (read) => read(),
    write: () => refuse('no-history', 'The history is not open.'),
    logError: parts.shell.logError,
  })
}
