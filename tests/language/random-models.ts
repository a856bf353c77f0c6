// Random models in every dialect, from every family of blocks. They are built from parts that give back what they take,
// so they run without errors. A timer ends the run, and its ticks let those who wait move on.
import fc from 'fast-check';

const upTo = (max) => fc.integer({ min: 1, max });
const relation = fc.constantFrom('E', 'NE', 'G', 'GE', 'L', 'LE');

/** Each part is a function of three small numbers and a relation. A label that starts with % is made unique. */
const parts = [
  (a, b) => `ADVANCE ${a + b},${b}`,
  (a) => `ADVANCE ${a}`,
  (a) => `ADVANCE ${a},FN$SHAPE`,
  (a, b) => `PRIORITY ${a - 1}${b === 1 ? ',BU' : ''}`,
  () => 'BUFFER',
  (a, b, c) => `QUEUE ${a},${c}|SEIZE ${a}|DEPART ${a},${c}|ADVANCE ${b},1|RELEASE ${a}`,
  (a, b, c) => `PRIORITY ${b}|PREEMPT ${a}${c === 1 ? '' : ',PR'}|ADVANCE ${b}|RETURN ${a}`,
  (a, b) => `SEIZE 4|ADVANCE ${a + b}|RELEASE 4|PREEMPT 5,,,3|ADVANCE 1|RETURN 5`,
  (a, b) => `PRIORITY ${a}|PREEMPT 6%,PR,%OUT,3,RE|ADVANCE ${b + 2},2|RETURN 6%|%OUT MARK 3`,
  (a, b) => `PRIORITY ${a}|PREEMPT 7%,PR,%END|ADVANCE ${b}|RETURN 7%|TRANSFER ,%OUT|%END TERMINATE|%OUT MARK`,
  (a, b, c) => `QUEUE ${a}|ENTER POOL,${c}|DEPART ${a}|ADVANCE ${b},1|LEAVE POOL,${c}`,
  (a, b, c) => `FUNAVAIL ${a}${['', ',CO', ',CO,,,CO,,CO'][c - 1]}|ADVANCE ${b}|FAVAIL ${a}`,
  (a) => `SUNAVAIL POOL|ADVANCE ${a}|SAVAIL POOL`,
  (a, b, _, o) => `QUEUE ${a}|TEST ${o} X1,${b} ;wait|DEPART ${a}`,
  (a, b) => `TEST L Q${a},${b} ;wait|QUEUE ${a}|ADVANCE ${b}|DEPART ${a}`,
  (a, b) => `TEST L W$%IN,${a} ;wait|%IN ADVANCE ${b}`,
  (a) => `TEST G X2,0 ;wait|SAVEVALUE 2-,1|ADVANCE ${a}|SAVEVALUE 2+,1`,
  (a) => `ASSIGN 2,${a}|TEST GE X1,P2 ;wait`,
  (a, b) => `TEST E BV$READY,1 ;wait|SAVEVALUE ${a + 2}+,${b}`,
  (a, b, _, o) => `TEST ${o} Q${a},${b},%OUT|ADVANCE 1|%OUT TABULATE STAY`,
  (a, b) => `GATE ${['LS', 'LR', 'NU'][a - 1]} 1|ADVANCE ${b}`,
  (a) => `GATE ${['SNF', 'SNE', 'SV'][a - 1]} POOL,%OUT|LOGIC I 1|%OUT MARK`,
  (a, b) =>
    `TRANSFER BOTH,%ONE,%TWO|%ONE SEIZE ${a}|ADVANCE ${b}|RELEASE ${a}|TRANSFER ,%OUT|` +
    `%TWO ENTER POOL,${b}|ADVANCE ${a}|LEAVE POOL,${b}|%OUT ADVANCE 0`,
  (a) => `TRANSFER .${a * 3},,%OUT|ADVANCE ${a}|%OUT TRANSFER SIM,%END,%END|%END ADVANCE 0`,
  (a) => `ASSIGN 4,${a}|%LAP ADVANCE 1|LOOP 4,%LAP`,
  (a) => `SELECT MIN 5,1,3,,Q|QUEUE P5|ADVANCE ${a}|DEPART P5|COUNT U 5,1,3`,
  (a, b) => `SPLIT ${a}|ADVANCE ${b + 1},${b}|ASSEMBLE ${a + 1}`,
  (a, b) => `SPLIT ${a}|ADVANCE ${b},1|GATHER ${a + 1}|ASSEMBLE ${a + 1}`,
  (a, b) =>
    `SPLIT 1,%KID|ADVANCE ${a}|%ONE MATCH %TWO|TRANSFER ,%OUT|%KID ADVANCE ${b}|%TWO MATCH %ONE|TERMINATE|%OUT MARK`,
  (a, b) => `LINK 1%,${['FIFO', 'LIFO', 'P1'][a - 1]},%USE|%USE ADVANCE ${b}|UNLINK 1%,%USE,1`,
  (a, b, _, o) => `JOIN 1|ADVANCE ${a}|ALTER ${o} 1,${b},1,${a},1,${b}|SCAN MAX 1,1,,1,5|REMOVE 1`,
  (a) => `JOIN 2%|ADVANCE ${a + 4}|%OUT REMOVE 2%|SCAN 2%,,,6,5,%END|DISPLACE P5,%OUT|%END ADVANCE 0`,
  (a, b) => `%ADD MSAVEVALUE GRID+,${a},${b},1|EXECUTE %ADD|INDEX 1,0`,
];

