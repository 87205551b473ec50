import { expect, test } from 'vitest'
import { deviceIn } from './usual-printer'

test.each([
  ['Drucker Büro', 'Drucker Büro'],
  ['受付 レシート', '受付 レシート'],
  [String.raw`\\\\office\\Front`, String.raw`\\office\Front`],
])('the default printer %s is read from the registry', (written, name) => {
  const exported = `\ufeffWindows Registry Editor Version 5.00\r\n\r\n[HKEY]\r\n"Device"="${written},winspool,Ne00:"\r\n`
  expect(deviceIn(Buffer.from(exported, 'utf16le'))).toBe(name)
})
