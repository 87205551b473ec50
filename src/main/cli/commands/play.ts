import { createInterface } from 'node:readline'
import {
  bowl,
  countsPins,
  emptyFrame,
  formats,
  isRejection,
  parseCounts,
  splitWords,
  type Entry,
  type Format,
  type FormatId,
  type Game,
} from '../../scoring'
import { formatOption, type Subcommand } from '../command'
import { drawSheet } from '../sheet'

const notBegun: Game = { line: [], score: { frames: [], penalty: 0, total: 0, complete: false } }

function nextBall(format: Format, { score: { frames } }: Game) {
  const last = frames.at(-1)
  const index = last?.next ? frames.length - 1 : frames.length
  const { deliveries, next } = last?.next ? last : emptyFrame(format, index)
  return { frame: index + 1, ball: deliveries.length + 1, rack: next }
}

function question(format: Format, game: Game): string {
  const { frame, ball, rack } = nextBall(format, game)
  return `Frame ${frame}, ball ${ball} (${rack?.standing} standing, score ${game.score.total}): `
}

/** A game in progress. Each word taken is one step, which is what undo takes back. */
function startGame(format: Format, givesFrames: boolean) {
  const steps: { entries: Entry[]; game: Game }[] = []
  const game = (): Game => steps.at(-1)?.game ?? notBegun

  function bowled(entries: Entry[]): string | null {
    const next = bowl(format, entries)
    if (isRejection(next)) return next.message
    if (givesFrames && nextBall(format, next).rack?.given) return bowled([...entries, { pins: 'X' }])
    steps.push({ entries, game: next })
    return null
  }

  return {
    game,
    /** Returns why the word was refused, or null. */
    take(word: string): string | null {
      if (/^(u|undo)$/i.test(word)) return steps.pop() ? null : 'There is no ball to take back.'
      const balls = parseCounts(format, [word])
      return isRejection(balls) ? balls.message : bowled([...(steps.at(-1)?.entries ?? []), ...balls])
    },
  }
}

const play: Subcommand<{ format: FormatId }> = {
  name: 'play',
  order: 1,
  declare: (command) => command.description('keep score of one game, ball by ball').addOption(formatOption()),

  async run({ options, stdin, stdout, stderr }) {
    const format = formats[options.format]
    // Piped balls follow the notation of files, in which the given frames are written too.
    const { game, take } = startGame(format, stdin.isTTY === true)
    stderr.write(
      `Welcome to Lanedesk. Let’s bowl a game of ${format.name}.\n` +
        `Type the ${countsPins(format) ? 'pins' : 'points'} for each ball, or X strike, / spare, - miss, F foul. U takes a ball back.\n\n` +
        question(format, game()),
    )
    const lines = createInterface({ input: stdin })
    for await (const line of lines) {
      const words = splitWords(line.replace(/\p{Cc}/gu, ' '))
      if (words.length === 0) stderr.write(`${stdin.isTTY ? '' : '\n'}${question(format, game())}`)
      for (const [index, word] of words.entries()) {
        if (!stdin.isTTY || index > 0) stderr.write(`${word}\n`)
        const refusal = take(word)
        if (refusal) stderr.write(`  ${refusal} Try again.\n`)
        if (game().score.complete) break
        stderr.write(question(format, game()))
      }
      if (game().score.complete) break
    }
    lines.close()
    // An open pipe would otherwise keep the process waiting.
    stdin.destroy()
    const { score } = game()
    stderr.write(score.complete ? '\n' : '\nThe input ended before the game did.\n')
    stdout.write(drawSheet(format, score))
    stdout.write(
      score.complete ? `Game over. Final score: ${score.total}\n` : `Score so far: ${score.total}\n`,
    )
    return score.complete ? 0 : 1
  },
}

export default play
