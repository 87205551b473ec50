const reservedOnWindows = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i

/** A name that every file system accepts, as close to the title as it can be. */
export function fileNameFor(title: string, extension: string): string {
  const words = title.replace(/[\p{Cc}\p{Bidi_Control}<>:"/\\|?*\s]+/gu, ' ')
  // 60 characters of up to four bytes each stay under the limit of 255 bytes.
  const name =
    [...words.replace(/^[ .]+/, '')]
      .slice(0, 60)
      .join('')
      .replace(/[ .]+$/, '') || 'Sheet'
  return `${reservedOnWindows.test(name) ? '_' : ''}${name}.${extension}`
}
