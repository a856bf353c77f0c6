// Random expressions against JavaScript's arithmetic: as a value, and as the condition of an IF and of a WHILE.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadEngine } from '../../wasm/api/engine.ts';
import { runToEnd } from '../../wasm/api/simulation.ts';

const engine = await loadEngine();

const operators = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '#': (a, b) => a * b,
  '/': (a, b) => a / b,
  '\\': (a, b) => Math.trunc(a / b),
  '@': (a, b) => Math.trunc(a) % Math.trunc(b),
  '<': (a, b) => Number(a < b),
  '<=': (a, b) => Number(a <= b),
  '>': (a, b) => Number(a > b),
  '>=': (a, b) => Number(a >= b),
  '=': (a, b) => Number(a === b),
  '/=': (a, b) => Number(a !== b),
  '&': (a, b) => Number(a !== 0 && b !== 0),
  '|': (a, b) => Number(a !== 0 || b !== 0),
};

const leaves = {
  0: 0,
  2: 2,
  7.5: 7.5,
  5000000000: 5e9,
  Global: -3,
  Local: 2,
  P1: 11,
  X$Saved: -0.25,
  AC1: 4,
  'Grid[1,Local]': 6,
  V$Twice: 22,
  'Same(P1)': 11,
  '"8"': 8,
};

const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(...Object.entries(leaves)).map(([text, value]) => ({ text, value })),
    tie('operation'),
    tie('operation'),
  ),
  operation: fc
    .tuple(tie('expression'), fc.constantFrom(...Object.keys(operators)), tie('expression'))
    .map(([a, sign, b]) => ({ text: `(${a.text} ${sign} ${b.text})`, value: operators[sign](a.value, b.value) }))
    .filter(({ value }) => Number.isFinite(value)),
}));

// The second transaction finds every entity already looked up, and so goes the quick way.
const model = (text) => `
Grid    MATRIX     ,2,2
        INITIAL    MX$Grid(1,2),6
        INITIAL    X$Saved,-0.25
Global  EQU        -3
Twice   VARIABLE   P1#2
PROCEDURE Same(Given) BEGIN RETURN Given; END;
PROCEDURE Trial(Local) BEGIN
  Found = ${text} + 0;
  IF (${text}) THEN Chosen = 1; ELSE Chosen = 0;
  Rounds = 0;
  WHILE (${text}) DO BEGIN
    Rounds = Rounds + 1;
    IF (Rounds = 2) THEN RETURN 0;
  END;
END;
        GENERATE   ,,4,2
        ASSIGN     1,11
        PLUS       (Trial(2))
        TERMINATE  1
        START      1
        START      1`;

test('expressions have the values that arithmetic gives', async () => {
  const check = async ({ text, value }) => {
    const simulation = await engine.simulate({ text: model(text) });
    const outputs = [...runToEnd(simulation)];
    expect(outputs.map(({ kind }) => kind)).toEqual(['report', 'report']);
    for (const { results } of outputs) {
      const names = Object.fromEntries(results.names.map((row) => [row.name, row.value]));
      const isTrue = Number(value !== 0);
      expect(names).toMatchObject({ FOUND: value + 0, CHOSEN: isTrue, ROUNDS: 2 * isTrue });
    }
  };
  await fc.assert(fc.asyncProperty(expression, check), { seed: 1961, numRuns: 400 });
}, 60_000);
