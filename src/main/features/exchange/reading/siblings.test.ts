import { describe, expect, test } from 'vitest'
import writeExcelFile from 'write-excel-file/node'
import { ballLabels, classic, gamesIn, readAny, times } from './reading.testing'

// Several files of each kind, with their games or the cause of their refusal. ` | ` parts a table's rows,
// `[Name] ` opens a tab, and D1 and D2 are dates. A table is read with each separator, and as a workbook.

const { marks } = classic
const boxes = classic.boxes.split(',')

const kinds = {
  'a season’s summary': [
    [
      'Player,Played,Total pins,Avg,Best | Al,12,1830,152.5,201 | Bo,2,244,122,130',
      /summary|standings|series/,
    ],
    [
      'Bowler,High game,Low game,Average,Games | Al,201,120,152,12 | Bo,180,99,131,9',
      /summary|standings|series/,
    ],
    [
      'Name,Season,Strikes,Spares,Gutters,Score | Al,2025,88,120,14,4530 | Bo,2025,31,44,20,290',
      /summary|standings|series/,
    ],
    ['Spieler,Spiele,Pins,Schnitt | Al,2,290,145 | Bo,1,133,133', /summary|standings|series/],
    ['Name,Games bowled,Score,High | Al,2,290,150 | Bo,1,133,133 | Cy,2,201,110', /summary|standings|series/],
    ['Name,Nights,Total,Best | Al,1,133,133 | Bo,2,290,160', /summary|standings|series/],
    ['Name,Date,Games,Total | Al,D1,2,290 | Bo,D1,2,201', /summary|standings|series/],
    ['Name,Score,Min,Max | Al,152,120,201 | Bo,131,131,131', /between each bowler’s “Min” and “Max”/],
    ['Name,Highest,Lowest,Score | Al,201,120,152 | Bo,180,99,131', /as an average does/],
    ['Name,Score,Min,Max | Al,152,0,300 | Bo,131,0,300', 'Al 152; Bo 131'],
    ['Name,Score,Min,Max | Al,201,120,201 | Bo,131,99,180', 'Al 201; Bo 131'],
    ['Name,Score,Avg,Min,Max | Al,152,160,120,201 | Bo,131,140,99,180', 'Al 152; Bo 131'],
    ['Name,Score,Min,Max | Al,152,120,201 | Al,131,120,201', 'Al 152 131'],
  ],
  standings: [
    [
      'Friday Trios | Place,Team,Points won,Points lost,Scratch pins | 1,Owls,61,19,14210 | 2,Elks,40,40,13100',
      /summary|standings|series/,
    ],
    ['Team,GP,W,L,T,Pts | Owls,30,22,7,1,135 | Elks,30,11,18,1,67', /summary|standings|series/],
    [
      'Week 12 | ,,W,L,Pct,Avg | 1,Owls,131,69,65,171 | 2,Elks,122,78,61,166 | 3,Cats,97,103,48,150',
      /summary|standings|series/,
    ],
    ['Week 12,D1 | Pos,Bowler,Won,Lost,Points | 1,Al,31,9,162 | 2,Bo,22,18,144', /summary|standings|series/],
    [
      'Date,Rank,Team,Wins,Losses,Total | D1,1,Owls,31,9,162 | D1,2,Elks,22,18,144',
      /summary|standings|series/,
    ],
    ['1,Owls,131,69 | 2,Elks,122,78 | 3,Cats,97,103', /summary|standings|series/],
  ],
  'a flag for absence': [
    ['Player,Absent?,Pins,Date | Al,,150,D1 | Bo,x,140,D1', 'Al 03-06 150'],
    ['Date,Name,G1,G2,Vacant | D1,Al,150,160,FALSE | D1,Bo,120,120,TRUE', 'Al 03-06 150 160'],
    ['Date,Name,Score,Score type | D1,Al,150,S | D1,Bo,140,A | D1,Cy,120,V', 'Al 03-06 150'],
    ['Date,Name,Score,is_blind_score | D1,Al,150,0 | D1,Bo,140,1', 'Al 03-06 150'],
    ['Date,Name,G1,Blind,G2,Blind | D1,Al,150,0,160,0 | D1,Bo,140,1,171,0', 'Al 03-06 150 160; Bo 03-06 171'],
    ['Date,Name,Score,Dummy score | D1,Al,150,N | D1,Bo,140,Y', 'Al 03-06 150'],
    ['Date,Name,Score,Blind | D1,Al,150, | D1,Bo,,140', 'Al 03-06 150'],
    ['Date,Name,Score,Absentee score | D1,Al,150,0 | D1,Bo,140,1', 'Al 03-06 150'],
    ['Date,Name,Score,Missed | D1,Al,150,no | D1,Bo,140,yes', 'Al 03-06 150'],
    ['Date,Name,Score,Missed week? | D1,Al,150, | D1,Bo,140,x', 'Al 03-06 150'],
    ['Date,Name,Score,Did not bowl | D1,Al,150,0 | D1,Bo,140,1', 'Al 03-06 150'],
    ['Name,Score,Missed | Al,150,3 | Bo,140,1', 'Al 150; Bo 140'],
    ['Name,Score,Spares,Missed | Al,190,5,0 | Bo,180,4,1', 'Al 190; Bo 180'],
    ['Name,Score,Missed spare | Al,150,no | Bo,140,yes', 'Al 150; Bo 140'],
  ],
  YAML: [
    ['bowler: Al\nsessions:\n  - date: D1\n    scores: [150, 160]', 'Al 03-06 150 160'],
    [
      '- name: Al\n  date: D1\n  score: 150\n- name: Bo\n  date: D1\n  score: 99',
      'Al 03-06 150; Bo 03-06 99',
    ],
    ['D1:\n  Al: [150, 160]\n  Bo: [120, 99]', 'Al 03-06 150 160; Bo 03-06 120 99'],
    ['Al:\n  - 150\n  - 160\nBo:\n  - 99', 'Al 150 160; Bo 99'],
  ],
  rules: [
    [`Al: ${marks}\n==========\nBo: ${marks}\n__________`, 'Al 177; Bo 177'],
    [`Al: ${marks}\n- - - - -\nBo: ${marks}\n~~~\nCy: ${marks}`, 'Al 177; Bo 177; Cy 177'],
    [`Al: ${marks}\n--- Game 2 ---\nAl: ${marks}`, 'Al 177 177'],
    [`${marks}\n--\n${marks}\n-\n${marks}`, '177 177 177'],
    [`Al: ${marks}\n--------------------\nBo: ${marks}\n//////\nCy: ${marks}`, 'Al 177; Bo 177; Cy 177'],
    [`Al: ${marks}\n-- -- -- -- -- -- -- -- -- --\nBo: ${marks}`, 'Al 177; Bo 177'],
    ['Name,Score | -,- | Al,150 | =====,===== | Bo,140', 'Al 150; Bo 140'],
  ],
  'a printed recap': [
    [
      'Name          Avg  Hdcp   -1-  -2-  -3-  Total  HdcpTotal\nAl Ruiz       151    44   161  148  190    499        631\nBo            180    18   205  177  184    566        620\nScratch total             366  325  374   1065',
      'Al Ruiz 161 148 190; Bo 205 177 184',
    ],
    [
      'Team 3  Owls     Lane 5\nBowler        Hcp   G1   G2   G3  Series\nAL RUIZ        12  161  148  190     499\nBO              0  205  177  184     566\n                   366  325  374    1065\nHandicap            12   12   12      36\nTeam 4  Elks     Lane 6\nBowler        Hcp   G1   G2   G3  Series\nCY             30  120   99  131     350',
      'AL RUIZ 161 148 190; BO 205 177 184; CY 120 99 131',
    ],
    [
      'Bowler     Sex  Gm1 Gm2 Total   Hcp   Gm1 Gm2 Total\nAL DE LA R   F   61  48   109    90   151 138   289\nBO           M   75  77   152    70   145 147   292\n  Totals        136 125   261         296 285   581',
      'AL DE LA R 61 48; BO 75 77',
    ],
    [
      `Bowler's Name   Avg    Gm1 Gm2 Gm3 Total\nAL RUIZ       bk151    161 148 190   499\nKEMP            180   a170 177 184   531\nVACANT          120    120 120 120   360`,
      'AL RUIZ 161 148 190; KEMP 177 184',
    ],
  ],
  'five-pin letters': [
    ['Al: hs5- X X X X X X X X XXX', 'Al 418'],
    ['Name,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10 | Al,HS5-,X,X,X,X,X,X,X,X,XXX', 'Al 418'],
    ['Al: HS 5 - X X X X X X X X X X X', 'Al 418'],
  ],
  'nested JSON': [
    [
      '{"nights":[{"when":"D1","results":[{"player":{"name":"Al"},"scores":[150,160],"total":310}]}]}',
      'Al 03-06 150 160',
    ],
    [
      '{"players":[{"name":"Al","sessions":[{"date":"D1","games":[{"score":150},{"score":99}]}],"stats":{"average":124,"high":150}}]}',
      'Al 03-06 150 99',
    ],
    ['[{"date":"D1","scores":{"Al":[150,160],"Bo":[99]}}]', 'Al 03-06 150 160; Bo 03-06 99'],
    ['[{"date":"D1","players":[{"name":"Al","game1":150,"game2":99,"series":249}]}]', 'Al 03-06 150 99'],
    [
      '[{"date":"D1","players":[{"name":"Al","rounds":[150,null,0,99]},{"name":"Bo","absent":true,"rounds":[120,120]}]}]',
      'Al 03-06 150 99',
    ],
    [
      '[{"date":"D1","players":[{"name":"Al","rounds":[150]}],"winner":{"name":"Al","score":150}}]',
      'Al 03-06 150',
    ],
  ],
  'columns of pins left': [
    [
      `Name,${ballLabels((f, b) => `F${f}B${b},F${f}B${b} Leave`)} | Al,${boxes.map((box) => `${box},${box && box !== '10' ? 7 : ''}`)}`,
      'Al 177',
    ],
    [
      `Name,${times(10, (n) => `Frame ${n},Leave ${n}`)} | Al,${classic.frames.replaceAll(',', ',7-10,')},`,
      'Al 177',
    ],
    [
      `Name,${times(21, (n) => `Roll ${n}`)},${times(21, (n) => `Roll ${n} pins left`)} | Al,${boxes},${times(21, () => 10)}`,
      'Al 177',
    ],
  ],
  'a row that counts the columns': [
    ['0,1,2,3 | Date,Name,Game 1,Game 2 | D1,Al,150,160', 'Al 03-06 150 160'],
    [',0,1,2 | 0,Date,Name,Score | 1,D1,Al,150 | 2,D1,Bo,99', 'Al 03-06 150; Bo 03-06 99'],
    [
      '1,2,3,4,5,6,7,8,9,10,11 | Name,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10 | Al,81,6/,X,X,35,9/,X,6/,X,7/9',
      'Al 177',
    ],
    ['0,1,2 | Date,Al,Bo | D1,150,160', 'Al 03-06 150; Bo 03-06 160'],
    ['0,1,2 | Al,D1,150 | Bo,D1,160', 'Al 03-06 150; Bo 03-06 160'],
  ],
  'a row a frame': [
    [
      'Player,Frame,Roll 1,Roll 2 | Al,1,8,1 | Al,2,6,4 | Al,3,10,0 | Al,4,10,0 | Al,5,3,5 | Al,6,9,1 | Al,7,10,0 | Al,8,6,4 | Al,9,10,0 | Al,10,7,3 | Al,11,9,0 | Al,12,0,0',
      'Al 177',
    ],
    [
      'Frame,Name,1st,2nd | 1,Al,8,1 | 2,Al,6,/ | 3,Al,X, | 4,Al,X, | 5,Al,3,5 | 6,Al,9,/ | 7,Al,X, | 8,Al,6,/ | 9,Al,X, | 10,Al,7,/ | 11,Al,9,',
      'Al 177',
    ],
    [
      'Name,Frame,Ball 1,Ball 2 | Al,1,8,1 | Al,2,6,4 | Al,3,10, | Al,4,10, | Al,5,3,5 | Al,6,9,1 | Al,7,10, | Al,8,6,4 | Al,9,10, | Al,10,7,3 | Al,Bonus,9,',
      'Al 177',
    ],
    [
      'Name,Frame,Ball 1,Ball 2 | Al,0,8,1 | Al,1,6,4 | Al,2,10, | Al,3,10, | Al,4,3,5 | Al,5,9,1 | Al,6,10, | Al,7,6,4 | Al,8,10, | Al,9,7,3 | Al,10,9,',
      'Al 177',
    ],
    [
      'Name,Frame,Ball 1,Ball 2 | Al,1,8,1 | ,2,6,4 | ,3,10, | ,4,10, | ,5,3,5 | ,6,9,1 | ,7,10, | ,8,6,4 | ,9,10, | ,10,7,3 | ,11,9,',
      'Al 177',
    ],
  ],
  'a long series': [
    ['Al Ruiz, 171, 188, 154, 203, 166, 149, 190, 177, 160', 'Al Ruiz 171 188 154 203 166 149 190 177 160'],
    [
      'Al 171 88 154 203 96 149 190 177 160 155\nBo 81 99 120 72 131 90 104 111',
      'Al 171 88 154 203 96 149 190 177 160 155; Bo 81 99 120 72 131 90 104 111',
    ],
    ['Al: 171 188 154 203 166 149 190 177 Total 1398', 'Al 171 188 154 203 166 149 190 177'],
    [
      'Al,171,188,154,203,166,149,190,177,160,155 | Bo,120,130,110,99,131,140,122,150,101,133',
      'Al 171 188 154 203 166 149 190 177 160 155; Bo 120 130 110 99 131 140 122 150 101 133',
    ],
    [
      'Al 171 188 154 203 166 149 190 177 160 155 181 140 133 122 201 199 178 165 144 156 170',
      'Al 171 188 154 203 166 149 190 177 160 155 181 140 133 122 201 199 178 165 144 156 170',
    ],
  ],
  'games marked x': [
    ['Name,1,2,3,Total | Al,X151,X140,X99,390 | Bo,154,a160,171,485', 'Al 151 140 99; Bo 154 171'],
    ['Date,Al,Bo | D1,x151,140 | D2,x99,x120', 'Al 03-06 151; Bo 03-06 140; Al 03-13 99; Bo 03-13 120'],
    ['Name,Score | Al,x151 | Bo,x140', 'Al 151; Bo 140'],
    ['Al x151 x98 x133', 'Al 151 98 133'],
    ['Al,D1,x151,x98,x133', 'Al 03-06 151 98 133'],
  ],
  'circled splits': [
    ['Al: ⑧1 ⑥/ X X 35 9/ X 6/ X ⑦/9', 'Al 177'],
    ['Name,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10 | Al,⑧1,➅/,X,X,35,9/,X,6/,X,❼/9', 'Al 177'],
    ['Al ⑧ 1 6 4 10 10 3 5 9 1 10 6 4 10 7 3 9', 'Al 177'],
  ],
  'an absence on the dated row': [
    [
      'Date,Name,G1,G2 | D1,Al,absent, | ,Bo,150,160 | D2,Al,0,0 | ,Bo,151,161',
      'Bo 03-06 150 160; Bo 03-13 151 161',
    ],
    [
      'Name,Date,G1,G2 | Al,D1,150,160 | Bo,,120,130 | Al,D2,a140,a140 | Bo,,121,131',
      'Al 03-06 150 160; Bo 03-06 120 130; Bo 03-13 121 131',
    ],
    [
      'Date,Name,G1,G2,Total,Avg,Hdcp | D1,Al,150,160,310,155,40 | ,Bo,120,130,250,125,60 | D2,Al,,,0,155,40 | ,Bo,121,131,252,125,60',
      'Al 03-06 150 160; Bo 03-06 120 130; Bo 03-13 121 131',
    ],
    [
      'Name,Date,G1,G2 | Al,D1,150,160 | ,D2,120,130 | Bo,D1,, | ,D2,121,131',
      'Al 03-06 150 160; Al 03-13 120 130; Bo 03-13 121 131',
    ],
    [
      'Date,Name,G1,G2 | D1,Al,150,160 | ,Bo,120,130 | D2,Vacant,120,120 | ,Bo,121,131',
      'Al 03-06 150 160; Bo 03-06 120 130; Bo 03-13 121 131',
    ],
  ],
  'a date on its own row': [
    [
      'Bowler,G1,G2,Series | Week 1: 6 March 2026 | Al,150,160,310 | Total,150,160,310 |  | Week 2: 13 March 2026 | Al,151,161,312',
      'Al 03-06 150 160; Al 03-13 151 161',
    ],
    ['Name,G1,G2 | ,D1, | Al,150,160 | ,D2, | Al,151,161', 'Al 03-06 150 160; Al 03-13 151 161'],
    [
      'Date,Name,G1,G2,Total | D1,,,,0 | ,Al,150,160,310 | D2,,,,0 | ,Al,151,161,312',
      'Al 03-06 150 160; Al 03-13 151 161',
    ],
    [
      'Name,G1,G2 | Date:,D1,Lanes 5-6 | Al,150,160 | Date:,D2,Lanes 7-8 | Al,151,161',
      'Al 03-06 150 160; Al 03-13 151 161',
    ],
    ['D1 | Al,150,160 | Bo,120,99 | D2 | Al,151,161', 'Al 03-06 150 160; Bo 03-06 120 99; Al 03-13 151 161'],
  ],
  'a summary tab': [
    [
      '[Week 1] Name,Score | Al,150 | Bo,120 [Week 2] Name,Score | Al,170 | Bo,140 [Week 3] Name,Score | Al,160 | Bo,130',
      'Al 150; Bo 120; Al 170; Bo 140; Al 160; Bo 130',
    ],
    [
      '[Sheet1] Name,G1,G2 | Al,150,160 | Bo,120,130 [Sheet2] Name,G1,G2 | Al,155,160 | Bo,125,130',
      'Al 150 160; Bo 120 130; Al 155 160; Bo 125 130',
    ],
    [
      '[Jan] Date,Name,Score | D1,Al,150 | D1,Bo,120 [Stats] Date,Name,G1,G2 | D2,Al,150,150 | D2,Bo,99,130',
      'Al 03-06 150; Bo 03-06 120; Al 03-13 150 150; Bo 03-13 99 130',
    ],
    [
      '[Bob] Date,G1,G2 | D1,150,160 [Ann] Date,G1,G2 | D1,100,120 [All] Name,Total | Bob,310 | Ann,220',
      'Bob 03-06 150 160; Ann 03-06 100 120',
    ],
    [
      '[Scores] Date,Name,Score | D1,Bob,150 | D1,Bob,140 | D2,Ann,100 [Sheet2] Name,Total | Bob,290 | Ann,100',
      'Bob 03-06 150 140; Ann 03-13 100',
    ],
    [
      '[Scores] Date,Name,Score | D1,Bob,150 | D1,Bob,140 | D2,Ann,100 [Players] Name,Score,Last played | Bob,145,D1 | Ann,100,D2',
      'Bob 03-06 150 140; Ann 03-13 100',
    ],
    [
      '[Overview] Bowler,Best,Average | Al,160,155 [Games] Date,Bowler,Score | D1,Al,150 | D1,Al,160',
      'Al 03-06 150 160',
    ],
    [
      '[Log] Date,Name,G1,G2 | D1,Al,50,60 | D1,Bo,70,80 [Sheet2] Name,Total | Al,110 | Bo,150',
      'Al 03-06 50 60; Bo 03-06 70 80',
    ],
    [
      '[Log] Date,Name,Score | D1,Al,150 | D2,Al,160 | D1,Bo,99 | D2,Bo,120 [Records] Name,Score,Date | Al,160,D2 | Bo,120,D2',
      'Al 03-06 150; Al 03-13 160; Bo 03-06 99; Bo 03-13 120',
    ],
    [
      '[Log] Date,Name,Score | D1,Al,150 | D2,Al,160 | D1,Bo,99 | D2,Bo,121 [Pivot] Row Labels,Average of Score | Al,155 | Bo,110 | Grand Total,132.5',
      'Al 03-06 150; Al 03-13 160; Bo 03-06 99; Bo 03-13 121',
    ],
    [
      '[Log] Date,Name,Score | D1,Al,50 | D2,Al,60 | D1,Bo,99 | D2,Bo,121 [Pivot] Name,Sum of Score | Al,110 | Bo,220',
      'Al 03-06 50; Al 03-13 60; Bo 03-06 99; Bo 03-13 121',
    ],
    [
      '[Log] Date,Name,Score | D1,Al,150 | D2,Al,160 | D1,Bo,99 | D2,Bo,121 [Summary] Date,Al,Bo | D1,150,99 | D2,160,121',
      'Al 03-06 150; Al 03-13 160; Bo 03-06 99; Bo 03-13 121',
    ],
    [
      '[Log] Date,Name,G1,G2 | D1,Al,150,160 | D1,Bo,100,120 [Averages] Name,Week 1,Week 2 | Al,155,150 | Bo,110,112',
      'Al 03-06 150 160; Bo 03-06 100 120',
    ],
  ],
  'games known by their total': [
    ['Date,Name,First,Second,Third,Series | D1,Al,50,60,70,180', 'Al 03-06 50 60 70'],
    [
      'Date,Name,Total,Early,Middle,Late | D1,Al,180,50,60,70 | D1,Bo,210,60,70,80',
      'Al 03-06 50 60 70; Bo 03-06 60 70 80',
    ],
    [
      'Date,Name,1er,2e,3e,Total | D1,Al,50,60,70,180 | D1,Bo,60,,80,140',
      'Al 03-06 50 60 70; Bo 03-06 60 80',
    ],
    ['Date,Name,Red,Blue,Total,Avg | D1,Al,50,60,110,55', 'Al 03-06 50 60'],
    ['Date,Name,,,,Total | D1,Al,50,60,70,180', 'Al 03-06 50 60 70'],
    ['Date,Name,Score A,Score B,Total | D1,Al,50,60,110 | D1,Bo,70,66,136', 'Al 03-06 50 60; Bo 03-06 70 66'],
  ],
  footers: [
    ['Al 150 160 170\nBo 130 140 120\nBest 170', 'Al 150 160 170; Bo 130 140 120'],
    ['Al,150,160,170 | Bo,130,140,120 | Best,170', 'Al 150 160 170; Bo 130 140 120'],
    ...['Best,170', 'Low,,120', 'Ave,145'].map((footer) => [
      `Name,G1,G2,G3 | Al,150,160,170 | Bo,130,140,120 | ${footer}`,
      'Al 150 160 170; Bo 130 140 120',
    ]),
    ...['Best,133', 'Cy,170'].map((late) => [
      `Name,G1,G2,G3 | Al,150,160,170 | Bo,130,140,120 | ${late}`,
      `Al 150 160 170; Bo 130 140 120; ${late.replace(',', ' ')}`,
    ]),
    [
      'Date,Name,G1,G2,G3 | D1,Bob,150,160,170 | ,Ann,130,140,120 | ,Dee,110,120,130 | ,Top,150,160,170 | ,Bottom,110,120,120 | ,Mid,130,140,140',
      'Bob 03-06 150 160 170; Ann 03-06 130 140 120; Dee 03-06 110 120 130',
    ],
    [
      'Date,Name,G1,G2,G3 | D1,Bob,150,160,170 | D1,Ann,130,140,120 | D1,Dee,110,120,130 | D1,Best,150,160,170 | D1,Low,110,120,120 | D1,Ave,130,140,140',
      'Bob 03-06 150 160 170; Ann 03-06 130 140 120; Dee 03-06 110 120 130',
    ],
    [
      'Date,Name,G1,G2,G3 | D1,Bob,150,160,170 | D1,Ann,130,140,120 | D1,Ave,140,150,145',
      'Bob 03-06 150 160 170; Ann 03-06 130 140 120',
    ],
    [
      'Date,Name,G1,G2 | D1,Bob,150,160 | D1,Ann,130,170 | D1,Best,150,170',
      'Bob 03-06 150 160; Ann 03-06 130 170',
    ],
    ['Name,G1,G2 | Bob,150,160 | Best,150,160 | Low,150,160', 'Bob 150 160'],
    [
      'Name,G1,G2,G3 | Bob,150,160,170 | Ann,130,140,150 | Dee,140,150,160',
      'Bob 150 160 170; Ann 130 140 150; Dee 140 150 160',
    ],
    [
      'Name,Score | Bob,150 | Ann,130 | Dee,140 | Eve,140 | Hal,150',
      'Bob 150; Ann 130; Dee 140; Eve 140; Hal 150',
    ],
    ['Name,Score | Al,50 | Bo,60 | Cy,70 | Dad,180 | Mom,140', 'Al 50; Bo 60; Cy 70; Dad 180; Mom 140'],
    [
      'Name,G1,G2,G3 | Bob,150,160,170 | Ann,130,0,120 | Dee,110,120,130 | Low,110,0,120 | Ave,130,93,140',
      'Bob 150 160 170; Ann 130 120; Dee 110 120 130',
    ],
    [
      'Name,G1,G2 | Al,150,160 | Bo,130,141 | Cy,110,122 | MAX,150,160 | MIN,110,122 | MEDIAN,130,141 | AVG,130,141',
      'Al 150 160; Bo 130 141; Cy 110 122',
    ],
    [
      'Name,G1,G2 | Al,150,160 | Bo,130,171 | Cy,110,122 | Bester,150,171 | Mittel,130,151',
      'Al 150 160; Bo 130 171; Cy 110 122',
    ],
    [
      'Name,G1,G2 | Average,130,151 | Best,150,171 | Al,150,160 | Bo,130,171 | Cy,110,122',
      'Al 150 160; Bo 130 171; Cy 110 122',
    ],
    ['Date,Score | D1,150 | D2,160 | Season best,160 | To beat,200', '03-06 150; 03-13 160'],
    [
      'Date,Name,Score | D1,Al,150 | D1,Bo,130 | D1,Best,150 | D1,Ave,140 | D2,Al,151 | D2,Bo,131 | D2,Best,151 | D2,Ave,141',
      'Al 03-06 150; Bo 03-06 130; Al 03-13 151; Bo 03-13 131',
    ],
    ['Name,G1,G2 | Al,150,160 | Bo,130,171 | Winner,150,171', 'Al 150 160; Bo 130 171'],
    [
      'Name,G1,G2,G3 | Al,60,70,81 | Bo,50,45,62 | Cy,30,33,40 | Gutter Gang,140,148,183',
      'Al 60 70 81; Bo 50 45 62; Cy 30 33 40',
    ],
    ['Name,G1,G2,G3 | Al,60,70,81 | Bo,50,45,62 | Ihop,110,115,143', 'Al 60 70 81; Bo 50 45 62'],
    [
      'Name,G1,G2,G3 | Al,151,163,170 | Bo,130,142,187 | Cy,99,120,131 | Medel,127,142,163',
      'Al 151 163 170; Bo 130 142 187; Cy 99 120 131',
    ],
  ],
  'a tab a bowler': [
    [
      '[Al Ruiz] Week,Date,1,2,Total | 1,D1,150,160,310 | Average,,150,160, [Bo] Week,Date,1,2,Total | 1,D1,99,120,219 [Totals] Name,Pins | Al Ruiz,310 | Bo,219',
      'Al Ruiz 03-06 150 160; Bo 03-06 99 120',
    ],
    [
      `[al] Date,Score | D1,150 [Bo's games] Date,Score | D1,99 [Template] Date,Score`,
      'al 03-06 150; Bo 03-06 99',
    ],
    ['[Al] D1,150,160 | D2,151,161 [Bo] D1,99,120', 'Al 03-06 150 160; Al 03-13 151 161; Bo 03-06 99 120'],
  ],
  'bowlers across': [
    [
      'Date,Al,Bo,Cy,Sum,Average | D1,50,60,70,180,60 | D2,51,,71,122,61 | Total,101,60,141,302,',
      'Al 03-06 50; Bo 03-06 60; Cy 03-06 70; Al 03-13 51; Cy 03-13 71',
    ],
    ['Team total,Night,Al Ruiz,Bo Lee | 170,D1,80,90', 'Al Ruiz 03-06 80; Bo Lee 03-06 90'],
    [
      'Date,Lane,Al,Bo,Together | D1,5,80,90,170 | D2,7,81,95,176',
      'Al 03-06 80; Bo 03-06 90; Al 03-13 81; Bo 03-13 95',
    ],
    ['Date,Al,Bo,Score | D1,80,90,170 | D2,81,95,176', 'Al 03-06 80; Bo 03-06 90; Al 03-13 81; Bo 03-13 95'],
    ['Date,Al,Bo,Total | D1,80,90,200 | D2,81,95,206', 'Al 03-06 80; Bo 03-06 90; Al 03-13 81; Bo 03-13 95'],
    [
      'Date,Al,Bo,Total | D1,180,190,400 | D2,181,195,406',
      'Al 03-06 180; Bo 03-06 190; Al 03-13 181; Bo 03-13 195',
    ],
  ],
  'dates over series': [
    [
      ',,6 Mar 2026,,,13 Mar 2026,, | Team,Bowler,1st,2nd,Series,1st,2nd,Series | Owls,Al,50,60,110,70,45,115 | ,Total,50,60,110,70,45,115',
      'Al 03-06 50 60; Al 03-13 70 45',
    ],
    [
      'Name,D1,,,D2,,,Season | ,G1,G2,Avg,G1,G2,Avg,Avg | Al,150,160,155,170,140,155,155',
      'Al 03-06 150 160; Al 03-13 170 140',
    ],
    [
      ',D1,,,D2,, | Name,Hdcp,G1,G2,Hdcp,G1,G2 | Al,40,150,160,38,170,140',
      'Al 03-06 150 160; Al 03-13 170 140',
    ],
    [',D1,,,D2,, | Name,Total,G1,G2,Total,G1,G2 | Al,110,50,60,115,70,45', 'Al 03-06 50 60; Al 03-13 70 45'],
    [
      ',D1,,,D2,, | Name,A,B,Total,A,B,Total | Al,50,60,110,70,45,115 | Bo,51,66,117,72,48,120',
      'Al 03-06 50 60; Al 03-13 70 45; Bo 03-06 51 66; Bo 03-13 72 48',
    ],
    [',D1,, | Name,G1,G2,Total | Al,50,60,110', 'Al 03-06 50 60'],
  ],
  'series under Total': [
    ['Junior series | Name,Total | Al,188 | Bo,150', /summary|standings|series/],
    ['3 games each | Name,Total | Al,188 | Bo,150', /summary|standings|series/],
  ],
  'a score before the name': [
    ['154 Al Ruiz\n81 Bo', 'Al Ruiz 154; Bo 81'],
    ['33 0091449 Al Ruiz\n295 0214011 Bo Lee\n164 Average', 'Al Ruiz 33; Bo Lee 295'],
    ['512 Al\n288 Bo\n431 Cy', /series/],
  ],
  'a name and one ball at a time': [
    [`${'Al 10\t'.repeat(12)}${'Bo F\t'.repeat(20)}`, 'Al 300; Bo 0'],
    [`Friday\n${'Al Ruiz: X\nBo: 9\nBo: 0\n'.repeat(10)}${'Al Ruiz: X\n'.repeat(2)}`, 'Bo 90; Al Ruiz 300'],
    ['Al 10, '.repeat(25), 'Al 300 300'],
    [`Al 11\n${'Al 10\n'.repeat(24)}`, ''],
  ],
}

