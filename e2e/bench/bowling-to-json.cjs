// The baseline for `lanedesk score --json`: the same file to the same fields, by the npm package bowling.
const { readFileSync } = require('node:fs')
const bowling = require('bowling')

const games = readFileSync(process.argv[2], 'utf8')
  .trim()
  .split('\n')
  .map((marks, index) => {
    const frames = bowling(marks.split(' ')).map(({ cumulative }) => cumulative)
    return {
      row: index + 1,
      bowler: null,
      date: null,
      format: 'tenpin',
      marks,
      frames,
      total: frames[9],
      complete: true,
    }
  })
console.log(JSON.stringify({ games }))