/** Mostly the blocks that the engine has a quicker way through, with now and then something that bars that way. */
const time = (a, b, c) => [`${a}`, `${a + 1},${b / 2}`, `(Exponential(${b},0,${a}))`][c - 1];
const plainParts = [
  (a, b, c) => `ADVANCE ${time(a, b, c)}`,
  (a, b, c) => `ADVANCE ${time(a * 60, b, c)}`,
  (a, b, c) => `QUEUE ${a}|SEIZE ${a}|DEPART ${a}|ADVANCE ${time(b, a, c)}|RELEASE ${a}`,
  (a, b, c) => `SEIZE 4|SEIZE 5|ADVANCE ${time(b, a, c)}|RELEASE 4|RELEASE 5`,
  (a, b, c) => `QUEUE ${a}|ENTER POOL|DEPART ${a}|ADVANCE ${time(b * 3, a, c)}|LEAVE POOL`,
  (a, b, c) => `QUEUE ${a},${c}|QUEUE ${b}|QUEUE ${c}|ADVANCE ${b},1|DEPART ${a},${c}|DEPART ${c}|DEPART ${b}`,
  (a) => `TRANSFER ,%OUT|ADVANCE 9|%OUT SPLIT ${a - 1}`,
  (a) => `TEST G AC1,100,%OUT|ENTER POOL,${a}|ADVANCE 1|LEAVE POOL,${a}|%OUT ADVANCE 1`,
  (a) => `TEST G AC1,120,%OUT|PRIORITY ${a}|PREEMPT ${a},PR|ADVANCE 1|RETURN ${a}|%OUT ADVANCE 1`,
];

function segmentsOf(choices) {
  const part = fc.tuple(fc.constantFrom(...choices), upTo(3), upTo(3), upTo(3), relation);
  const segment = fc.record({
    gap: fc.integer({ min: 2, max: 9 }),
    isRegular: fc.boolean(),
    priority: fc.nat(2),
    body: fc.array(part, { minLength: 1, maxLength: 5 }),
  });
  return fc.array(segment, { minLength: 1, maxLength: 4 });
}

function expander() {
  let serial = 0;
  return ([part, ...numbers]) => {
    const suffix = ++serial;
    return part(...numbers).replace(/%([A-Z]*)/g, `$1${suffix}`);
  };
}

function write({ dialect, segments }) {
  const expand = expander();
  const statements = [
    'POOL STORAGE 3|STAY TABLE M1,0,5,9|GRID MATRIX ,3,3|SHAPE FUNCTION RN1,C3|0,0/.5,1/1,3|INITIAL X2,2',
    "READY BVARIABLE X1'GE'R$POOL",
    ...segments.flatMap(({ gap, isRegular, priority, body }) => [
      `GENERATE ${gap},${isRegular ? '' : 2},,,${priority}|ASSIGN 1,FN$SHAPE|ASSIGN 6,XN1`,
      ...body.map(expand),
      'TERMINATE',
    ]),
    'GENERATE 2|SAVEVALUE 1,V$TICK|LOGIC I 1|TERMINATE 1|TICK VARIABLE XN1@5|START 100',
  ];
  return { dialect, text: statements.join('|').replaceAll('|', '\n') };
}

/** A TEST that can refuse ends in `;wait`. */
export function randomModels(...dialects) {
  const dialect = fc.constantFrom(...(dialects.length > 0 ? dialects : ['world', 'pc', 'classic', 'h']));
  return fc.record({ dialect, segments: segmentsOf(parts) }).map(write);
}

export const plainModels = segmentsOf(plainParts).map((segments) => {
  const expand = expander();
  const statements = segments.flatMap(({ gap, isRegular, priority, body }) => [
    `GENERATE ${time(gap, 1, isRegular ? 2 : 3)}`,
    ...(priority === 2 ? ['PRIORITY 1'] : []),
    ...body.map(expand),
    'TERMINATE',
  ]);
  return {
    text: ['POOL STORAGE 3', ...statements, 'GENERATE 400|TERMINATE 1|START 2'].join('|').replaceAll('|', '\n'),
  };
});
