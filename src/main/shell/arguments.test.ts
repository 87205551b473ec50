import { expect, test } from 'vitest'
import { readArguments } from './arguments'

test.each([
  ['', {}],
  ['--no-sandbox --inspect=0', {}],
  ['--data alley --no-sandbox', { data: 'alley' }],
  ['--data=alley', { data: 'alley' }],
  ['--data', { command: ['--data'] }],
  ['--help', { command: ['--help'] }],
  ['--no-sandbox --data alley check', { command: ['--data', 'alley', 'check'] }],
  ['score games.txt --json', { command: ['score', 'games.txt', '--json'] }],
])('lanedesk %s', (line, launch) => {
  expect(readArguments(line.split(' ').filter(Boolean))).toEqual(launch)
})
