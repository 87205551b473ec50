export const maxFileBytes = 256 * 1024 * 1024
export const maxRowLength = 64 * 1024

export const tooLargeMessage = 'The file is larger than the limit of 256 MB.'

/** The whole file cannot be used. `code` names the cause, for a program. */
export class UnusableFile extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message)
  }
}

export const rowTooLong = (row: number): UnusableFile =>
  new UnusableFile('too-large', `Row ${row} is longer than the limit of 64 KB.`)
