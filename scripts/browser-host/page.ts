/// <reference lib="dom" />
// These functions are sent to the page as text, so they can use nothing from outside themselves.
import type { Answer, Notice } from '../../src/main/ipc'

export interface HostedWindow {
  hostCall(name: string, input: unknown, envelope: unknown): Promise<Answer>
  hostNotice(notice: Notice): void
}

/** What the preload does in Electron. */
export function installBridge(): void {
  const hosted = window as unknown as HostedWindow
  const listeners: ((notice: Notice) => void)[] = []
  hosted.hostNotice = (notice) => listeners.forEach((listener) => listener(notice))
  const desk = {
    call: (name: string, input: unknown, envelope: unknown) => hosted.hostCall(name, input, envelope),
    listen: (listener: (notice: Notice) => void) => void listeners.push(listener),
  }
  Object.assign(window, { desk })
}

export function deliver(notice: Notice): void {
  ;(window as unknown as HostedWindow).hostNotice(notice)
}

/** A browser tells no page the path of a file, so the path is typed. */
export function askForPath({
  title,
  suggestion,
}: {
  title: string
  suggestion: string
}): Promise<string | null> {
  const dialog = document.body.appendChild(document.createElement('dialog'))
  const form = dialog.appendChild(Object.assign(document.createElement('form'), { method: 'dialog' }))
  const label = form.appendChild(Object.assign(document.createElement('label'), { textContent: title }))
  const input = label.appendChild(Object.assign(document.createElement('input'), { value: suggestion }))
  form.append(Object.assign(document.createElement('button'), { textContent: 'OK', value: 'ok' }))
  dialog.style.cssText = 'margin: auto; padding: 24px'
  input.style.cssText = 'display: block; width: 560px; margin: 12px 0'
  dialog.addEventListener('keydown', (event) => event.stopPropagation())
  dialog.showModal()
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove()
      resolve((dialog.returnValue && input.value) || null)
    })
  })
}
