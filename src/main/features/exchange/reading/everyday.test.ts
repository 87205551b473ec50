import { expect, test } from 'vitest'
import { gamesIn, read } from './reading.testing'

const readRows = (text) => read(text.replaceAll(' | ', '\n'))

test.each([
  [',Bowler,Al,Bo | ,Game 1,150,160', 'Al 150; Bo 160'],
  ['Al 151 171 140 154 | Bo 100 120 131 117', 'Al 151 171 140; Bo 100 120 131'],
  ['Name,2026-03-06,2026-03-13 | Al,150,0 | Bo,120,171', 'Al 03-06 150; Bo 03-06 120; Bo 03-13 171'],
  ['Maria | 81 6/ X X 35 9/ X 6/ X 7/9 | 81 6/ X X 35 9/ X 6/ X 7/9', 'Maria 177 177'],
  ['81 6/ X X 35 9/ X 6/ X 7/9 | ---------- | 81 6/ X X 35 9/ X 6/ X 7/9', '177 177'],
  ['Name,Score | Al,80 | Bo,71 | Cy,90 | Pin Crew,241', 'Al 80; Bo 71; Cy 90'],
  ['Bowler,Al,Bo | Game 1,150,160 | Game 2,151,161 | Total,301,321', 'Al 150; Bo 160; Al 151; Bo 161'],
  ['Name,Al,Bo | G1,150,160 | G2,151,161', 'Al 150; Bo 160; Al 151; Bo 161'],
  [
    'Player,Al,Bo | Game 1,150,160 | Game 2,151,161 | Hdcp,30,40 | Series,301,321 | Average,150,160',
    'Al 150; Bo 160; Al 151; Bo 161',
  ],
  [
    '2026-03-06 | Bowler,Al,Bo | 1st game,150,160 | 2nd game,151,161',
    'Al 03-06 150; Bo 03-06 160; Al 03-06 151; Bo 03-06 161',
  ],
  [
    'Bowler,Al,Bo | 2026-03-06,150,160 | 2026-03-13,151,161',
    'Al 03-06 150; Bo 03-06 160; Al 03-13 151; Bo 03-13 161',
  ],
  ['Bowler,Al,Bo | Week 1,150,160 | Week 2,151,161', 'Al 150; Bo 160; Al 151; Bo 161'],
  [',Al,Bo | Game 1,150,160 | Game 2,151,161', 'Al 150; Bo 160; Al 151; Bo 161'],
  [
    'Timestamp,What is your name?,What date did you bowl?,What was your score in game 1?,What was your score in game 2? | 2026-03-07 10:00,Al,2026-03-06,150,160',
    'Al 03-06 150 160',
  ],
  [
    'Timestamp,Email Address,Who are you?,When did you bowl?,What did you score? | 2026-03-07 10:00,a@b.c,Al,2026-03-06,150',
    'Al 03-06 150',
  ],
  [
    'Timestamp,Please enter your full name,Please enter the score of your first game (scratch; no handicap),Please enter the score of your second game (scratch; no handicap),How many strikes did you get in game 1? | 2026-03-06 21:00,Al,150,160,4',
    'Al 03-06 150 160',
  ],
  [
    "Timestamp,What is your name?,What is your team's name?,What is your average score?,What was your score tonight? | 2026-03-06 21:00,Al,Owls,140,150",
    'Al 03-06 150',
  ],
  ['Timestamp,Your name,Scores [Game 1],Scores [Game 2] | 2026-03-06 21:00,Al,150,160', 'Al 03-06 150 160'],
  ['Date,Sum,Al,Bo | 2026-03-06,170,80,90', 'Al 03-06 80; Bo 03-06 90'],
  [
    'Date,Game,Al,Bo,Winner | 2026-03-06,1,80,90,Bo | ,2,85,70,Al',
    'Al 03-06 80; Bo 03-06 90; Al 03-06 85; Bo 03-06 70',
  ],
  ['Week,Date,Al,Bo,Hdcp,Total | 1,2026-03-06,150,160,40,350', 'Al 03-06 150; Bo 03-06 160'],
  ['Date,Al,Bo,Opponents | 2026-03-06,150,160,290', 'Al 03-06 150; Bo 03-06 160'],
  ['Date,Name,One,Two,Three,Total | 2026-03-06,Al,50,60,70,180', 'Al 03-06 50 60 70'],
  [
    'Date,Name,Game One,Game Two,Game Three,Game Four | 2026-03-06,Al,150,160,170,140',
    'Al 03-06 150 160 170 140',
  ],
  ['Date,Name,Game I,Game II,Game III | 2026-03-06,Al,150,160,170', 'Al 03-06 150 160 170'],
  ['Date,Name,Game A,Game B | 2026-03-06,Al,150,160', 'Al 03-06 150 160'],
  [
    'Date,Name,First Game,Second Game,Third Game,Fourth Game | 2026-03-06,Al,150,160,170,140',
    'Al 03-06 150 160 170 140',
  ],
  [
    ',2026-03-06,,,2026-03-13,, | Name,1,2,Ser,1,2,Ser | Al,50,60,110,70,45,115',
    'Al 03-06 50 60; Al 03-13 70 45',
  ],
  [
    ',Week 1 2026-03-06,,Week 2 2026-03-13, | Name,G1,G2,G1,G2 | Al,150,160,, | Bo,,,120,130',
    'Al 03-06 150 160; Bo 03-13 120 130',
  ],
  [
    ',2026-03-06,2026-03-06,2026-03-13,2026-03-13 | Name,G1,G2,G1,G2 | Al,150,160,170,140',
    'Al 03-06 150 160; Al 03-13 170 140',
  ],
  [
    'Name,2026-03-06 G1,2026-03-06 G2,2026-03-13 G1,2026-03-13 G2 | Al,150,160,170,140',
    'Al 03-06 150 160; Al 03-13 170 140',
  ],
  [
    'Name,Game,2026-03-06,2026-03-13 | Al,1,150,160 | ,2,151,161 | ,Total,301,321 | Bo,1,80,90 | ,2,81,91 | ,Total,161,181',
    'Al 03-06 150; Al 03-13 160; Al 03-06 151; Al 03-13 161; Bo 03-06 80; Bo 03-13 90; Bo 03-06 81; Bo 03-13 91',
  ],
  [
    'Date,Name,G1,G2 | 2026-03-06,Al,150,160 | ,Bo,130,140 | ,Top score,150,160 | ,Lowest score,130,140 | ,Moy.,140,150',
    'Al 03-06 150 160; Bo 03-06 130 140',
  ],
  [
    'Date,Name,G1,G2 | 2026-03-06,Al,150,160 | ,Bo,130,140 | ,Difference,20,20 | ,Target,200,200',
    'Al 03-06 150 160; Bo 03-06 130 140',
  ],
  [
    'Date,Name,G1,G2 | 2026-03-06,Al,150,160 | ,Bo,130,140 | ,Σ,280,300 | ,Ø,140,150',
    'Al 03-06 150 160; Bo 03-06 130 140',
  ],
  [
    'Date,Name,G1,G2 | 2026-03-06,Al,80,90 | ,Bo,70,60 | ,Team hdcp,100,100 | ,With hdcp,250,250',
    'Al 03-06 80 90; Bo 03-06 70 60',
  ],
  ['Date,Score | 2026-03-06,150 | 2026-03-13,160 | ,155', '03-06 150; 03-13 160'],
  ['Date,Name,Score,Type | 2026-03-06,Al,150,Regular | 2026-03-06,Bo,140,Blind', 'Al 03-06 150'],
  ['Date,Name,Score,Is Blind? | 2026-03-06,Al,150,False | 2026-03-06,Bo,140,True', 'Al 03-06 150'],
  ['Date,Name,Score,Absent (Y/N) | 2026-03-06,Al,150,N | 2026-03-06,Bo,140,Y', 'Al 03-06 150'],
  [
    'Date,Name,G1,G2 | Friday 6 March 2026 | ,Al,150,160 | Friday 13 March 2026 | ,Al,151,161',
    'Al 03-06 150 160; Al 03-13 151 161',
  ],
  [
    'Date,Name,G1,G2 | 2026-03-06,League night | ,Al,150,160 | 2026-03-13,Position round | ,Al,151,161',
    'Al 03-06 150 160; Al 03-13 151 161',
  ],
  [
    'Date,Name,G1,G2 | 2026-03-06,Al,DNB,DNB | ,Bo,150,160 | 2026-03-13,Al,-,- | ,Bo,151,161',
    'Bo 03-06 150 160; Bo 03-13 151 161',
  ],
  [
    'Date,Name,Score | 2026-03-06,Al,150 | """",Bo,140 | 2026-03-13,Al,151 | """",Bo,141',
    'Al 03-06 150; Bo 03-06 140; Al 03-13 151; Bo 03-13 141',
  ],
  [
    'Al: 171, 188, 154, 203, 166, 149, 190, 177, 160, 155, 181, 140',
    'Al 171 188 154 203 166 149 190 177 160 155 181 140',
  ],
  ['Al 171/188/154 | Bo 120/130/99', 'Al 171 188 154; Bo 120 130 99'],
  ['Al 171-188-154=513 | Bo 120-130-99=349', 'Al 171 188 154; Bo 120 130 99'],
  ['Al 171 188 154 (avg 171)', 'Al 171 188 154'],
  ['Al: 171 + 188 + 154 = 513', 'Al 171 188 154'],
  [
    '{"league":"Fri","weeks":[{"date":"2026-03-06","teams":[{"name":"Owls","total":620,"bowlers":[{"name":"Al","games":[150,160],"average":155}]}]}]}',
    'Al 03-06 150 160',
  ],
  [
    '{"bowler":"Al","sessions":[{"day":"2026-03-06","games":[{"n":1,"score":150},{"n":2,"score":140,"blind":true}]}]}',
    'Al 03-06 150',
  ],
  ['{"Al":{"2026-03-06":[150,160]},"Bo":{"2026-03-06":[120]}}', 'Al 03-06 150 160; Bo 03-06 120'],
  ['[["Name","Date","Score"],["Al","2026-03-06",150],["Bo","2026-03-06",140]]', 'Al 03-06 150; Bo 03-06 140'],
  ['Name,Score | Al Ruiz,150 | Bo Lee,170 | Cy Orr,130 | Medel,150', 'Al Ruiz 150; Bo Lee 170; Cy Orr 130'],
  [
    'League,Date,Name,Score | Handicap,2026-03-06,Al,150 | Scratch,2026-03-06,Bo,140',
    'Al 03-06 150; Bo 03-06 140',
  ],
  ['Name,G1,G2,Game C | Al,150,160,170', 'Al 150 160 170'],
  ['Date,Bowler 1,Bowler 2 | 2026-03-06,150,160', 'Bowler 1 03-06 150; Bowler 2 03-06 160'],
  [
    'Name,Al,Bo | Avg,140,150 | Hdcp,54,45 | Game 1,150,160 | Game 2,151,161 | Game 3,120,130',
    'Al 150; Bo 160; Al 151; Bo 161; Al 120; Bo 130',
  ],
  ['Bowler,Al,Bo | Game 1,50,60 | Game 2,51,61 | Scratch,101,121', 'Al 50; Bo 60; Al 51; Bo 61'],
  [
    'Bowler,Al,Bo | 2026-03-06 | Game 1,150,160 | Game 2,151,161 | 2026-03-13 | Game 1,120,130',
    'Al 03-06 150; Bo 03-06 160; Al 03-06 151; Bo 03-06 161; Al 03-13 120; Bo 03-13 130',
  ],
  ['Bowler,Al,Bo,Team | 1,150,160,310 | 2,151,161,312', 'Al 150; Bo 160; Al 151; Bo 161'],
  ['Game 1: 204 | Game 2: 181 | Average Score: 192.5', '204 181'],
  ['Omar | 102 | Jane | 160 | Marco | 210', 'Omar 102; Jane 160; Marco 210'],
  ['Example: | X X X X X X X X X X X X | Score for each frame = 9 | and so on | to the end', '300'],
  ['Name,Score,Played | Al,150,Y | Bo,140,N', 'Al 150'],
  ['Name,G1,G2 | Al,150,160 | Di abs,120,120 | Ghost,125,125 | Won,1,0', 'Al 150 160'],
  ['Name,Score | Al,150 | Ghost,120 | Al,161 | Ghost,120', 'Al 150 161'],
  ['Al 150 160 | Ghost 120 120 | Di abs 131 131 | Won 2', 'Al 150 160'],
  ['[{"players":{"men":[]}},{"players":{"men":[{"name":"Al","score":211}]}}]', 'Al 211'],
])('%s is read', (text, games) => {
  expect(gamesIn(readRows(text))).toBe(games)
})

