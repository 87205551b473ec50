import { parseAllDocuments } from 'yaml'
import { textOf, UnusableFile, type Sheet, type Source } from '../../../../spreadsheets/reading'
import { nestedSheet } from './nested'

/** YAML is parsed whole, at many times its size in memory. */
const maxYamlBytes = 2 * 1024 * 1024

export function yamlSheet(source: Source): Sheet {
  if (source.size > maxYamlBytes)
    throw new UnusableFile(
      'too-large',
      'The file is YAML, and larger than the limit of 2 MB for that. Save it as JSON or CSV.',
    )
  try {
    // With no types, `07` and `-9` stay the frames that they are.
    const documents = parseAllDocuments([...textOf(source)].join(''), {
      schema: 'failsafe',
      logLevel: 'silent',
    }).map((document): unknown => {
      if (document.errors[0]) throw document.errors[0]
      return document.toJS({ maxAliasCount: 100 })
    })
    return nestedSheet(() => documents)
  } catch (error) {
    if (error instanceof UnusableFile) throw error
    const [why] = (error as Error).message.split(/:?\n/)
    throw new UnusableFile('damaged', `The file looks like YAML, but cannot be read as that: ${why}.`)
  }
}
