/** Makes the text of a clipped, one-line block smaller until it fits. `text` is there so that new text is fitted too. */
export const shrinkToFit =
  (text: string) =>
  (element: HTMLElement): (() => void) | undefined => {
    if (!text) return
    const observer = new ResizeObserver(() => {
      element.style.fontSize = ''
      const share = element.clientWidth / element.scrollWidth
      if (share < 1) element.style.fontSize = `${Math.floor(share * 98)}%`
    })
    observer.observe(document.documentElement)
    return () => observer.disconnect()
  }
