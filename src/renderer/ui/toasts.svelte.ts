export interface Toast {
  readonly text: string
  readonly isWarning: boolean
  readonly action?: { readonly label: string; run(): unknown }
}

const showForMs = 6000

let shown = $state.raw<readonly Toast[]>([])

function dismiss(toast: Toast): void {
  shown = shown.filter((each) => each !== toast)
}

function add(toast: Toast): Toast {
  shown = [...shown.filter(({ text }) => text !== toast.text), toast].slice(-3)
  // A warning that offers a way out waits for an answer.
  if (!(toast.isWarning && toast.action))
    setTimeout(() => dismiss(toast), toast.action ? 2 * showForMs : showForMs)
  return toast
}

export const toasts = {
  get shown() {
    return shown
  },
  tell: (text: string, action?: Toast['action']): Toast => add({ text, isWarning: false, action }),
  warn: (text: string, action?: Toast['action']): Toast => add({ text, isWarning: true, action }),
  dismiss,
}
