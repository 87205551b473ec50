import type { LaneView } from '../../../main/features/lanes'

/** "Game over" is held back while someone who was skipped may still come back and finish. */
export const gameText = (sheet: LaneView['sheet'], gameNumber: number): string =>
  sheet?.isGameOver && sheet.stillToBowl.length === 0 ? 'Game over' : `Game ${gameNumber}`
