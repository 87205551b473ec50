const { contextBridge, ipcRenderer } = require('electron')

contextBridge.exposeInMainWorld('insert', (pins) => ipcRenderer.invoke('insert', pins))
