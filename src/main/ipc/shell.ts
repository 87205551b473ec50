export interface FileChoice {
  readonly title: string
  /** The suggested file name, without a folder. */
  readonly name?: string
  readonly extensions: readonly string[]
}

export interface Media {
  readonly size: 'A3' | 'A4' | 'A5' | 'Letter' | 'Legal' | { widthMm: number; heightMm: number }
  readonly isLandscape: boolean
}

/** The hidden window in which a sheet is laid out. */
export interface PrintWindow {
  pdf(): Promise<Uint8Array>
  /** Prints through the system's own spooler. Absent where PDFs go to CUPS instead. */
  print?(job: { printer: string; copies: number; media: Media }): Promise<void>
  /** Prints through the system's print dialog, and gives false if that is cancelled. */
  printWithDialog?(job: { copies: number; media: Media }): Promise<boolean>
  close(): void
}

/** All that features can see of the world outside the database. */
export interface Shell {
  openWindow(window: 'overhead' | 'lounge' | 'console'): void
  closeWindow(window: 'overhead' | 'lounge'): void
  isOpen(window: 'overhead' | 'lounge'): boolean
  /** Gives the lounge window the keyboard, until it next loses the focus. It never has it otherwise. */
  lendKeys(): void
  openPrintWindow(): Promise<PrintWindow>
  /** The system's printers by name, its default first. */
  printers(): Promise<string[]>
  /** Each of these gives null when the user cancels. */
  chooseFileToSave(choice: FileChoice): Promise<string | null>
  chooseFileToOpen(choice: FileChoice): Promise<string | null>
  chooseFolder(title: string): Promise<string | null>
  logError(context: string, error: unknown): void
}

export interface Clock {
  /** Milliseconds since the epoch, UTC. */
  now(): number
  /** Milliseconds from any start, which setting the clock does not move. Without it the clock is taken on trust. */
  steadyMs?(): number
}

/** The payload of the `menu` notice, which the desk window gets when a menu item acts on its page. */
export type MenuAction = 'print' | 'find' | 'settings' | 'keys' | 'open-lane' | 'overhead'

/** What the desk's window can show. */
export type DeskPage = 'desk' | 'recovery'

/** A shell as the session sees it. */
export interface Host extends Shell {
  /** Loads the desk's window afresh, and closes those that showed the desk before it. */
  showPage(page: DeskPage): void
}
