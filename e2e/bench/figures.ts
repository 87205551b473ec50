export function percentile(samples: number[], share: number) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1]
}

export const median = (samples: number[]) => percentile(samples, 0.5)

export const frameMs = 1000 / 60

export function timed(work: () => unknown) {
  const start = performance.now()
  work()
  return performance.now() - start
}

const rounded = (value: number) => value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)

/** Prints one row of the table in docs/speed.md. */
export function report(figure: string, measured: number, baseline: number, atMost: number, unit = 'ms') {
  const ratio = measured / baseline
  const cells = [
    figure,
    `${rounded(measured)} ${unit}`,
    `${rounded(baseline)} ${unit}`,
    `${ratio.toFixed(2)}×`,
  ]
  console.log(`| ${cells.join(' | ')} | ${+atMost.toFixed(2)}× | ${ratio <= atMost ? 'met' : 'missed'} |`)
}

/** Takes turns at the measurements, so that whatever else the machine is doing falls on each alike. */
export async function inTurns(
  rounds: number,
  ...measurements: (() => Promise<number | number[]> | number)[]
) {
  const samples: number[][] = measurements.map(() => [])
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) samples[index].push(...[await measure()].flat())
  }
  return samples
}
