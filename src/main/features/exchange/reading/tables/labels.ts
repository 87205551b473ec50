import { plain } from '../dates'

export const meanings = [
  'ignore',
  'bowler',
  'firstName',
  'lastName',
  'date',
  'time',
  'lane',
  'format',
  'ball',
  'frame',
  'marks',
  'total',
  'bowlerScore',
  'series',
  'absent',
  'bumpers',
  'handicap',
  'baker',
  'detail',
] as const

export type Meaning = (typeof meanings)[number]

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
const score = '(?:scratch|scr|score|total|pins)'

/** `F1_Ball2`, `frame 1, 2nd ball` and `Frame 1 Ball 2` all become words and numbers with a space between. */
function wordsOf(label: string): string {
  return (
    plain(label.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
      .replace(
        /\b(first|second|third)(?=[ _]*(ball|roll|throw|shot|game))/g,
        (word) => `${'fst'.indexOf(word.charAt(0)) + 1}`,
      )
      .replace(/(\d)(st|nd|rd|th)(?![a-z])/g, '$1')
      .replace(/\b(one|two|three)\b/g, (word) => `${['one', 'two', 'three'].indexOf(word) + 1}`)
      .replace(/\b(fill|bonus|extra)\b/, '3')
      .replace(/['’]s\b/g, '')
      .match(/\p{L}+|\d+/gu)
      ?.join(' ') ?? ''
  )
}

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

/** Labels by meaning, best first, without their spaces. A `?` marks a doubtful one. */
const named: readonly (readonly [Suggestion['meaning'], string])[] = [
  [
    'bowler',
    'bowler bowlername player playername fullname name bowlers players names member membername athlete person participant competitor who initials kegler spieler spielerin joueur jugador jugadora giocatore speler spelare spiller jogador gracz nombre nom nome naam namn navn игрок имя 姓名 名前 이름 nickname? user? username? guest? customer?',
  ],
  ['firstName', 'firstname givenname forename fname vorname prenom voornaam first?'],
  ['lastName', 'lastname surname familyname lname nachname apellido apellidos cognome achternaam last?'],
  [
    'date',
    'date gamedate dateplayed datebowled playedon bowledon datetime datum fecha dato дата 日期 日付 data? day? when? played? timestamp?',
  ],
  ['time', 'time? starttime? timeofday? start? uhrzeit? zeit? heure? hora?'],
  ['lane', 'lane? laneno? lanenumber? lanenum? bahn? pista? piste? baan?'],
  ['format', 'format gameformat? gametype? type? rules? discipline? variant? scoring?'],
  ['detail', 'detail?'],
  [
    'marks',
    'marks rolls throws balls? frames? shots? deliveries scorecard? scoresheet? scoreline? notation? sequence? wurfe card? line? string?',
  ],
  [
    'total',
    'scratch scratchscore score gamescore finalscore totalscore gametotal scores scr total tot pinfall totalpinfall totalpins scratchtotal final ergebnis punkte gesamt puntos puntuacion puntaje punteggio totale totaal resultat pontos poang wynik счет очки 得分 分数 スコア 점수 pins? result? points? pts? game? games? spiel? sum?',
  ],
  ['series', 'series ss scratchseries seriestotal seriesscratch ser'],
  [
    'absent',
    'absent isabsent wasabsent absence absentee abs blind isblind blindflag absentflag vacant isvacant vacancy dummy noshow abwesend ausente present? attended? bowled?',
  ],
  ['bumpers', 'bumpers bumper'],
  ['baker', 'bakerorder'],
  ['frameNumber', 'frame frameno framenumber framenum'],
  [
    'ignore',
    'hcp hdcp hdc handicap avg average team week league note notes comment comments remarks id sheet gameno gamenum gamenumber complete strikes spares splits won lost wins losses place rank pos position high highgame',
  ],
]

const byName = new Map(
  named.flatMap(([meaning, names]) =>
    names
      .split(' ')
      .map((name, rank): [string, Suggestion] => [
        plain(name.replace('?', '')),
        { meaning, rank, isDoubtful: name.endsWith('?') },
      ]),
  ),
)

/** A label with one of these words is about something other than who bowled what, and when. */
const beside =
  /\b(hcp|hdcp|hdc|hc|handicap|avg|ave|average|high|highest|best|low|max|min|team|league|opponent|opp|id|no|number|count|birth|born|joined|ball|series|season|centre|center|alley|house|club|event|tournament|file|location|venue|pattern|running|cumulative|previous|diff|won)\b/

function loosely(words: string): Suggestion | null {
  if (/\b(absent|blind|vacant)\b/.test(words)) return { meaning: 'absent', rank: 100, isDoubtful: true }
  if (beside.test(words) || words.split(' ').length > 4) return null
  const found = words
    .split(' ')
    .map((word) => /^(bowler|player|name|date|score|rolls|marks)$/.test(word) && byName.get(word))
  const last = found.findLast(Boolean)
  return last ? { meaning: last.meaning, rank: 100, isDoubtful: true } : null
}

function numberedSuggestion(words: string): Suggestion | null {
  const [, frameNumber, box = ''] = ballOfFrame.exec(words) ?? []
  if (frameNumber)
    return {
      meaning: 'ball',
      rank: 0,
      frame: Number(frameNumber),
      ordinal: Number(box) || 'abc'.indexOf(box) + 1,
    }
  const [found, frameFirst, ballLast, ballFirst, frameLast] = ballThenFrame.exec(words) ?? []
  if (found)
    return {
      meaning: 'ball',
      rank: 0,
      frame: Number(frameFirst ?? frameLast),
      ordinal: Number(ballLast ?? ballFirst),
    }
  for (const [meaning, pattern] of numberedKinds) {
    const [matched, after, before] = pattern.exec(words) ?? []
    if (matched)
      return { meaning, rank: 0, [meaning === 'frame' ? 'frame' : 'ordinal']: Number(after ?? before) }
  }
  return aboutFrame.test(words) ? { meaning: 'ignore', rank: 0 } : null
}

const ordinals = 'first second third fourth fifth sixth 1st 2nd 3rd 4th 5th 6th i ii iii iv v vi'.split(' ')

/** `2nd` or `II` over a column of scores counts games. */
export function ordinalIn(label: string): number | undefined {
  const at = ordinals.indexOf(label.toLowerCase())
  return at < 0 ? Number(/^#(\d)$/.exec(label)?.[1]) || undefined : (at % 6) + 1
}

const figureLabels = {
  count:
    /^((no|num|number|nb|total) (of )?)?(games|gms|gp|rounds|sessions|matches|spiele|partidas|parties|strings|lines)( (played|bowled|count))?$|^(played|game count|count|frames|balls|shots)$/,
  average: /\b(avg|ave|average|mean|schnitt|moyenne|promedio|media)\b/,
  high: /\b(high|highest|best|hi|hg|max)\b/,
  record: /^(w|l)$|\b(won|lost|wins|losses)\b/,
  points: /^(points?|pts)$/,
  sum: /\b(total|totals|tot|pins|pinfall|sum|gesamt|totale|totaal)\b/,
}

/** What else a label can be about than one game. A `sum` or `points` may still be one game's. */
export type Figure = keyof typeof figureLabels

export function figureIn(label: string): Figure | undefined {
  const words = wordsOf(label.slice(0, 60))
  return (Object.keys(figureLabels) as Figure[]).find((figure) => figureLabels[figure].test(words))
}

export function suggestionFor(label: string): Suggestion | null {
  // No label has more than two numbers, or a spare: those are somebody's balls.
  if (label === '' || label.length > 60 || /(\d+\D+){2}\d|\/( |$)/.test(label.replace(' / ', ' ')))
    return null
  const words = wordsOf(label.replace(/#\s*$/, ' no'))
  const exact = byName.get(words.replaceAll(' ', '')) ?? numberedSuggestion(words)
  if (exact) return exact.frame === undefined || exact.frame <= 12 ? exact : null
  const unbracketed = label.replace(/[([].*[)\]]/, '')
  return unbracketed !== label && !beside.test(words) ? suggestionFor(unbracketed) : loosely(words)
}
