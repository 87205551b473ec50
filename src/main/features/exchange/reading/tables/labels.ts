import { plain } from '../dates'
import { meanings, senses, type Meaning } from './meanings'

/** What a column's label suggests, before its cells have been looked at. */
export interface Suggestion {
  readonly meaning: Meaning | 'frameNumber'
  /** Among columns that compete for one meaning, the lowest wins. */
  readonly rank: number
  /** The label has other senses too, so the cells must bear this one out. */
  readonly isDoubtful?: boolean
  readonly frame?: number
  /** Which ball or game it is. */
  readonly ordinal?: number
}

const frame = '(?:frames?|frm?|f|box|end|ruta|cuadro|carreau|durchgang)'
const ball =
  '(?:balls?|b|rolls?|r|throws?|t|shots?|s|bowl|delivery|try|attempt|wurf|w|tiro|bola|lancer|worp|slag)'
const game =
  '(?:games?|gms?|g|line|string|score|scratch|spiel|sp|juego|partida|partie|partita|linea|jogo|serie|week|wk|round)'
const score = '(?:scratch|scr|scores?|total|pins)'

const counting = [
  'first second third fourth fifth sixth',
  '1st 2nd 3rd 4th 5th 6th',
  'one two three four five six',
  'i ii iii iv v vi',
].map((words) => words.split(' '))

/** The number that `second`, `2nd`, `two` or `ii` stands for, or 0. */
const countIn = (word: string): number => Math.max(...counting.map((words) => words.indexOf(word))) + 1

