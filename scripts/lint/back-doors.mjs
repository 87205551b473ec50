const timers = 'A timer would outlive its desk. Use services.later.'

/** Rules that keep a feature to the pipeline.
 * @type {import('eslint').Linter.RulesRecord} */
export const noBackDoors = {
  'no-restricted-globals': [
    'error',
    ...['setTimeout', 'setInterval'].map((name) => ({ name, message: timers })),
  ],
  'no-restricted-properties': [
    'error',
    { property: 'transaction', message: 'Write in a command, or through services.write.' },
    {
      property: 'runUnnoted',
      message: 'No event or policy would hear of this write. Use an action, or services.unjournalled.',
    },
  ],
}