function cellOf(text) {
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return { value: new Date(text), format: 'd-mmm-yy' }
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : text || null
}

const workbookOf = (tabs) =>
  writeExcelFile(
    tabs.map(([sheet, text]) => ({
      sheet,
      data: text
        .trim()
        .split(' | ')
        .map((row) => row.split(',').map(cellOf)),
    })),
  ).toBuffer()

async function filesOf(written) {
  const text = written.replaceAll('D1', '2026-03-06').replaceAll('D2', '2026-03-13')
  if (/^\[\w/.test(text))
    return [await workbookOf([...text.matchAll(/\[(.*?)\] ([^[]*)/g)].map((tab) => tab.slice(1)))]
  if (!text.includes(' | ')) return [text]
  const texts = [',', ';', '\t'].map((separator) => text.replaceAll(' | ', '\n').replaceAll(',', separator))
  return [...texts, await workbookOf([['Sheet1', text]])]
}

describe.each(Object.entries(kinds))('%s', (kind, rows) => {
  test.each(rows)('%j', async (text, expected) => {
    for (const file of await filesOf(text)) {
      const reading = readAny(file, { format: kind.startsWith('five-pin') ? 'fivepin' : 'tenpin' })
      if (expected instanceof RegExp) await expect(reading).rejects.toThrow(expected)
      else expect(gamesIn(await reading)).toBe(expected)
    }
  })
})

test('a dated score between a lowest and a best is read, and pointed out', async () => {
  const reading = await readAny('Date,Name,Score,Min,Max\n2026-03-06,Al,152,120,201')
  expect(gamesIn(reading)).toBe('Al 03-06 152')
  expect(reading.notes).toEqual([expect.stringContaining('Check that it is not an average')])
})
