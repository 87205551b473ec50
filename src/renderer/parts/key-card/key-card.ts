/** Every key of the desk, as the Keys dialog and the printed card list them. */
export const keyCard: readonly {
  readonly heading: string
  readonly keys: readonly (readonly [keys: string[], does: string])[]
}[] = [
  {
    heading: 'Balls',
    keys: [
      [['0–9'], 'Pins for the bowler who is up'],
      [['X', '*'], 'Strike'],
      [['/'], 'Spare'],
      [['-'], 'Miss'],
      [['F'], 'Foul'],
      [['S'], 'Circle the last first ball as a split'],
      [['1–5', 'Enter'], 'Five-pin: the pins left standing'],
    ],
  },
  {
    heading: 'Mistakes',
    keys: [
      [['Backspace', 'Ctrl Z'], 'Undo on this lane'],
      [['Ctrl Y'], 'Redo'],
      [['Arrows'], 'Move to any ball; a key replaces it'],
      [['Backspace'], 'While correcting: clear that ball'],
      [['M'], 'Give the frame to another bowler'],
      [['Esc'], 'Back to the live ball'],
    ],
  },
  {
    heading: 'Bowlers',
    keys: [
      [['K'], 'Skip whoever is up'],
      [['B'], 'Choose who bowls next, or bring back'],
      [['A'], 'Add a bowler'],
      [['E'], 'Rename, reorder, move or remove'],
      [['R'], 'Results so far'],
    ],
  },
  {
    heading: 'Lanes',
    keys: [
      [['O'], 'Open a lane'],
      [['L', '+'], 'Go to a lane: its number, then Enter'],
      [['Page Up', 'Page Down'], 'Previous and next busy lane'],
      [['T'], 'Transfer or swap'],
      [['V'], 'The visit: name, games, close all lanes'],
      [['U'], 'Out of service, and back'],
      [['J', 'G'], 'Log a stop; the lane log'],
      [['N'], 'Next game'],
      [['C'], 'Close the lane'],
    ],
  },
  {
    heading: 'The house',
    keys: [
      [['W'], 'Waiting list: Enter seats who is next'],
      [['I'], 'Check in this lane’s booking'],
      [['Q'], 'The lane’s QR code, calls and lock'],
      [['H'], 'A time limit, or more time'],
      [['P'], 'Bill: C cash, D card, O other'],
    ],
  },
  {
    heading: 'Bookings and Day',
    keys: [
      [['B'], 'New booking'],
      [['M'], 'Move the booking at the cursor'],
      [['Page Up', 'Page Down', 'T'], 'Other days; today'],
      [['C'], 'Close the day'],
    ],
  },
  {
    heading: 'Till',
    keys: [
      [['C', 'D', 'O', 'G'], 'Cash, card, other, gift card'],
      [['L'], 'Put the sale on a lane’s bill'],
    ],
  },
  {
    heading: 'Leagues and tournaments',
    keys: [
      [['S'], 'Start the night, or a round'],
      [['T'], 'Line-up and scores'],
      [['E'], 'League: end the night'],
      [['Page Up', 'Page Down'], 'League: other weeks'],
      [['N'], 'Tournament: next game'],
    ],
  },
  {
    heading: 'Anywhere',
    keys: [
      [['Ctrl P'], 'Print'],
      [['Ctrl F'], 'Find a game'],
      [['Alt 1–9'], 'The screens, from the top'],
      [['Alt S'], 'Sign in or out, once there are accounts'],
      [['?', 'F1'], 'These keys'],
    ],
  },
]
