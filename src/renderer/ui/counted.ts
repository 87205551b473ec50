import { numberText } from '../../shared/locale'

/** "1 game", "2 games". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numberText(count)} ${count === 1 ? one : many}`
}
