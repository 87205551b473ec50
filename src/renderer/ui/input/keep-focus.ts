/** Puts the focus on the first field of the dialog around `element`, or else on its Enter button. */
export function focusStart(element: HTMLElement): void {
  element.closest('dialog')?.querySelector<HTMLElement>('[data-autofocus], [type=submit]')?.focus()
}

/** For the changing part of a dialog: when the control with the focus is taken away, the next key still lands. */
export function keepFocus(element: HTMLElement): () => void {
  const observer = new MutationObserver(() => document.activeElement === document.body && focusStart(element))
  observer.observe(element, { childList: true, subtree: true })
  return () => observer.disconnect()
}
