import { startLongUpgrade } from '../features/backups'
import type { Entrance } from '../ipc'

/**
 * The entrance of the session that `open` starts. A long upgrade comes first and off the main thread: meanwhile
 * each call waits, and its window is sent the notice `upgrading`, so that one which is reloaded hears it too.
 */
export function onceUpgraded(dataDir: string, open: () => Entrance): Entrance {
  const upgrade = startLongUpgrade(dataDir)
  if (!upgrade) return open()
  let session: Entrance | undefined
  const opened = upgrade.then(() => (session = open()))
  return {
    async call(connection, ...request) {
      if (!session) connection.send({ name: 'upgrading', payload: null })
      return (await opened).call(connection, ...request)
    },
    connect(connection) {
      if (session) return session.connect(connection)
      const connected = opened.then(({ connect }) => connect(connection))
      return () => void connected.then((disconnect) => disconnect())
    },
  }
}
