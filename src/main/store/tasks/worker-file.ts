import { join } from 'node:path'

/** The built form of src/main/worker.ts. Unit tests get worker-file.testing.ts instead. */
export const workerFile = join(__dirname, 'worker.js')
