// npm run bench [-- WORD]: the engine beside the yardstick and SIM.JS, then the other workloads (those with WORD).
// What is compared takes turns in short rounds. A figure is from the best rounds, because noise only ever slows a run.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { compile } from '../../scripts/cmake.ts';
import { loadEngine } from '../../wasm/api/index.ts';
import type { Simulation } from '../../wasm/api/run.ts';
import { longModel, mm1, mmc, workloads } from './workloads.ts';

const ROUNDS = 40;
const SLICE = 200_000;
const ROUND_STEPS = 2_000_000;
const BLOCKS_PER_CUSTOMER = 7;

const word = process.argv[2] ?? '';
const engine = await loadEngine();
const path = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const entriesOf = (run: Simulation): number => run.results(0).blocks.reduce((sum, block) => sum + block.entries, 0);

function seconds(work: () => void): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

function advance(run: Simulation, steps: number): void {
  for (let done = 0; done < steps; done += SLICE) {
    const { error } = run.advance(SLICE);
    if (error) throw new Error(`${error.code} ${error.args}, line ${error.span.line}`);
  }
}

/** Gives block entries a second. */
type Measure = () => number;

/** For a model that has filled up. A round is long enough to take in the work that falls due once for all it holds. */
async function warmedUp(text: string, size = 1): Promise<Measure> {
  const run = await engine.simulate({ text }, { start: 1e15, quiet: true });
  advance(run, Math.max(4_000_000, 20 * size));
  const steps = Math.max(ROUND_STEPS, 20 * size);
  // A transaction that another lets into a block makes an entry, and takes no step.
  const before = entriesOf(run);
  advance(run, steps);
  const entries = entriesOf(run) - before;
  return () => entries / seconds(() => advance(run, steps));
}

/** Each one's rates. Taking turns gives all the same weather. */
function takeTurns(rounds: number, ...measures: Measure[]): number[][] {
  const turns = Array.from({ length: rounds }, () => measures.map((measure) => measure()));
  return measures.map((_, index) => turns.map((turn) => turn[index] ?? 0));
}

const best = (rates: number[] = []): number => Math.max(...rates);
const median = (rates: number[] = []): number => rates.toSorted((a, b) => a - b)[rates.length >> 1] ?? 0;

function yardstickRate(model: string): number {
  const customers = String(Math.round(ROUND_STEPS / BLOCKS_PER_CUSTOMER));
  const output = execFileSync('node', ['--no-liftoff', path('../../build/wasm/yardstick.cjs'), model, customers]);
  return Number.parseFloat(output.toString()) * BLOCKS_PER_CUSTOMER;
}

function simJsRate(model: string): number {
  const customers = 500_000;
  const time = (count: number): number =>
    Math.min(...[1, 2, 3].map(() => seconds(() => execFileSync('node', [path('simjs.cjs'), model, String(count)]))));
  return (customers * BLOCKS_PER_CUSTOMER) / (time(customers) - time(1));
}

const widths = [24, 12, 8, 13, 14, 12, 11];
const printRow = (...cells: string[]): void =>
  console.log(cells.map((cell, index) => (index ? cell.padStart(widths[index] ?? 0) : cell.padEnd(24))).join(''));
const millions = (rate: number): string => (rate / 1e6).toFixed(1);

function compareWithYardstick(name: string, measure: Measure, base: Measure): void {
  const [own, yardstick, ofBase] = takeTurns(2 * ROUNDS, measure, () => yardstickRate(name), base);
  const rate = best(own);
  const toBase = measure === base ? 1 : rate / best(ofBase);
  const toYardstick = [rate / best(yardstick), median(own) / median(yardstick)].map((ratio) => ratio.toFixed(2));
  printRow(
    name,
    millions(rate),
    toBase.toFixed(2),
    '',
    ...toYardstick,
    word ? '' : (rate / simJsRate(name)).toFixed(0),
  );
}

/** Milliseconds to parse, check and compile. */
async function translationTime(blocks: number): Promise<string> {
  const { create } = await engine.instantiate<{ create(model: object, options: object): void }>();
  const model = { text: longModel(blocks) };
  const times = Array.from({ length: 20 }, () => {
    const start = performance.now();
    create(model, {});
    return performance.now() - start;
  });
  return Math.min(...times).toFixed(2);
}

async function memoryAfter(text: string, steps: number): Promise<number> {
  const run = await engine.simulate({ text }, { start: 1e15, series: true });
  advance(run, steps);
  return run.checkpoint().length;
}

async function printFootprint(): Promise<void> {
  const waiting = ' GENERATE 1\n SEIZE Desk\n ADVANCE 1e12\n RELEASE Desk\n TERMINATE 1';
  const pending = ' GENERATE 1\n ADVANCE 1e9,1e8\n TERMINATE 1';
  const bytesEach = async (text: string, stepsEach: number): Promise<string> =>
    (((await memoryAfter(text, 2e6 * stepsEach)) - (await memoryAfter(text, 1e6 * stepsEach))) / 1e6).toFixed(0);
  const size = gzipSync(readFileSync(path('../../build/engine/gpss.wasm')), { level: 9 }).length;
  console.log(`
Translation: ${await translationTime(200)} ms for 200 blocks, ${await translationTime(10_000)} ms for 10,000
A transaction: ${await bytesEach(waiting, 1)} bytes in line, ${await bytesEach(pending, 2)} with its future event
Memory of mm1: ${await memoryAfter(mm1, 1e7)} bytes after 10 million entries, ${await memoryAfter(mm1, 3e8)} after 300 million
Engine: ${(size / 1000).toFixed(0)} KB gzipped`);
}

compile('wasm', ['yardstick']);
printRow('', 'M entries/s', 'to mm1', 'cost at 10x', 'to yardstick', 'of medians', 'to SIM.JS');
const base = await warmedUp(mm1);
compareWithYardstick('mm1', base, base);
compareWithYardstick('mmc', await warmedUp(mmc), base);
for (const { name, size, text } of workloads.filter((workload) => new RegExp(word).test(workload.name))) {
  const [usual, large] = [await warmedUp(text(size), size), await warmedUp(text(10 * size), 10 * size)];
  const [ofUsual, ofBase] = takeTurns(ROUNDS, usual, base).map(best) as [number, number];
  const [again, ofLarge] = takeTurns(ROUNDS / 2, usual, large).map(best) as [number, number];
  printRow(name, millions(ofUsual), (ofUsual / ofBase).toFixed(2), (again / ofLarge).toFixed(2));
}
if (!word) await printFootprint();
