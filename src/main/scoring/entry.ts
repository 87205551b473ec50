import { countsPins, type Format } from './formats'
import { isSplit, valueOf, type PinSet } from './pins'
import { clearanceOf, objectionTo, onlyStanding, type Ball, type Rack } from './rack'

/** A ball as someone states it: a count, a mark that depends on the rack, or the pins left. */
export type Entry =
  | { readonly pins: number | 'X' | '/'; readonly foul?: boolean; readonly split?: boolean }
  | { readonly standing: PinSet; readonly foul?: boolean }

/** The ball that an entry means at this rack, or why it is impossible there. */
export function ballFor(format: Format, rack: Rack, entry: Entry): Ball | string {
  const ball = 'standing' in entry ? ballLeaving(format, rack, entry) : ballTaking(format, rack, entry)
  return typeof ball === 'string' ? ball : (objectionTo(format, rack, ball) ?? ball)
}

function ballTaking(format: Format, rack: Rack, entry: Extract<Entry, { pins: unknown }>): Ball | string {
  if (entry.pins === '/' && rack.attempt === 0) return 'A spare needs a first ball. A strike is X.'
  // On a third ball X is how sheets write a ten-box.
  if (entry.pins === 'X' && rack.standing < format.rackValue && rack.attempt < 2) {
    return `${onlyStanding(format, rack)} A spare is /.`
  }
  const pins = typeof entry.pins === 'number' ? entry.pins : rack.standing
  if (!entry.foul && !entry.split) return { pins }
  return { pins, ...(entry.foul && { foul: true }), ...(entry.split && { split: true }) }
}

function ballLeaving(format: Format, rack: Rack, entry: Extract<Entry, { standing: PinSet }>): Ball | string {
  const { standing, foul } = entry
  if (foul && !format.foulPenalty) return { pins: 0, foul: true }
  const pins = rack.standing - valueOf(format, standing)
  if (pins < 0) return onlyStanding(format, rack)
  const leavesPins = standing !== 0 && !clearanceOf(format, rack, { pins })
  const split = leavesPins && rack.attempt === 0 && countsPins(format) && isSplit(standing)
  return { pins, ...(foul && { foul }), ...(split && { split }), ...(standing !== 0 && { standing }) }
}
