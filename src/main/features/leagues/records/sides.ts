import type { Store } from '../../../store'
import { hasScore, isBaker, type Rules } from '../season'
import { bakerPlayOf, playsOf, type EntryLine } from './plays'
import { gamesIn, type EntryRow, type SideRow } from './rows'
import type { StoredEntry, StoredSide } from './stored'

type LineOfEntry = Omit<EntryLine, 'id'> & { id: number | null; entryId: number; game: number }

const lineColumns = `games.number AS game, lines.id, bowlerNo, format, presence, hidden, state, total, balls,
  lines.handicap, corrected, businessDay`

const words = new Map<string, string>()

/** SQLite gives each row its own copy of a text. A league's lines are kept, so they share one. */
function sharedWord<Word extends string>(word: Word): Word {
  if (!words.has(word)) words.set(word, word)
  return words.get(word) as Word
}

const withSharedWords = (line: EntryLine): EntryLine =>
  Object.assign(line, {
    format: sharedWord(line.format),
    presence: sharedWord(line.presence),
    state: sharedWord(line.state),
    businessDay: sharedWord(line.businessDay),
  })

function linesByGame(found: readonly LineOfEntry[]): (EntryLine | null)[] {
  const lines: (EntryLine | null)[] = []
  for (const line of found) {
    // Someone added to a lane twice has two lines in a game, of which the one with balls counts.
    const rival = lines[line.game - 1]
    if (rival && (line.state === 'blank' || (line.hidden && !rival.hidden))) continue
    lines[line.game - 1] = line.id === null ? null : withSharedWords(line as EntryLine)
  }
  return lines
}

/** A team's week with its scores, or undefined if it has nothing on record. */
export function readSide(store: Store, rules: Rules, weekId: number, teamId: number): StoredSide | undefined {
  const where = 'weekId = ? AND entries.teamId = ?'
  const row = store.get<SideRow>('SELECT * FROM leagueSides WHERE weekId = ? AND teamId = ?', weekId, teamId)
  const named = store.all<EntryRow>(
    `SELECT * FROM leagueEntries AS entries WHERE ${where} ORDER BY position, id`,
    weekId,
    teamId,
  )
  if (!row && named.length === 0) return undefined
  // The + keeps SQLite on the index by game: a regular's lines run to thousands.
  const found = store.all<LineOfEntry>(
    `SELECT entries.id AS entryId, ${lineColumns}
     FROM leagueEntries AS entries JOIN leagueMembers AS members ON members.id = memberId
     JOIN games ON games.squadId = entries.squadId
     LEFT JOIN lines ON gameId = games.id AND +lines.regularId = members.regularId
     WHERE ${where}`,
    weekId,
    teamId,
  )
  const isOpen = row?.open === 1
  const shared =
    rules.bakerGames.length === 0
      ? []
      : store.all<LineOfEntry>(
          `SELECT ${lineColumns} FROM games JOIN lines ON gameId = games.id AND bakerId IS NOT NULL
           WHERE squadId IN (SELECT squadId FROM leagueEntries AS entries WHERE ${where})
           ORDER BY state <> 'blank', lines.id`,
          weekId,
          teamId,
        )
  const bakerLines = Array.from({ length: shared.length && rules.games }, (_, game) =>
    isBaker(rules, game) ? (linesByGame(shared)[game] ?? null) : null,
  )

  function entryOf(entry: EntryRow): StoredEntry {
    const lines = linesByGame(found.filter(({ entryId }) => entryId === entry.id))
    const onTheSheet = playsOf(rules, lines, entry.absentGames)
    const first = onTheSheet.findIndex(hasScore)
    return {
      ...entry,
      isSubstitute: entry.substitute === 1,
      handicapByHand: entry.handicap === null ? null : { value: entry.handicap, reason: entry.reason },
      bowledOn: lines[first]?.businessDay ?? null,
      lines,
      // Sitting out while a team-mate bowls ahead says nothing about the night itself.
      plays: isOpen && first < 0 ? playsOf(rules, [], entry.absentGames) : onTheSheet,
    }
  }

  return {
    id: row?.id ?? null,
    teamId,
    isOpen,
    forfeitedGames: gamesIn(row?.forfeits ?? 0, rules.games),
    pointsByHand: row && row.pointsByHand !== null ? { value: row.pointsByHand, reason: row.reason } : null,
    entries: named.map(entryOf),
    bakerLines,
    bakerPlays: bakerLines.map(bakerPlayOf),
  }
}
