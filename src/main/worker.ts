import { serveTask } from './store/tasks/serve'
import type { TaskFunction } from './store/tasks/task'

void serveTask(import.meta.glob<TaskFunction>('./features/**/*.task.ts', { import: 'default' }))
