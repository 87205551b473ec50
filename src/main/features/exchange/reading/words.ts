import { monthNamed, plain } from './dates'

// The words of score sheets, which tell a figure from a game and a heading from a person.

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/))

/** Whatever stands before one of these, as in `Pin Pals total`, the label is a figure's. */
const closingFigures = setOf(`total totals subtotal subtotals average averages avg sum summe gesamt schnitt
  durchschnitt mittelwert moyenne promedio totale totaal totalt gemiddelde summa snitt gennemsnit gjennomsnitt
  keskiarvo yhteensa srednia razem prumer celkem atlag osszesen ortalama toplam итого всего среднее 合計 合计 总计 平均`)

const figures = setOf(`handicap hdcp hcp hdc tot high highest lowest maximum minimum mean median stdev std
  deviation range series pins pinfall points pts lost wins losses games strikes spares splits opens
  spread difference diff margin opponent opponents target goal`)

/** People are called these too. */
const figuresOrNames = setOf(
  'best worst top low hi lo max min ave av team media overall bonus won winner count suma σ ø',
)

const qualifiers =
  setOf(`personal career grand sub scratch season league game score scores week weekly night nightly day daily
  month monthly year running with w of for per the to date all our incl and played bowled standard dev no`)

const otherWords =
  setOf(`sheet tabelle blatt feuil feuille hoja foglio blad ark planilha arkusz table tab data
  export import log list record records results result summary standings stats statistics recap report template
  copy example examples untitled new old main master raw entry input form responses history archive notes note info page my
  bowling bowl bowler bowlers player players name names lanes lane alley centre center club house home away
  doubles singles trios triples mixed men mens women womens ladies seniors juniors youth kids family office work
  open classic cup tournament championship final finals playoff playoffs qualifying practice training casual
  match matches round rounds weeks nights sessions teams leagues events session squad division group party holiday cancelled canceled postponed closed bye break
  early late morning afternoon evening first second third fourth last am pm spring summer fall autumn winter
  monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat
  tenpin fivepin candlepin duckpin pin ball balls frame frames strike spare split percent pct rate place rank pos
  price cost amount paid fee fees dues balance stock quantity qty age weight speed absent blind vacant`)

