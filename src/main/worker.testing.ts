import sample from './store/tasks/sample.testing'
import { serveTask } from './store/tasks/serve'

// The worker of the unit tests: every real task, and one for the worker's own tests.
void serveTask({
  ...import.meta.glob('./features/**/*.task.ts', { import: 'default' }),
  './features/sample.task.ts': async () => sample,
})
