import { formatIds, formats, isRejection, readGame, splitWords, type Format } from '../../../../scoring'
import { couldBeDate, isDate, plain, readTime } from '../dates'
import { isBalls } from '../games/line'
import { numberIn, wholeNumber } from '../games/totals'
import { saysNo, saysYes } from '../words'

const squeezed = (text: string): string => plain(text).replace(/[^a-z\d]/g, '')

const formatsByName = new Map<string, Format>([
  ...formatIds.flatMap((id) =>
    [id, formats[id].name].map((name): [string, Format] => [squeezed(name), formats[id]]),
  ),
  ['10pin', formats.tenpin],
  ['5pin', formats.fivepin],
  ['notap', formats.notap9],
])

export const formatNamed = (text: string): Format | undefined =>
  formatsByName.get(text) ?? formatsByName.get(squeezed(text))

const isWhole = (cell: string): boolean => /^\d+$/.test(wholeNumber(cell))

/** Even an absent bowler's shows what its column is for. */
const isScore = (cell: string): boolean =>
  (isWhole(cell) || /^[abvx] ?\d{2,3}$|^\d{3}[abvx]$/i.test(cell)) && Number(numberIn(cell)) >= 20

function isGame(format: Format, cell: string): boolean {
  const words = splitWords(cell)
  if (words.length >= 5)
    return (
      words.filter((word) => isBalls(format, word) || /^\d+[-/]\d/.test(word)).length > words.length * 0.8
    )
  const game = readGame(format, cell)
  return !isRejection(game) && game.line.length >= (words.length > 1 ? 2 : 3)
}

const isName = (cell: string, format: Format): boolean =>
  /\p{L}/u.test(cell) &&
  !couldBeDate(cell) &&
  !isScore(cell) &&
  !/[ :]\d{3}$|[-:] \d\d$/.test(cell) &&
  !/^[X\d/F-]+$/i.test(cell) &&
  !isGame(format, cell)

interface Sense {
  /** Who bowled, something else about the game, or the game itself. Of the first two, a group has one column each. */
  readonly role?: 'name' | 'fact' | 'score'
  /** What `--columns` calls it. */
  readonly option?: string
  /** Best first, without their spaces. A `?` marks one with other senses, which the cells must bear out. */
  readonly labels?: string
  readonly looks?: (cell: string, format: Format) => boolean
}

const table = {
  bowler: {
    role: 'name',
    option: 'bowler',
    labels:
      'bowler bowlername player playername fullname name bowlers players names member membername athlete person participant competitor who initials kegler spieler spielerin joueur jugador jugadora giocatore speler spelare spiller jogador gracz nombre nom nome naam namn navn игрок имя 姓名 名前 이름 nickname? user? username? guest? customer?',
    looks: isName,
  },
  firstName: {
    role: 'name',
    option: 'first-name',
    labels: 'firstname givenname forename fname vorname prenom voornaam first?',
    looks: isName,
  },
  lastName: {
    role: 'name',
    option: 'last-name',
    labels: 'lastname surname familyname lname nachname apellido apellidos cognome achternaam last?',
    looks: isName,
  },
  date: {
    role: 'fact',
    option: 'date',
    labels:
      'date gamedate dateplayed datebowled playedon bowledon datetime datum fecha dato дата 日期 日付 data? day? when? played? timestamp?',
    looks: (cell) =>
      (/\p{L}/u.test(cell) ? couldBeDate(cell) : isDate(cell)) && !/^\d{5}$|^\d{10}$/.test(cell),
  },
  time: {
    role: 'fact',
    option: 'time',
    labels: 'time? starttime? timeofday? start? uhrzeit? zeit? heure? hora?',
    looks: (cell) => readTime(cell) !== null,
  },
  lane: {
    role: 'fact',
    option: 'lane',
    labels: 'lane? laneno? lanenumber? lanenum? bahn? pista? piste? baan?',
    looks: isWhole,
  },
  format: {
    role: 'fact',
    option: 'format',
    labels: 'format gameformat? gametype? type? rules? discipline? variant? scoring?',
    looks: (cell) => formatNamed(cell) !== undefined,
  },
  bumpers: { role: 'fact', labels: 'bumpers bumper' },
  handicap: { role: 'fact' },
  baker: { role: 'fact', labels: 'bakerorder' },
  total: {
    role: 'score',
    option: 'score',
    labels:
      'scratch scratchscore score gamescore finalscore totalscore gametotal scores scr total tot pinfall totalpinfall totalpins scratchtotal final ergebnis punkte gesamt puntos puntuacion puntaje punteggio totale totaal resultat pontos poang wynik счет очки 得分 分数 スコア 점수 pins? result? points? pts? game? games? spiel? sum?',
    looks: isScore,
  },
  /** A total under its bowler's name. Someone may choose it, but a plan has it as a `total` with a heading. */
  bowlerScore: { option: 'bowler-score' },
  ball: {
    role: 'score',
    option: 'ball',
    looks: (cell, format) =>
      isWhole(cell) ? Number(cell) <= format.rackValue : cell.length === 1 && isBalls(format, cell),
  },
  frame: { role: 'score', option: 'frame', looks: (cell) => /^[\dXFGS()/, -]{1,8}$/i.test(cell) },
  marks: {
    role: 'score',
    option: 'balls',
    labels:
      'marks rolls throws balls? frames? shots? deliveries scorecard? scoresheet? scoreline? notation? sequence? wurfe card? line? string?',
    looks: (cell, format) => !/^x\d{3}$/i.test(cell) && !isDate(cell) && isGame(format, cell),
  },
  detail: { role: 'score', labels: 'detail?', looks: (cell) => /^\{.*\}$/.test(cell) },
  series: { labels: 'series ss scratchseries seriestotal seriesscratch ser' },
  absent: {
    option: 'absent',
    labels:
      'absent isabsent wasabsent absence absentee abs blind isblind blindflag absentflag vacant isvacant vacancy dummy noshow abwesend ausente present? attended? bowled?',
    looks: (cell) => saysYes(cell) || saysNo(cell),
  },
  ignore: {
    option: 'skip',
    labels:
      'hcp hdcp hdc handicap avg average team week league note notes comment comments remarks id sheet gameno gamenum gamenumber complete strikes spares splits won lost wins losses place rank pos position high highgame',
  },
} satisfies Record<string, Sense>

export type Meaning = keyof typeof table

/** All that a column can mean, and how each meaning is known. */
export const senses: Readonly<Record<Meaning, Sense>> = table

export const meanings = Object.keys(table) as Meaning[]

export const hasRole = (meaning: string | null | undefined, role: Sense['role']): boolean =>
  senses[meaning as Meaning]?.role === role
