/** An attachment for the control that Enter should press, or that typing should go to. */
export function takeFocus(element: HTMLElement): void {
  element.focus()
}
