import { contextBridge, ipcRenderer } from 'electron'
import type { Notice } from '../main/ipc'
import type { Bridge } from './bridge'

const bridge: Bridge = {
  call: (name, input, envelope) => ipcRenderer.invoke('call', name, input, envelope),
  listen: (listener) => void ipcRenderer.on('notice', (_, notice: Notice) => listener(notice)),
  locale: process.argv.join(' ').match(/--regional-format=([\w-]+)/)?.[1],
}

contextBridge.exposeInMainWorld('desk', bridge)
