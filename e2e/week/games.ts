// Every ball of the week.

export const tuesdayWalkIns = { Mia: '81 X 7/ X 9- X 63 X 8/ 72', Dev: 'X 63 X 9/ X 71 X 54 X 81' }

export const fridayWalkIns = { Noor: 'X 72 X 8/ 9- X 63 X 7/ 81' }

/** Each bowler's entering average, and their three games. */
export const league = {
  Owls: {
    Ann: {
      average: 170,
      games: ['X 9/ X 81 X 7/ X 9- X 72', 'X X 81 X 9/ X 63 X X 9-', '9- X 8/ X 72 X X 9/ X 81'],
    },
    Bob: {
      average: 185,
      games: ['72 X 8/ X X 9- X 63 X 81', '9/ X X 72 X 81 X 9/ X 7-', 'X 81 X X 9/ X 7/ X 63 X9/'],
    },
  },
  Foxes: {
    Cy: {
      average: 160,
      games: ['X 63 X 9/ X 72 X 8- X 9-', 'X 7/ X 81 X X 9- X 62 X72', 'X 54 X 8/ X 9- X 71 X 63'],
    },
    Dora: {
      average: 200,
      games: ['9/ X X X 8/ X 9/ X X 81', '81 X 9/ X 7/ X X X 9/ 9-', '8/ X X 9- X X 81 X X 72'],
    },
  },
  Hares: {
    Emmy: {
      average: 150,
      games: ['X 72 X 63 X 81 X 54 X 9-', 'X 9- X 7/ X X 62 X 81 X63', '71 X 9/ X 53 X 8- X X 72'],
    },
    Flo: {
      average: 205,
      games: ['9/ X X 8/ X X X 9/ X X81', '8/ X 9/ X X 81 X X X 9-', 'X 9/ X X 7/ X 9- X 8/ XX9'],
    },
  },
  Moles: {
    Gil: {
      average: 165,
      games: ['X 81 X 7/ X 9- X 62 X 71', 'X 63 X X 72 X 8/ X 9- X54', 'X 8- X 72 X 9/ X 63 X 81'],
    },
    Hal: {
      average: 180,
      games: ['63 X 9/ X X 81 X 7/ X 9-', '9- X 8/ X 9/ 72 X X 81 X7/', '7/ X 81 X X 9- X 8/ X 62'],
    },
  },
}

/** The first week's matches, by the odd lane of their pair. The team named first starts on it. */
export const pairs = { 1: ['Owls', 'Foxes'], 3: ['Hares', 'Moles'] }

/** Saturday's qualifying, as totals. The desk knows the first two, so they give no average. */
export const qualifying = {
  'Tom Reed': { games: [171, 158, 190] },
  Flo: { games: [226, 249, 238] },
  'Ivy Chen': { average: 175, games: [168, 181, 160] },
  'Jon Bell': { average: 190, games: [201, 177, 185] },
}

/** The second seed bowls first. */
export const final = { 'Tom Reed': '9/ X 72 X 8/ 9- X 63 X 81', Flo: 'X 9/ X X 81 X 9/ X X 9-' }