test.each([
  ['Al,2026-03-06,151,171,161 | Bo,2026-03-06,100,120,110', 'may be a game or the average'],
  ['Al,2026-03-06,151,171,140,154 | Bo,2026-03-06,100,120,131,117', 'may be a game or the average'],
  ['Al,151,171,140,154 | Bo,100,120,131,117', 'may be a game or the average'],
  ['Name,Total,Per game | Al,188,62.7 | Bo,150,50', 'summary'],
  ['Name,Total,Strikes | Al,188,14 | Bo,150,9', 'summary'],
])('%s is refused', (text, cause) => {
  expect(() => readRows(text)).toThrow(cause)
})

test('balls by turns that make no whole game are rejected, a bowler at a time', () => {
  expect(readRows('Al 10 | Bo 7 | Bo 3 | Al F | Al 8 | '.repeat(3)).brief).toEqual([
    '1 invalid-row',
    '2 invalid-row',
  ])
})

test.each([
  ['Name,Total | Al,188 | Bo,150', '“Total” was read as one game a row'],
  ['Date,Al,Bo,Lane fee | 2026-03-06,150,160,45', '“Lane fee” was left out'],
  ['Name,Total | Al,281 | Bo,264 | Cy,297', 'does not hold series'],
  ['Name,Score | Al,9 | Bo,12 | Cy,7 | Di,14', 'does not hold places or points'],
  ['Name,Wins,Score | Al,14,122 | Bo,11,158', 'does not hold places or points'],
  ['Name,Score | Ghost,150 | Bo,120', 'may stand for a vacancy'],
])('a slight doubt about %s is pointed out', (text, note) => {
  expect(readRows(text).notes).toContainEqual(expect.stringContaining(note))
})

test.each([
  ['Date,Score | Riverside | 2026-03-06,150 | Lakeside | 2026-03-13,140', 'Me 03-06 150; Me 03-13 140'],
  ['Date,Score | Me | 2026-03-06,150 | Bo | 2026-03-13,140', 'Me 03-06 150; Bo 03-13 140'],
  ['Date,Score | Bowler: Al | 2026-03-06,150 | Bowler: Bo | 2026-03-13,140', 'Al 03-06 150; Bo 03-13 140'],
  ['Score | Al | 150 | Bo | 140 | the other one | 130', 'Al 150; Bo 140; Me 130'],
])('with a bowler given, %s', (text, games) => {
  expect(gamesIn(read(text.replaceAll(' | ', '\n'), { bowler: 'Me' }))).toBe(games)
})