/** `F1_Ball2`, `frame 1, 2nd ball` and `Frame 1 Ball 2` all become words and numbers with a space between. */
const wordsOf = (label: string): string =>
  plain(label.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    .replace(
      /\b(first|second|third|fourth|fifth|sixth)(?=[ _]*(ball|roll|throw|shot|game))|\b(one|two|three|four|five|six)\b|(?<=^game )(i{1,3}|iv|vi?)$/g,
      (word) => `${countIn(word)}`,
    )
    .replace(/(?<=^(game|score) )[a-f]$/, (letter) => `${'abcdef'.indexOf(letter) + 1}`)
    .replace(/(\d)(st|nd|rd|th)(?![a-z])/g, '$1')
    .replace(/\b(fill|bonus|extra)\b/, '3')
    .replace(/['’]s\b/g, '')
    .match(/\p{L}+|\d+/gu)
    ?.join(' ') ?? ''

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`)
const numbered = (noun: string): string => `(?:${noun} (?:no )?(\\d+)|(\\d+) ${noun})`

const ballOfFrame = whole(
  `(?:${frame} )?(\\d+) (?:${frame} )?(?:${ball} )?([1-3a-c])(?: ${ball})?(?: pins| count)?`,
)
const ballThenFrame = whole(`${ball} (\\d+) (?:${ball} )?([1-3])|${ball} ([1-3]) ${frame} (\\d+)`)
const aboutFrame = whole(`${numbered(frame)} .+|.+ ${numbered(frame)}`)
const numberedKinds = [
  ['frame', whole(`${numbered(frame)}(?: marks?| result| pins| balls| rolls)?`)],
  ['ball', whole(numbered(ball))],
  ['absent', whole(`(?:absent|blind|vacant) (?:${game} )?(\\d+)|${game} (\\d+) (?:absent|blind|vacant)`)],
  ['total', whole(`(?:${score} )?${numbered(game)}(?: ${score})*`)],
] as const

const named = (meaning: Suggestion['meaning'], labels = ''): [string, Suggestion][] =>
  (labels.match(/\S+/g) ?? []).map((label, rank) => [
    plain(label.replace('?', '')),
    { meaning, rank, isDoubtful: label.endsWith('?') },
  ])

const byName = new Map([
  ...meanings.flatMap((meaning) => named(meaning, senses[meaning].labels)),
  ...named('frameNumber', 'frame frameno framenumber framenum'),
])

/** A label with one of these words is about something other than who bowled what, and when. */
const beside =
  /\b(hcp|hdcp|hdc|hc|handicap|avg|ave|average|high|highest|best|low|max|min|team|league|opponent|opp|id|no|number|count|birth|born|joined|ball|series|season|centre|center|alley|house|club|event|tournament|file|location|venue|pattern|running|cumulative|previous|diff|won|beat|target|goal)\b/

const aboutAbsence =
  /\b(absent(ee)?|blind(?! draw| doubles)|vacan(t|cy)|dummy|missed (week|night|game|session)|(did not|didn t) (bowl|play|attend))\b/

function loosely(words: string): Suggestion | null {
  if (aboutAbsence.test(words)) return { meaning: 'absent', rank: 100, isDoubtful: true }
  if (beside.test(words) || words.split(' ').length > 4) return null
  const found = words
    .split(' ')
    .map((word) => /^(bowler|player|name|date|score|rolls|marks)$/.test(word) && byName.get(word))
  const last = found.findLast(Boolean)
  return last ? { meaning: last.meaning, rank: 100, isDoubtful: true } : null
}

function numberedSuggestion(words: string): Suggestion | null {
  const [, frameNumber, box] = ballOfFrame.exec(words) ?? []
  const [, frameFirst, ballLast, ballFirst, frameLast] = ballThenFrame.exec(words) ?? []
  const which = box ?? ballLast ?? ballFirst
  if (which) {
    const ordinal = Number(which) || 'abc'.indexOf(which) + 1
    return { meaning: 'ball', rank: 0, frame: Number(frameNumber ?? frameFirst ?? frameLast), ordinal }
  }
  for (const [meaning, pattern] of numberedKinds) {
    const [matched, after, before] = pattern.exec(words) ?? []
    if (matched)
      return { meaning, rank: 0, [meaning === 'frame' ? 'frame' : 'ordinal']: Number(after ?? before) }
  }
  return aboutFrame.test(words) ? { meaning: 'ignore', rank: 0 } : null
}

/** `2nd` or `II` over a column of scores counts games. */
export const ordinalIn = (label: string): number | undefined =>
  countIn(label.toLowerCase()) || Number(/^#(\d)$/.exec(label)?.[1]) || undefined

const figureLabels = {
  count:
    /^((no|num|number|nb|total) (of )?)?(games|gms|gp|rounds|nights|weeks|sessions|matches|spiele|partidas|parties|strings|lines)( (played|bowled|count))?$|^(played|game count|count|frames|balls|shots)$/,
  average: /\b(avg|ave|average|mean|schnitt|moyenne|promedio|media|per game)\b/,
  high: /^(?!prev|old|former).*\b(high|highest|best|hi|hg|max|maximum)\b/,
  record: /^(w|l)$|\b(won|lost|wins|losses)\b/,
  strikes: /^(strikes|spares)$/,
  points: /^(points?|pts)$/,
  sum: /\b(total|totals|tot|pins|pinfall|sum|gesamt|totale|totaal)\b/,
}

/** What else a label can be about than one game. A `sum` or `points` may still be one game's. */
export type Figure = keyof typeof figureLabels

export function figureIn(label: string): Figure | undefined {
  const words = wordsOf(label.slice(0, 60))
  return (Object.keys(figureLabels) as Figure[]).find((figure) => figureLabels[figure].test(words))
}

const isQuestion = /^(please|enter|what|who|when|which|how)\b.* .* /i
const questionWords =
  /\(.*\)|\b(please|enter|type|what|which|is|are|was|were|did|do|you|your|the|a|of|in|on|for|get|bowl|today|tonight)\b(['’]s)?/gi

export function suggestionFor(written: string): Suggestion | null {
  // A web form's `What was your score in game 1?` is `score game 1`.
  const isAsked = written.length <= 200 && isQuestion.test(written)
  const label = isAsked ? written.replace(questionWords, ' ').replace(/\s+/g, ' ') : written
  // No label has more than two numbers, a spare or its own figure: those are somebody's scores.
  if (
    label === '' ||
    label.length > 60 ||
    /(\d+\D+){2}\d|\/( |$)|: \d\d[\d.]*$/.test(label.replace(' / ', ' '))
  )
    return null
  const words = wordsOf(label.replace(/#\s*$/, ' no'))
  const exact = byName.get(words.replaceAll(' ', '')) ?? numberedSuggestion(words)
  if (exact) return exact.frame === undefined || exact.frame <= 12 ? exact : null
  const unbracketed = label.replace(/[([].*[)\]]/, '')
  return unbracketed !== label && !beside.test(words) ? suggestionFor(unbracketed) : loosely(words)
}

/** `Game 1`, `2nd` or `Week 3`, as a cell that heads a row. */
export function isNumbering(cell: string): boolean {
  const suggestion = suggestionFor(cell)
  return Boolean(suggestion?.meaning === 'total' ? suggestion.ordinal : ordinalIn(cell))
}
