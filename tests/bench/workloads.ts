// Models that stress one part of the engine each. `size` is how much is pending, waiting or written at once.
import { readFileSync } from 'node:fs';

export interface Workload {
  name: string;
  size: number;
  text(size: number): string;
}

const file = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8');
const repeat = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index + 1)).join('\n');

export const mm1 = file('mm1.gps');
export const mmc = file('mmc.gps');

const exponential = `Expo FUNCTION RN1,C12
0,0/.2,.22/.4,.51/.5,.69/.6,.92/.7,1.2/.8,1.61/.9,2.3/.95,3/.99,4.6/.999,6.9/1,9`;

/** `size` customers go round and round through `body`, which serves few at a time, so the rest wait. */
const closed = (size: number, body: string): string => `
 GENERATE ,,,${size}
Again ADVANCE 2,1
${body}
 SPLIT 1,Again
 TERMINATE 1`;

const textbook = (size: number): string => `${exponential}
Class FUNCTION RN1,D3
.3,1/.8,2/1,3
Mean FUNCTION P1,L3
1,70/2,80/3,90
Tills STORAGE ${size}
Stay TABLE M1,100,100,20
 GENERATE ${120 / size},FN$Expo
 ASSIGN 1,FN$Class
Again QUEUE Line
 ENTER Tills
 DEPART Line
 ADVANCE FN$Mean,FN$Expo
 LEAVE Tills
 TRANSFER .1,,Again
 TABULATE Stay
 TERMINATE 1`;

const blockedLine = (dialect: string) => (size: number) =>
  `* dialect: ${dialect}
 GENERATE ,,,${size}
BACK ADVANCE 20,10
 QUEUE LINE
 SEIZE DESK
 DEPART LINE
 ADVANCE 50,20
 RELEASE DESK
 TRANSFER .5,,BACK
 SPLIT 1,BACK
 TERMINATE 1`;

export const longModel = (blocks: number): string => `
 GENERATE 10,5
${repeat(blocks / 5, (n) => ` QUEUE Line_${n}\n SEIZE Desk_${n}\n DEPART Line_${n}\n ADVANCE 6,3\n RELEASE Desk_${n}`)}
 TERMINATE 1`;

export const workloads: Workload[] = [
  { name: 'textbook style', size: 3, text: textbook },
  {
    name: 'tellers by SELECT',
    size: 1,
    // `size` banks of four tellers each.
    text: (size) => `${exponential}
Stay TABLE MP2,0,100,20
 GENERATE ${40 / size},FN$Expo
 MARK 2
 ASSIGN 3,(RN2@${size}#4+1)
 SELECT MIN 1,P3,(P3+3),,Q
 QUEUE P1
 SEIZE P1
 DEPART P1
 ADVANCE 120,FN$Expo
 RELEASE P1
 TABULATE Stay
 TERMINATE 1`,
  },
  {
    name: 'pending events',
    size: 100_000,
    text: (size) => ` GENERATE (Exponential(1,0,1))\n ADVANCE (Exponential(2,0,${size}))\n TERMINATE 1`,
  },
  {
    name: 'ties at whole times',
    size: 1000,
    text: (size) => ` GENERATE 1\n SPLIT ${size}\n ADVANCE (DUniform(1,1,5))\n SAVEVALUE Done+,1\n TERMINATE 1`,
  },
  {
    name: 'line with priorities',
    size: 1000,
    // Priorities fall with time, so that nobody starves and a newcomer lands anywhere in the line.
    text: (size) =>
      closed(
        size,
        ` PRIORITY (RN1#${size / 1000}-N$Again)\n QUEUE Line\n SEIZE Desk\n DEPART Line\n ADVANCE 5,2\n RELEASE Desk`,
      ),
  },
  {
    name: 'preemption',
    size: 10,
    text: (size) => `
 GENERATE (Exponential(1,0,10))
 PRIORITY (DUniform(2,1,${size}))
 QUEUE System
 PREEMPT Processor,PR
 ADVANCE (Exponential(3,0,8))
 RETURN Processor
 DEPART System
 TERMINATE 1`,
  },
  {
    name: 'waiting at a TEST',
    size: 2000,
    text: (size) => closed(size, ' TEST L X$Inside,3\n SAVEVALUE Inside+,1\n ADVANCE 5,2\n SAVEVALUE Inside-,1'),
  },
  {
    name: 'waiting at a GATE',
    size: 2000,
    text: (size) => closed(size, ' GATE NU Desk\n SEIZE Desk\n ADVANCE 5,2\n RELEASE Desk'),
  },
  {
    name: 'waiting at a storage',
    size: 2000,
    text: (size) =>
      `Pool STORAGE 10${closed(size, ' ASSIGN 1,(RN1@4+1)\n ENTER Pool,P1\n ADVANCE 5,2\n LEAVE Pool,P1')}`,
  },
  {
    name: 'ordered user chain',
    size: 1000,
    text: (size) =>
      closed(
        size,
        ` ASSIGN Due,(AC1+Uniform(1,0,${5 * size}))\n LINK Jobs,P$Due,Serve\nServe SEIZE Desk\n ADVANCE 5,2\n RELEASE Desk\n UNLINK Jobs,Serve,1`,
      ),
  },
  {
    name: 'SPLIT and ASSEMBLE',
    size: 100,
    text: (size) => ` GENERATE 1\n SPLIT 3\n ADVANCE (Exponential(1,0,${size}))\n ASSEMBLE 4\n TERMINATE 1`,
  },
  {
    name: 'groups',
    size: 100,
    text: (size) => `
 GENERATE (Exponential(1,0,1))
 ASSIGN 1,(RN2@4)
 JOIN Inside
 JOIN Numbers,XN1
 ADVANCE (Exponential(1,0,${size}))
 SCAN E Inside,1,P1,PR,2
 EXAMINE Inside,,Out
 REMOVE Numbers,,XN1
 REMOVE Inside
Out TERMINATE 1`,
  },
  {
    name: 'PLUS loop on a matrix',
    size: 100,
    text: (size) => `
Grid MATRIX ,${size},4
PROCEDURE Bump(Row) BEGIN
  TEMPORARY Column, Sum;
  Sum = 0; Column = 1;
  WHILE (Column <= 4) DO BEGIN
    Grid[Row,Column] = Grid[Row,Column] + 1;
    Sum = Sum + Grid[Row,Column];
    Column = Column + 1;
  END;
  RETURN Sum;
END;
 GENERATE 5,2
 ASSIGN 1,(XN1@${size}+1)
 SAVEVALUE Total,(Bump(P1))
 ADVANCE 3,1
 MSAVEVALUE Grid-,P1,1,1
 TERMINATE 1`,
  },
  { name: 'many blocks', size: 10_000, text: longModel },
  { name: 'pc: textbook style', size: 1, text: (size) => `; dialect: pc\n${textbook(size)}` },
  { name: 'classic: blocked line', size: 1000, text: blockedLine('classic') },
  { name: 'h: blocked line', size: 1000, text: blockedLine('h') },
];
