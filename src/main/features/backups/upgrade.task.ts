import { openStore } from '../../store'

/** Opening a history as its writer backs it up and brings it to this version's format. */
export default function upgrade(dataDir: string): void {
  openStore(dataDir).close()
}
