import Database from 'better-sqlite3'
import { isoInstant } from '../../../../../shared/time'
import {
  bowl,
  encodeLine,
  isRejection,
  pinNumbers,
  type Entry,
  type Format,
  type Game,
  type Rejection,
} from '../../../../scoring'
import {
  labelledSheet,
  UnusableFile,
  type Row,
  type Sheet,
  type Source,
} from '../../../../spreadsheets/reading'

// A PinPal backup is a SQLite database of one person's games, without their name.

interface StoredGame {
  readonly id: number
  readonly date: number | null
  readonly score: number | null
  readonly flags: number
}

/** One rack. A game has twelve, of which the last two are the tenth's fresh ones. */
interface StoredRack {
  readonly gameFk: number
  /** Bits 1 and 2 say that the first and the second ball were thrown. */
  readonly flags: number
  /** The first ball in the low four bits, and above them the pins down after both. */
  readonly scores: number
  /** The pins standing after each ball, ten bits each. */
  readonly pins: number
}

/** The pins left, where they were recorded: a game that was entered by counts has none that fit. */
function ball(standing: number, down: number, pins: number): Entry {
  return pinNumbers(standing).length === 10 - down ? { standing } : { pins }
}

function ballsOf(format: Format, { flags, scores, pins }: StoredRack): Entry[] {
  if (!(flags & 1)) return []
  const [first, both] = [scores & 15, scores >> 4]
  const [afterFirst, afterBoth] = [pins & 1023, (pins >> 10) & 1023]
  const opening = ball(afterFirst, first, first)
  if (!(flags & 2) || first >= format.strikeFrom) return [opening]
  const followsOn = 'standing' in opening && (afterBoth & ~afterFirst) === 0
  return [opening, followsOn ? ball(afterBoth, both, both - first) : { pins: both - first }]
}

/** Racks after a game's last ball can be left over from before a correction. */
function gameOf(format: Format, racks: readonly StoredRack[]): Game | Rejection | null {
  const entries = racks.slice(0, 12).flatMap((rack) => ballsOf(format, rack))
  if (entries.length === 0) return null
  for (;;) {
    const game = bowl(format, entries)
    if (!isRejection(game) || game.code !== 'game-over') return game
    entries.pop()
  }
}

/** Android counts milliseconds from 1970. iOS counts seconds, from then or from 2001. */
function instantOf(date: number): number {
  if (date > 1e11) return Math.round(date)
  return Math.round(date * 1000) + (date < 1e9 ? isoInstant('2001-01-01') : 0)
}

function rowsOf(db: Database.Database, format: Format): Row[] {
  const hasColumn = db.prepare<[string, string]>(
    "SELECT 1 FROM sqlite_schema, pragma_table_info(sqlite_schema.name) AS columns WHERE sqlite_schema.type = 'table' AND sql NOT LIKE 'CREATE VIRTUAL%' AND sqlite_schema.name = ? AND columns.name = ?",
  )
  if (!hasColumn.get('frame', 'gameFk') || !hasColumn.get('game', 'weekFk') || !hasColumn.get('week', 'date'))
    throw new UnusableFile(
      'wrong-kind',
      'This is a database, but not a PinPal backup. If it is a Lanedesk backup, restore it instead.',
    )
  const key = hasColumn.get('game', '_id') ? '_id' : 'pk'
  const racks = new Map<number, StoredRack[]>()
  for (const rack of db
    .prepare<[], StoredRack>('SELECT gameFk, flags, scores, pins FROM frame ORDER BY frameNum')
    .iterate()) {
    const earlier = racks.get(rack.gameFk)
    if (earlier) earlier.push(rack)
    else racks.set(rack.gameFk, [rack])
  }
  const games = db.prepare<[], StoredGame>(
    `SELECT game.${key} AS id, week.date, game.score, game.flags
     FROM game LEFT JOIN week ON week.${key} = game.weekFk ORDER BY week.date, game.${key}`,
  )
  return games.all().flatMap(({ id, date, score, flags }, at): Row[] => {
    const game = gameOf(format, racks.get(id) ?? [])
    // The app makes a night's games before they are bowled.
    if (!game && !score) return []
    const number = at + 1
    if (game && isRejection(game)) return [{ number, cells: [], flaw: game.message }]
    if (game && !(flags & 1)) return [{ number, cells: [], flaw: 'PinPal has this game as not finished.' }]
    const day = typeof date === 'number' ? `${instantOf(date)}` : ''
    return [{ number, cells: [day, `${score ?? ''}`, game ? `{${encodeLine(game.line)}}` : ''] }]
  })
}

/** A game a row, in the columns of an export. A game's row is its place in the backup, by date. */
export function pinPalSheet(source: Source, start: number, format: Format): Sheet {
  const bytes = Buffer.from(source.read(start, source.size - start))
  // A database in memory cannot be in WAL mode, which these two bytes declare.
  if (bytes.length > 20) bytes.fill(1, 18, 20)
  let db: Database.Database | undefined
  try {
    db = new Database(bytes, { readonly: true })
    db.pragma('trusted_schema = OFF')
    const rows = rowsOf(db, format)
    return labelledSheet(['Date', 'Score', 'Detail'], () => rows)
  } catch (error) {
    if (!(error instanceof Database.SqliteError)) throw error
    throw new UnusableFile(
      'damaged',
      'This is a database that is damaged, cut short, or not a PinPal backup that Lanedesk knows.',
    )
  } finally {
    db?.close()
  }
}
