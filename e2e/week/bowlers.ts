import type { Page } from '@playwright/test'
import { gameOf } from '../friday/arithmetic'
import { expect } from '../support'
import { tapBalls } from '../support/consoles'
import { league, pairs } from './games'

/** A game's balls, in the order in which its bowlers throw. Frames and balls count from 1. */
export const throwsOf = (game: Record<string, string>) =>
  Array.from({ length: 10 }, (_, frame) =>
    Object.entries(game).flatMap(([name, marks]) =>
      [...marks.split(' ')[frame]].map((mark, ball) => ({ name, frame: frame + 1, ball: ball + 1, mark })),
    ),
  ).flat()

/** People who key their own game, on whichever device is at hand in each frame. */
export function party(game: Record<string, string>, deviceIn: (frame: number) => Page) {
  const toThrow = throwsOf(game)

  /** The keypad that asks for their very next ball. */
  function keypad() {
    const [{ name, frame, ball }] = toThrow
    const asking = new RegExp(`^\\s*${name}\\s[^]*?frame\\s+${frame} · ball ${ball}`, 'i')
    return deviceIn(frame)
      .getByRole('group', { name: /^Ball entry/ })
      .filter({ hasText: asking })
  }

  /** Answers with the device on which the ball was tapped. */
  async function throwOne() {
    await tapBalls(keypad(), toThrow[0].mark.toLowerCase())
    return deviceIn(toThrow.shift().frame)
  }

  return {
    keypad,
    throwOne,

    async bowlThrough(frame: number) {
      let device
      while (toThrow[0]?.frame <= frame) device = await throwOne()
      if (device) await expect(device.getByText(/^\s*Not saved yet/)).toBeHidden()
    },
  }
}

type Party = ReturnType<typeof party>

/** Everyone bowls at once, a frame at a time, since a league's teams change lanes after each. */
export async function bowlTogether(parties: Party[], throughFrame = 10) {
  for (let frame = 1; frame <= throughFrame; frame++)
    await Promise.all(parties.map((each) => each.bowlThrough(frame)))
}

/** The four teams in one game, from 0. A team has a phone of its own, or uses the tablet of the lane that it is on. */
export const leagueGame = (game: number, tablets: Record<number, Page>, phones: Record<string, Page>) =>
  Object.entries(pairs).flatMap(([oddLane, teams]) =>
    teams.map((team, side) =>
      party(
        gameOf(league[team], game),
        (frame) => phones[team] ?? tablets[Number(oddLane) + ((side + game + frame - 1) % 2)],
      ),
    ),
  )
