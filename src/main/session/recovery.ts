import { createRestoring, type RestoringParts } from '../features/backups'
import { createGate, createNews, type Fault, type Gate } from '../ipc'

/** The gate while there is no history to open. With no accounts to read, it asks nobody to sign in. */
export function recoveryGate(parts: RestoringParts, fault: Fault): Gate {
  const features = { backups: { calls: createRestoring(parts, fault) } }
  return createGate({
    features,
    store: { transaction: (work) => work(), snapshot: (work) => work() },
    news: createNews(parts.shell, () => features),
    shell: parts.shell,
    authorise: () => undefined,
  })
}
