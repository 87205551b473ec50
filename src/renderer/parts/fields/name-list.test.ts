import { expect, test } from 'vitest'
import { pastedNames } from './name-list'

const told = (bowlers) => bowlers?.map(({ name }) => name).join('|')

test.each([
  ['Mia, Leo, Zoë\nAva, Sam,\r\nMax; Eve', 'Mia|Leo|Zoë|Ava|Sam|Max|Eve'],
  ['1 Mia\n2. Leo\n3) Zoë\n4: Ava\n5 - Sam\n#6 Max\n(7) Eve\n8\tHal', 'Mia|Leo|Zoë|Ava|Sam|Max|Eve|Hal'],
  ['1 Mia, 2 Leo, 3 Zoë\n4: Ava, 5: Sam', 'Mia|Leo|Zoë|Ava|Sam'],
  ['1 Mia, 4: Ava', 'Mia|Ava'],
  ['1,Mia\n2,Ava', 'Mia|Ava'],
  ['- Mia\n• Leo', 'Mia|Leo'],
  ['Mia\tLeo\t2', 'Mia|Leo||'],
  ['Mia\tWong\nLeo\tRuiz', 'Mia Wong|Leo Ruiz'],
  ['50 Pence\nMia', '50 Pence|Mia'],
  ['Sam Hill, Jr.\nMia', 'Sam Hill, Jr.|Mia'],
  ['Mia, Leo\nAva, Sam', 'Mia|Leo|Ava|Sam', 'Mia, Leo|Ava, Sam'],
  ['1. Wong, Mia\n2. Ruiz, Leo', 'Wong, Mia|Ruiz, Leo', 'Wong|Mia|Ruiz|Leo'],
])('%j', (text, names, otherwise = undefined) => {
  const pasted = pastedNames(text)
  expect([told(pasted.names), told(pasted.otherwise)]).toEqual([names, otherwise])
})
