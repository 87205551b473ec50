import { startLongUpgrade } from '../features/backups'
import type { Entrance } from '../ipc'

/**
 * The entrance of the session that `open` starts. A long upgrade comes first and off the main thread: meanwhile
 * calls wait, and a window that connects is sent the notice `upgrading`.
 */
export function onceUpgraded(dataDir: string, open: () => Entrance): Entrance {
  const upgrade = startLongUpgrade(dataDir)
  if (!upgrade) return open()
  let session: Entrance | undefined
  const opened = upgrade.then(() => (session = open()))
  return {
    call: async (...request) => (await opened).call(...request),
    connect(connection) {
      if (session) return session.connect(connection)
      connection.send({ name: 'upgrading', payload: null })
      const connected = opened.then(({ connect }) => connect(connection))
      return () => void connected.then((disconnect) => disconnect())
    },
  }
}
