import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { switchCentre } from '../attendant'
import { expect } from '../support'

/** A button by the start of its name, a key, or a value for a field or list. */
type Step = string | RegExp | { key: string } | { field: string | RegExp; text: string }

export interface Place {
  /** The file under src/renderer that draws the dialog. */
  readonly file: string
  /** A screen in the side bar, and the steps from there. They are taken many times, so they must change nothing. */
  readonly path: readonly [screen: string, ...steps: Step[]]
  /** Whatever the demo centre lacks for it. This runs once, and its changes stay for the places after it. */
  before?(desk): Promise<unknown>
}

const manager = { username: 'Mo', password: 'the manager' }
const key = (key: string) => ({ key })
/** The desk keeps the week that was last chosen, so a path names its own. Tonight is week 5. */
const week = (number: number): [string, Step] => ['Leagues', { field: 'Week', text: `Week ${number} ` }]
const lastWeeksCard: [string, ...Step[]] = [...week(4), 'Line-up and scores']
const tournament: [string, Step] = ['Leagues', 'Tournaments']
const lane = (number: number): [string, Step] => ['Lanes', `Lane ${number},`]
const leagueSheet: [string, ...Step[]] = [
  'History',
  { field: 'Find a game', text: 'Nora Quist' },
  /Nora Quist.*Feb 27|Feb 27.*Nora Quist/,
]

async function chooseFile({ page, scratchDir, openNextFile }) {
  writeFileSync(join(scratchDir, 'old.csv'), 'Name,Date,Score\nImogen,2025-01-20,150\n')
  openNextFile(join(scratchDir, 'old.csv'))
  await page.getByRole('navigation').getByRole('button', { name: 'Import' }).click()
  await expect(page.getByRole('heading', { name: 'Import', exact: true })).toBeVisible()
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Choose a file' }).click()
  await expect(page.getByRole('button', { name: 'Import 1 game' })).toBeEnabled()
}

