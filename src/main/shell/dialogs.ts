import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { app, dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron'
import type { FileChoice, Shell } from '../ipc'

type Dialogs = Pick<Shell, 'chooseFileToSave' | 'chooseFileToOpen' | 'chooseFolder'>

const filtersFor = ({ extensions }: FileChoice): FileFilter[] => [
  { name: extensions.map((extension) => `.${extension}`).join(', '), extensions: [...extensions] },
]

/** Windows has no answer when Documents was moved to a OneDrive folder that has since gone. */
function documentsFolder(): string | undefined {
  try {
    return app.getPath('documents')
  } catch {
    return undefined
  }
}

/** The system's file dialogs. They forget their folder, so this remembers it for them. */
export function createDialogs(parent: () => BrowserWindow): Dialogs {
  let lastFolder: string | undefined
  const folder = (): string =>
    [lastFolder, documentsFolder()].find((each) => each && existsSync(each)) ?? homedir()

  function chosen(path: string | undefined): string | null {
    if (path) lastFolder = dirname(path)
    return path || null
  }

  async function open(options: OpenDialogOptions): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(parent(), {
      defaultPath: folder(),
      ...options,
    })
    return canceled ? null : chosen(filePaths[0])
  }

  return {
    async chooseFileToSave(choice) {
      const { canceled, filePath } = await dialog.showSaveDialog(parent(), {
        title: choice.title,
        defaultPath: join(folder(), choice.name ?? ''),
        filters: filtersFor(choice),
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      })
      return canceled ? null : chosen(filePath)
    },
    chooseFileToOpen: (choice) =>
      open({
        title: choice.title,
        filters: [...filtersFor(choice), { name: 'All files', extensions: ['*'] }],
        properties: ['openFile'],
      }),
    chooseFolder: (title) => open({ title, properties: ['openDirectory', 'createDirectory'] }),
  }
}
