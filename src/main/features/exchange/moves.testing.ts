/** For the random walk: each call, how often it comes up, and its input. */
export default function moves({ upTo, pick, column, name }) {
  const importedLine = () => pick(column('SELECT id FROM visibleLines WHERE importId IS NOT NULL'))

  return {
    'exchange.undoImport': [0.5, () => ({ importId: 1 })],
    'exchange.putBackImport': [1, () => ({ importId: 1 })],
    'exchange.correctGame': [2, () => ({ lineId: importedLine(), name: name(), score: `${upTo(300)}` })],
  }
}
