import type { Restored } from '../../../main/features/backups'
import { counted } from '../../../shared/wording'
import type { Answer } from '../../client.svelte'

// A restore reloads the window, so word of it is left for the next page to find.
const key = 'restored'

export const restoredNote = {
  leave: (text: string): void => sessionStorage.setItem(key, text),

  take(): string | null {
    const text = sessionStorage.getItem(key)
    sessionStorage.removeItem(key)
    return text
  },
}

/** Makes a call that replaces the history. The window may reload before the answer comes, so `done` is left first. */
export async function replacing(
  done: string,
  send: () => Promise<Answer<Restored | undefined>>,
): Promise<Answer> {
  restoredNote.leave(done)
  const answer = await send()
  if (!answer.ok) restoredNote.take()
  else if (answer.value) restoredNote.leave([done, ...detailsOf(answer.value)].join(' '))
  return answer
}

function detailsOf({ salvagedGames, sheetsCutShort }: Restored): string[] {
  const sheets = sheetsCutShort.map((sheet) => (sheet === null ? 'an imported game' : `sheet ${sheet}`))
  return [
    salvagedGames > 0 ? `Brought over ${counted(salvagedGames, 'game')}.` : [],
    sheets.length > 0 ? `Some balls could not be read: check ${sheets.slice(0, 5).join(', ')}.` : [],
  ].flat()
}
