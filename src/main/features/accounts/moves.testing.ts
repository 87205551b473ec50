/** For the random walk: each call, how often it comes up, and its input. */
export default function moves(dice) {
  const { valueOf } = dice

  return {
    // Removing the manager whom `add` signs in leaves the desk without accounts again.
    'accounts.remove': [
      0.2,
      async () => ({
        accountId: (
          await valueOf('accounts.add', { username: 'Mo', password: 'pins and needles', role: 'manager' })
        ).id,
      }),
    ],
    'accounts.signOut': [0.3, () => undefined],
  }
}
