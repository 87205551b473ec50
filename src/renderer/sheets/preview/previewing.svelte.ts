import type { Content } from '../kinds'

/** One form that a sheet can take, such as the whole visit or a single game. */
export type Version = Content & { readonly label: string }

export type Versions = readonly (Content | Version)[]

let shown = $state.raw<Promise<Versions> | null>(null)

export const preview = {
  get shown() {
    return shown
  },

  /**
   * Opens the print preview on a sheet, or on the first of its versions. Given a promise it opens
   * at once, so that an Enter typed straight after it prints. No versions closes it again.
   */
  open(content: Content | Versions | Promise<Versions>): void {
    shown = Promise.resolve('kind' in content ? [content] : content)
  },

  close(): void {
    shown = null
  },
}
