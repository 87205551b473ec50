import { untrack } from 'svelte'

export interface ToastAction {
  readonly label: string
  run(): unknown
}

export interface Toast {
  readonly text: string
  readonly isWarning: boolean
  readonly action?: ToastAction
  readonly otherAction?: ToastAction
  /** The dialog that a warning came up over. */
  readonly dialogId?: string
}

const showForMs = 6000

let shown = $state.raw<readonly Toast[]>([])
/** The open dialogs, the top one last. */
let dialogIds = $state.raw<readonly string[]>([])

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
  /** An open dialog makes the page behind it inert, so it shows the warnings that come up over it. */
  shownIn: (dialogId?: string): Toast[] =>
    shown.filter((toast) => dialogIds.find((id) => id === toast.dialogId) === dialogId),

  /** Counts a dialog as open until the function that this returns is called. */
  enterDialog(dialogId: string): () => void {
    dialogIds = [...untrack(() => dialogIds), dialogId]
    // During a teardown, Svelte reads state as it was before the change that caused it.
    return () => queueMicrotask(() => (dialogIds = dialogIds.filter((id) => id !== dialogId)))
  },

  tell: (text: string, action?: Toast['action']): Toast => add({ text, isWarning: false, action }),
  warn: (text: string, action?: ToastAction, otherAction?: ToastAction): Toast =>
    add({ text, isWarning: true, action, otherAction, dialogId: dialogIds.at(-1) }),
  dismiss,
}
