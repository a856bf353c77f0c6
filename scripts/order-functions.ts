// order-functions.ts MODULE WASM-OPT [OPTION]...
// Puts a module's functions next to those that they resemble. Gzip finds repeats only within 32 KB, and codes the
// nearer ones more cheaply.
import { readFileSync, writeFileSync } from 'node:fs';
import { run } from './programs.ts';
import { functionBodies, withFunctionNames } from './wasm-binary.ts';

/** Over this many bytes, the worth of a repeat falls by a factor of e. */
const REACH = 16_000;

interface Candidate {
  size: number;
  /** Each distinct run of four bytes. */
  fragments: Set<number>;
  /** How much of it has come up lately. */
  familiarity: number;
}

function candidate(body: Buffer): Candidate {
  const fragments = new Set(Array.from({ length: body.length - 3 }, (_, at) => body.readInt32LE(at)));
  return { size: body.length, fragments, familiarity: 0 };
}

function holdersOfFragments(candidates: Candidate[]): Map<number, Candidate[]> {
  const holders = new Map<number, Candidate[]>();
  for (const each of candidates) {
    for (const fragment of each.fragments) holders.get(fragment)?.push(each) ?? holders.set(fragment, [each]);
  }
  return holders;
}

/** Greedily: the next is always the one with the largest familiar share, leaning a little towards long ones. */
function* bySimilarity(candidates: Candidate[]): Generator<Candidate> {
  const holders = holdersOfFragments(candidates);
  const lastSeen = new Map<number, number>();
  const share = ({ familiarity, fragments }: Candidate): number => familiarity / (fragments.size + 1) ** 0.8;
  for (let left = candidates, position = 0; left.length > 0; ) {
    const next = left.reduce((best, each) => (share(each) > share(best) ? each : best));
    yield next;
    left = left.filter((each) => each !== next);
    position += next.size;
    for (const each of left) each.familiarity *= Math.exp(-next.size / REACH);
    for (const fragment of next.fragments) {
      const forgotten = 1 - Math.exp(((lastSeen.get(fragment) ?? -Infinity) - position) / REACH);
      lastSeen.set(fragment, position);
      // A common fragment will be within reach wherever a function goes, so rare ones count for more.
      const sharers = holders.get(fragment) ?? [];
      for (const each of sharers) each.familiarity += forgotten / Math.sqrt(sharers.length);
    }
  }
}

const [path = '', wasmOpt = '', ...options] = process.argv.slice(2);
const module = readFileSync(path);
const candidates = functionBodies(module).map(candidate);

// Binaryen takes no list of places, but it can sort by name. It then drops the names.
const order = [...bySimilarity(candidates)];
const names = candidates.map((each) => String(order.indexOf(each)).padStart(6, '0'));
writeFileSync(path, withFunctionNames(module, names));
run(wasmOpt, path, '-o', path, '--reorder-functions-by-name', ...options);