/** Every dialog, and the way to it in the demo centre on a Friday evening. Screens and panels need no row. */
export const dialogs: readonly Place[] = [
  { file: 'screens/lanes/dialogs/OpenDialog', path: ['Lanes', 'Open a lane'] },
  { file: 'screens/lanes/dialogs/WaitingDialog', path: ['Lanes', 'Waiting list'] },
  { file: 'screens/lanes/dialogs/AddBowlerDialog', path: [...lane(1), 'Add bowler'] },
  { file: 'parts/ball-entry/PickBowler', path: [...lane(1), 'Who’s next'] },
  { file: 'screens/lanes/dialogs/BowlerDialog', path: [...lane(1), 'Edit bowler', key('1')] },
  { file: 'screens/lanes/dialogs/LaneNumberDialog', path: [...lane(1), 'Transfer'] },
  { file: 'screens/lanes/dialogs/VisitDialog', path: [...lane(1), 'Visit'] },
  { file: 'screens/lanes/dialogs/TimeDialog', path: [...lane(1), key('h')] },
  { file: 'screens/lanes/dialogs/ResultsDialog', path: [...lane(1), 'Results'] },
  { file: 'screens/lanes/log/OutageDialog', path: [...lane(1), 'Take out of service'] },
  { file: 'screens/lanes/log/OutageDialog', path: ['Lanes', /Out of service/, key('u')] },
  { file: 'screens/lanes/log/StopDialog', path: [...lane(1), key('j')] },
  { file: 'screens/lanes/log/LogDialog', path: [...lane(1), key('g')] },
  { file: 'screens/lanes/consoles/ConsoleDialog', path: [...lane(1), key('q')] },
  { file: 'sheets/preview/Preview', path: [...lane(1), 'Print'] },
  { file: 'pages/desk/KeysDialog', path: ['Lanes', 'Keys'] },
  { file: 'parts/billing/BillDialog', path: [...lane(1), 'Bill'] },

  { file: 'screens/bookings/BookingDialog', path: ['Bookings', 'New booking'] },
  { file: 'screens/bookings/BookingDialog', path: ['Bookings', 'Hurried'] },
  { file: 'screens/bookings/DepositDialog', path: ['Bookings', 'Hurried', 'Deposit'] },
  { file: 'parts/billing/VoidDialog', path: ['Bookings', 'Hurried', 'Deposit', 'Void'] },
  { file: 'screens/day/CloseDialog', path: ['Day', 'Close the day'] },
  { file: 'screens/day/MonthDialog', path: ['Day', 'Month end'] },
  {
    file: 'parts/billing/GamesBowled',
    before: (desk) => desk.call('floor.open', { lanes: [3] }),
    path: [...lane(3), key('c')],
  },
  { file: 'screens/till/OtherItemDialog', path: ['Till', 'Other item'] },
  { file: 'screens/till/GiftCardDialog', path: ['Till', 'Sell a gift card'] },
  { file: 'screens/till/CashDialog', path: ['Till', 'Paid out'] },
  { file: 'screens/till/RefundDialog', path: ['Till', 'Refund on receipt'] },
  { file: 'screens/till/OnBillDialog', path: ['Till', 'Cola', 'Put on a lane'] },
  { file: 'parts/billing/TakePayment', path: ['Till', 'Cola', 'Cash'] },

  { file: 'screens/paper/NewSheetDialog', path: ['Paper', 'New sheet'] },
  { file: 'parts/exchange/ExportButton', path: ['History', 'Export'] },
  { file: 'parts/ball-entry/CorrectGame', path: ['History', 'Correct'] },
  { file: 'parts/fields/NameDialog', path: ['History', 'Party name'] },
  { file: 'screens/history/GameDialog', path: [...leagueSheet, /^Nora Quist/] },

  { file: 'screens/regulars/NewRegularDialog', path: ['Bowlers', 'New regular'] },
  { file: 'screens/regulars/ProfileDialogs', path: ['Bowlers', 'Add past games'] },
  { file: 'screens/regulars/ProfileDialogs', path: ['Bowlers', 'Rename'] },
  { file: 'screens/regulars/ProfileDialogs', path: ['Bowlers', 'Merge'] },
  { file: 'screens/regulars/DetailsDialog', path: ['Bowlers', 'Details'] },
  { file: 'screens/regulars/EraseDialog', path: ['Bowlers', 'Erase'] },

  { file: 'screens/leagues/set-up/LeagueDialog', path: ['Leagues', 'New league'] },
  { file: 'screens/leagues/set-up/SetUp', path: ['Leagues', 'Set-up'] },
  { file: 'screens/leagues/set-up/SetUp', path: ['Leagues', 'Set-up', 'Delete the league'] },
  { file: 'screens/leagues/set-up/TeamDialog', path: ['Leagues', 'Teams', 'Add a team'] },
  { file: 'screens/leagues/set-up/TeamDialog', path: ['Leagues', 'Teams', 'Edit', 'Remove the team'] },
  { file: 'screens/leagues/night/StartDialog', path: [...week(5), /^Start (the night|more)/] },
  { file: 'parts/leagues/ReviewedDialog', path: lastWeeksCard },
  { file: 'parts/leagues/ReviewedDialog', path: [...lastWeeksCard, { field: /game 1/i, text: '1' }, 'Save'] },
  { file: 'screens/leagues/night/PostponeMatchDialog', path: [...week(6), 'Postpone the match'] },
  { file: 'screens/leagues/schedule/PostponeDialog', path: ['Leagues', 'Schedule', 'Postpone week 7'] },
  { file: 'screens/leagues/schedule/PairingsDialog', path: ['Leagues', 'Schedule', 'Pairings of week 7'] },
  { file: 'screens/leagues/schedule/PasteDialog', path: ['Leagues', 'Schedule', 'Type or paste'] },
  { file: 'screens/leagues/money/FeeDialog', path: [...week(5), 'Dues', 'Change the fee'] },
  { file: 'screens/leagues/money/DuesDialog', path: [...week(5), 'Dues', 'Other amounts'] },
  { file: 'screens/leagues/money/PrizePlanDialog', path: ['Leagues', 'Prizes', 'Set the prizes'] },
  { file: 'screens/leagues/money/FundDialog', path: ['Leagues', 'Prizes', 'Add to the fund'] },
  { file: 'screens/leagues/WorkingDialog', path: [...week(5), 'Teams', /, average/] },
  { file: 'parts/leagues/card/CardForm', path: [...week(5), 'Line-up and scores'] },

  { file: 'screens/tournaments/PlanDialog', path: [...tournament, 'New tournament'] },
  { file: 'screens/tournaments/PlanDialog', path: [...tournament, 'Set-up'] },
  { file: 'screens/tournaments/EnterDialog', path: [...tournament, 'Entries', 'Add entries'] },
  { file: 'screens/tournaments/EntryDialog', path: [...tournament, 'Entries', 'Edit'] },
  { file: 'screens/tournaments/ScoresDialog', path: [...tournament, 'Type scores'] },
  { file: 'screens/tournaments/RollOffDialog', path: [...tournament, 'Record the roll-off'] },
  { file: 'parts/events/SideDialog', path: [...tournament, 'Brackets', 'Entries and terms'] },

  {
    file: 'parts/leagues/card/SubstituteDialog',
    path: [...lastWeeksCard, { field: 'Bowler 1', text: 'new' }],
  },
  {
    file: 'screens/import/MendDialog',
    before: chooseFile,
    path: ['Import', 'Mend row'],
  },
  {
    file: 'screens/history/CorrectImported',
    async before(desk) {
      const { page } = desk
      await chooseFile(desk)
      await page.getByRole('button', { name: 'Import 1 game' }).click()
      await expect(page.getByText('Imported 1 game')).toBeVisible()
    },
    path: ['History', { field: 'Find a game', text: 'Imogen' }, 'Correct the imported game'],
  },
  {
    file: 'screens/lounge/Players',
    async before(desk) {
      await desk.call('lounge.open')
      const lounge = await desk.window('lounge')
      await lounge.waitForLoadState()
      await lounge.evaluate(() =>
        window.desk.call('lounge.createPlayer', { username: 'Pip', password: 'pins' }),
      )
      await desk.call('lounge.close')
    },
    path: ['Lounge', 'Remove Pip'],
  },

  // From here on, the demo has accounts and is then left. A new row goes above.
  { file: 'screens/settings/accounts/AccountDialog', path: ['Settings', 'Accounts', 'Add a manager'] },
  {
    file: 'screens/settings/accounts/AccountsPanel',
    before: (desk) => desk.call('accounts.add', { ...manager, role: 'manager' }),
    path: ['Settings', 'Accounts', 'Remove Mo'],
  },
  { file: 'pages/desk/banners/StaffDialogs', path: ['Day', 'Signed in as'] },
  { file: 'pages/desk/banners/StaffDialogs', path: ['Day', 'Signed in as', 'Change password'] },
  { file: 'pages/desk/banners/StaffDialogs', path: ['Day', 'Signed in as', 'Sign in as someone'] },
  {
    file: 'pages/desk/banners/StaffDialogs',
    before: (desk) => desk.call('accounts.signOut'),
    path: ['Settings', 'Save'],
  },
  { file: 'parts/staff/ForgottenPassword', path: ['Settings', 'Save', /forgot/i] },
  {
    file: 'parts/backups/RestoreDialog',
    async before(desk) {
      await switchCentre(desk.page, 'Leave the demo')
      await desk.page.getByRole('button', { name: 'Open the desk' }).click()
      await expect(desk.page.getByRole('group', { name: 'Lanes' })).toBeVisible()
      await desk.call('backups.backUpNow')
    },
    path: ['Settings', 'Backups', 'Restore…'],
  },
]

/** Dialogs that the desk's window cannot show, and why. */
export const elsewhere: Readonly<Record<string, string>> = {
  'screens/leagues/money/VoidPayoutDialog': 'It follows a payout, and the demo’s season is not over.',
  'screens/settings/consoles/DeviceDialog': 'It needs a port open, and the demo centre opens none.',
}

/** A ball's keys and the steppers, by name: the only buttons on which a second click counts. */
export const steppers =
  /^(Keypad|Pin \d+|\d+ key \d|Earlier|Later|The day (before|after)|One more|One less|.* items$)/
