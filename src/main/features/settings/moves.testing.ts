/** For the random walk: each call, how often it comes up, and its input. */
export default function moves(dice) {
  const { chance, pick } = dice

  return {
    'settings.saveLogo': [1, () => ({ logo: chance() ? null : 'data:image/png;base64,iVBORw0KGgo=' })],
    'settings.save': [
      2,
      () => (chance() ? { laneCount: pick([4, 6, 8, 8]) } : { cutOverHour: pick([0, 4, 11]) }),
    ],
  }
}
