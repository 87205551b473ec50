import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect } from '@playwright/test'

/** A CUPS server of the test's own, on the socket that the desk under test looks for. */
export async function startCups(scratchDir: string) {
  const socket = join(scratchDir, 'cups.sock')
  const home = mkdtempSync(join(tmpdir(), 'lanedesk-cups-'))
  // Started as root, CUPS runs its filters as another user.
  chmodSync(home, 0o755)
  const folders = ['ServerRoot', 'RequestRoot', 'CacheDir', 'StateDir', 'TempDir']
  for (const folder of folders) mkdirSync(join(home, folder))
  const places = [...folders, 'AccessLog', 'ErrorLog', 'PageLog', 'Printcap']
  writeFileSync(join(home, 'files.conf'), places.map((name) => `${name} ${join(home, name)}\n`).join(''))
  const settings = [
    `Listen ${socket}`,
    'Browsing No',
    '<Policy default>',
    '<Limit All>',
    'Order deny,allow',
    '</Limit>',
    '</Policy>',
  ]
  writeFileSync(join(home, 'cupsd.conf'), settings.join('\n') + '\n')

  const env = { ...process.env, CUPS_SERVER: socket, PATH: `${process.env.PATH}:/usr/sbin` }
  const run = async (command, ...args) => (await promisify(execFile)(command, args, { env })).stdout
  const cupsd = spawn('cupsd', ['-f', '-c', join(home, 'cupsd.conf'), '-s', join(home, 'files.conf')], {
    env,
  })
  const exited = once(cupsd, 'exit')
  await expect.poll(() => existsSync(socket), { message: 'CUPS starts' }).toBe(true)
  const printers = []

  return {
    run,

    /** Adds a queue for a PDF printer on the loopback interface. Gives the paths of what it has printed. */
    async addPrinter(name: string, { answers = true } = {}) {
      const printed: string[] = []
      const printer = createServer({ pauseOnConnect: !answers, allowHalfOpen: true }, async (connection) => {
        connection.unref()
        if (!answers) return
        const chunks = []
        await once(
          connection.on('data', (chunk) => chunks.push(chunk)),
          'end',
        )
        const job = Buffer.concat(chunks)
        const path = join(scratchDir, `${name}-${printed.length}.pdf`)
        writeFileSync(path, job.subarray(job.indexOf('%PDF')))
        printed.push(path)
        connection.end()
      })
      printers.push(printer)
      await once(printer.listen(0, '127.0.0.1'), 'listening')
      const device = `socket://127.0.0.1:${printer.address().port}/?snmp=false`
      await run(
        'lpadmin',
        '-p',
        name,
        '-E',
        '-v',
        device,
        '-P',
        '/usr/share/ppd/cupsfilters/Generic-PDF_Printer-PDF.ppd',
      )
      return printed
    },

    async stop() {
      cupsd.kill()
      await exited
      for (const printer of printers) printer.close()
      rmSync(home, { recursive: true })
    },
  }
}
