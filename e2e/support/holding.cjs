/**
 * Stands before the gate. Between a page's calls of `test.hold` and `test.release` it refuses every call, so that
 * any button can be pressed and change nothing. `test.held` answers with those refused since it was last asked.
 */
exports.createHolder = function createHolder() {
  let held = null
  return function answerFor(name, input) {
    if (name.startsWith('test.')) {
      const value = held
      held = name === 'test.release' ? null : []
      return { ok: true, value }
    }
    held?.push({ name, input })
    return held && { ok: false, code: 'held', message: 'The test is holding every call.' }
  }
}
