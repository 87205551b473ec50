import { refuse } from '../../ipc'

/** A task that does whatever the worker's own tests ask of it. */
export default function sample({ act, count = 0, sent = undefined }, task) {
  if (act === 'refuse') refuse('no-good', 'That is no good.')
  if (act === 'throw') task.store.get('SELECT * FROM nowhere')
  if (act === 'exit') process.exit()
  if (act === 'spin') {
    task.progress(0, 1)
    for (;;) task.store.all('SELECT * FROM sqlite_schema')
  }
  const names = () => task.store.get('SELECT count(*) AS count FROM names').count
  const before = act === 'read' && names()
  for (let batch = 1; batch <= count; batch++) {
    task.emit(batch)
    if (sent) Atomics.store(sent, 0, batch)
    task.progress(batch, count)
  }
  return act === 'read' ? [before, names()] : 'done'
}
