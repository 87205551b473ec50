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
