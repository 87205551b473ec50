const inOrder = (files: Record<string, string>): string =>
  Object.keys(files)
    .sort()
    .map((name) => files[name])
    .join('\n')

/** Migration N takes a file from version N - 1 to N. Each is a folder, with one SQL file a feature. */
export const migrations: readonly string[] = [
  inOrder(import.meta.glob<string>('./001/*.sql', { query: '?raw', import: 'default', eager: true })),
  inOrder(import.meta.glob<string>('./002/*.sql', { query: '?raw', import: 'default', eager: true })),
]
