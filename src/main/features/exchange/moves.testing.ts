/** For the random walk: each call, how often it comes up, and its input. */
export default function moves() {
  return {
    'exchange.undoImport': [0.5, () => ({ importId: 1 })],
    'exchange.putBackImport': [0.5, () => ({ importId: 1 })],
  }
}
