import type { Media } from '../../ipc'

/** The sheets that every driver knows by name, upright, in millimetres. */
const namedSizes = { A3: [297, 420], A4: [210, 297], A5: [148, 210], Letter: [216, 279], Legal: [216, 356] }

/** The paper for a page. Only a sheet can be turned: a roll is as wide as it is, however short the bill. */
export function mediaFor({ widthMm, heightMm }: { widthMm: number; heightMm: number }): Media {
  const upright = [widthMm, heightMm].map(Math.round).sort((a, b) => a - b)
  const names = Object.keys(namedSizes) as (keyof typeof namedSizes)[]
  const name = names.find((each) => namedSizes[each].join() === upright.join())
  return name
    ? { size: name, isLandscape: widthMm > heightMm }
    : { size: { widthMm, heightMm }, isLandscape: false }
}
