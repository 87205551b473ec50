/** Makes the text of a clipped, one-line block smaller until it fits. `text` is there so that new text is fitted too. */
export const shrinkToFit =
  (text: string) =>
  (element: HTMLElement): (() => void) | undefined => {
    if (!text) return
    function fit(): void {
      element.style.fontSize = ''
      // `scrollWidth` is rounded, and a fraction of a pixel too many is enough to cut a name short.
      const letters = document.createRange()
      letters.selectNodeContents(element)
      const share = element.getBoundingClientRect().width / letters.getBoundingClientRect().width
      if (share < 1) element.style.fontSize = `${Math.floor(share * 98)}%`
    }
    const observer = new ResizeObserver(fit)
    observer.observe(document.documentElement)
    document.fonts.addEventListener('loadingdone', fit)
    return () => {
      observer.disconnect()
      document.fonts.removeEventListener('loadingdone', fit)
    }
  }