const wordsOf = (text: string): string[] =>
  plain(text)
    .replace(/['’]s\b/g, '')
    .match(/\p{L}+/gu) ?? []

const isFigure = (word: string): boolean =>
  closingFigures.has(word) || figures.has(word) || figuresOrNames.has(word)

const isSheetWord = (word: string): boolean => isFigure(word) || qualifiers.has(word) || otherWords.has(word)

/** Whether a row's label says that it sums up others: for sure, or only if its numbers agree. */
type Wording = 'sure' | 'maybe' | null

function wordingOf(label: string): Wording {
  const words = wordsOf(label)
  const [first = '', second = ''] = words
  if (words.length === 1 && figuresOrNames.has(first)) return 'maybe'
  if (words.at(-1) === 'sum' && couldBeName(words.slice(0, -1).join(' '))) return 'maybe'
  if (closingFigures.has(words.at(-1) ?? '')) return 'sure'
  if (/^(std ?dev|(last|previous) (week|season|year))$/.test(words.join(' '))) return 'sure'
  if (closingFigures.has(first)) return isFigure(second) || qualifiers.has(second) ? 'sure' : 'maybe'
  if (!words.some(isFigure) || !words.every((word) => isFigure(word) || qualifiers.has(word))) return null
  return words.every((word) => figuresOrNames.has(word) || word === 'dev') ? 'maybe' : 'sure'
}

/** A file repeats a few names and labels endlessly, so each is worked out once. */
export function remembering<Answer>(work: (text: string) => Answer | null): (text: string) => Answer | null {
  const answers = new Map<string, Answer | null>()
  return (text) => {
    let answer = answers.get(text)
    if (answer !== undefined) return answer
    if (answers.size > 5000) answers.clear()
    answers.set(text, (answer = work(text)))
    return answer
  }
}

export const summaryWording = remembering((label) => (/\p{L}/u.test(label) ? wordingOf(label) : null))

/** Whether a title, or a tab's name, announces figures about games rather than games. */
export const announcesSummary = (title: string): boolean =>
  /\b(summary|standings|averages|totals|rankings?|leaders|leaderboard|stats|statistics|honou?r|(high|top|best) (\d+|scores?|games?|series))\b/i.test(
    title,
  )

/** Whether it could be what a person is called: a few words, and none that a score sheet has a use for. */
export function couldBeName(text: string): boolean {
  if (/^(player|bowler) ?(\d\d?|[A-Z])$/i.test(text)) return true
  if (!/^\p{L}[\p{L}\p{M}'’., -]*$/u.test(text)) return false
  const words = wordsOf(text)
  const isTaken = (word: string): boolean => isSheetWord(word) && !/^(.|dev|max|min|lo|best|low)$/.test(word)
  return words.length <= 4 && !words.some(isTaken)
}

const alsoNames = /\b(Summer|Autumn|Winter|Kids)\b|(?<=\p{L} )(Price|Lane|Ball|Day|Weeks|House|Page)$/gu

/** Over a column of scores, where little else can be meant, a name may also be `Summer`, `Bo Lane` or `Al (L)`. */
export const couldHeadGames = (label: string): boolean =>
  couldBeName(label.replace(alsoNames, 'Someone').replace(/[_()]/g, ' '))

/** A label such as `Per game` or `Overall:`, as against a name that merely has a common word in it. */
export function namesNobody(text: string): boolean {
  const words = wordsOf(text)
  if (/:$|^(everyone|everybody|scratch|combined|league|season)$/i.test(text)) return true
  return words.length > 1 && words.every(isSheetWord)
}

/** `Owls`, `The Gutter Gang` or `Team 4`. Some people's names end in this way too. */
export const isLikeTeam = (text: string): boolean => /^(the|team) |([^aeiousy]|ie)s$/i.test(text)

export const isHandicap = (label: string): boolean => /h(andi|d)?ca?p|\bhd?c\b/i.test(label)

/** A few names are also a month in some language, cut short or without its accent. */
export const isMonth = (text: string): boolean =>
  monthNamed(text.replace(/\.$/, '')) !== undefined && !/^(jane|marco?|mart)$/i.test(text)

const absence =
  '(?:abs|absent|absentee|blind|vacant|vacancy|dummy|ghost|forfeit|no[ -]?show|dnb|abwesend|ausente)'
const absenceAlone = new RegExp(`^[([]?${absence}(?: (?:score|bowler|player|\\d))?[)\\].]?$`, 'i')
const absenceAfterName = new RegExp(`^${absence} ?([-–:,] |\\()|[([–-] ?(?!forfeit)${absence}[)\\]]?$`, 'i')

/** `Blind` as a status or in place of a name, or `Bob (absent)`. */
export const saysAbsent = (text: string): boolean =>
  text.length > 2 && (absenceAlone.test(text) || absenceAfterName.test(text))

/** A league's word for a vacancy, and a nickname too. */
export const isGhost = (name: string): boolean => /^ghost$/i.test(name)

/** Whether the name that has these scores is no bowler's. A vacancy scores the same in every game. */
export const isAbsentee = (name: string, scores: readonly number[]): boolean =>
  isGhost(name)
    ? scores.length > 1 && new Set(scores).size === 1
    : saysAbsent(name) || /^bye$| abs(ent|\.)?$/i.test(name)

export const saysYes = (text: string): boolean =>
  /^(1(\.0+)?|-1|y|yes|t|true|x|[abv*✓✔]|ja|oui|s[ií]|wahr|vrai)$/i.test(text)

export const saysNo = (text: string): boolean => /^(0(\.0+)?|n|no|f|false|nein|non|falsch|faux)$/i.test(text)
