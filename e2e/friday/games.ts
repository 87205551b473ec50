// Every ball of the Friday.

export const mariaAndDev = [
  { Maria: '81 6/ X X 35 9/ X 6/ X 7/9', Dev: 'X 81 7/ 9- 63 X X 8/ F9 72' },
  { Maria: '9- X 7/ 54 X X X 81 9/ XX8', Dev: '-/ 44 X 62 9/ 9/ 7- X 53 8/X' },
]

export const okafors = { Sam: '72 X 9/ 81 X 7/ 63 X 9- 54', Ngozi: '53 6/ 71 X 44 9- 8/ 62 X X72' }

export const birthday = {
  9: {
    Ava: '34 5/ 23 61 X 42 33 7/ 15 62',
    Ben: '12 33 41 25 6/ 31 22 54 13 44',
    Cleo: '51 42 3/ 16 27 43 X 21 35 26',
  },
  10: {
    Dara: '22 14 53 6/ 12 34 45 21 8/ 33',
    Eli: '61 X X 32 14 53 24 7/ 42 51',
    Fay: '13 21 32 44 15 26 31 42 23 5/4',
  },
  11: {
    Gus: '43 52 16 24 3/ 5/ 41 32 61 27',
    Hugo: '24 31 15 62 33 14 52 43 21 18',
    Ines: 'X 25 34 41 62 13 4/ 35 22 63',
  },
}

export const bookClub = [
  {
    Tess: '7/ 81 9- X 63 72 8/ 54 9- 7/6',
    Uma: '62 53 X 7/ 81 44 9/ 6- 72 81',
    Vic: '9/ 9/ 8- X 71 63 X X 52 9-',
  },
  {
    Tess: 'X 63 7/ 7/ 9- 81 54 X 62 71',
    Uma: '71 8/ 63 9- X 53 72 6/ 81 X9-',
    Vic: '8- X 9/ 72 63 X 81 7/ X 9/X',
  },
]

/** Seated from the waiting list, so they gave no names. */
export const ruizes = { 'Bowler 1': '9/ 72 X 81 6/ 9- X X 71 8/7', 'Bowler 2': '63 X 54 7/ 8- X 9/ 62 81 9-' }

export const lindqvists = { Zoë: 'X 7/ 9- X X 81 7/ 9/ X 81', Nils: '54 72 8/ 6- 9/ 71 X 63 72 6/5' }

/** Each bowler's entering average, and their two games. Bob does not come. */
export const league = {
  Owls: {
    Ann: { average: 150, games: ['X 9/ 81 X 7/ 9- X 8/ 72 9/8', '81 7/ 9- X 63 8/ 72 X 9- 71'] },
    Bob: { average: 170, games: [] },
  },
  Foxes: {
    Cy: { average: 160, games: ['9- 8/ X 72 9/ 81 X 63 7/ 81', 'X X 9/ 81 X 7/ 9- X 8/ X9/'] },
    Dora: { average: 180, games: ['X 81 9/ X 72 8/ 9- X X 72', '9/ X 8/ X X 81 9/ 7/ X 9-'] },
  },
  Hares: {
    Emmy: { average: 140, games: ['72 8/ 63 X 9- 7/ 81 54 X 8/6', '9/ 63 X 71 8/ 9- 72 X 63 81'] },
    Flo: { average: 200, games: ['X X X 9/ X 8/ X X 9/ XX9', 'X 9/ X X 81 X X 7/ X X8/'] },
  },
  Moles: {
    Gil: { average: 130, games: ['63 7/ 81 9- 54 X 62 8/ 71 72', '8- 72 9/ 63 X 53 7/ 81 6/ 9-'] },
    Hal: { average: 155, games: ['9/ 81 X 7/ 63 9/ 8- X 72 9/7', 'X 72 8/ 9- X 9/ 81 7/ X 63'] },
  },
}

export const lastMonth = { José: 'X X 8/ 9- X 7/ X X 9/ X81' }

export const nightOwl = { Kai: 'X X X X X X X X X XX9' }
