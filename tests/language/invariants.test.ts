// What must hold in any model. GPSS_RUNS and GPSS_SEED give a longer or another search.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadEngine } from '../../wasm/api/engine.ts';
import { runToEnd } from '../../wasm/api/simulation.ts';
import { plainModels, randomModels } from './random-models.ts';

const engine = await loadEngine();
const settings = { seed: Number(process.env.GPSS_SEED ?? 1961), numRuns: Number(process.env.GPSS_RUNS ?? 100) };

function property(name, arbitraries, check) {
  test(name, () => fc.assert(fc.asyncProperty(...arbitraries, check), settings), settings.numRuns * 2000);
}

function finish(simulation) {
  while (['running', 'paused'].includes(simulation.advance(1e6).state));
  expect(simulation.status().error).toBeUndefined();
  return simulation;
}

const run = async (model, options) => finish(await engine.simulate(model, options));
const outcome = (simulation) => ({ steps: simulation.status().steps, results: simulation.results() });
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

async function recorded(model, options) {
  const simulation = await engine.simulate(model, options);
  simulation.record({ keep: 1e6 });
  return finish(simulation);
}

property('transactions are conserved', [randomModels()], async (model) => {
  const simulation = await recorded(model);
  const { blocks, currentEvents, futureEvents } = simulation.results();
  const lines = model.text.split('\n');
  const entriesTo = (verb, weight = () => 1) =>
    sum(blocks.filter((block) => block.verb === verb).map((block) => block.entries * weight(block)));
  // Under the IBM scan a SPLIT's entries include the copies.
  const countsCopies = ['classic', 'h'].includes(model.dialect);
  const copies = entriesTo('SPLIT', ({ line }) => {
    const each = Number(/SPLIT (\d)/.exec(lines[line - 1])[1]);
    return countsCopies ? each / (each + 1) : each;
  });
  // Whoever entered an ASSEMBLE, and has neither stayed nor left, was merged.
  const moves = simulation.moves();
  const leaving = ({ location }) => moves.filter(({ from }) => from === location).length;
  const merged = sum(
    blocks.filter(({ verb }) => verb === 'ASSEMBLE').map((block) => block.entries - block.current - leaving(block)),
  );
  const inside = sum(blocks.map(({ current }) => current));
  const unborn = [...currentEvents, ...futureEvents].filter(({ current }) => current === 0).length;

  expect(entriesTo('GENERATE') + copies - entriesTo('TERMINATE') - merged).toBeCloseTo(inside, 6);
  expect(simulation.status().liveTransactions).toBe(inside + unborn);
});

property("Little's law holds for every queue, by the transactions' own waits", [randomModels()], async (model) => {
  // SELECT's choice of queue cannot be told from the moves.
  const text = model.text.replace(/(QUEUE|DEPART) P5/g, '$1 4');
  const simulation = await recorded({ ...model, text });
  const { blocks, queues, endTime } = simulation.results();
  const lines = text.split('\n');
  const totals = {};
  for (const { to, clock } of simulation.moves()) {
    const [, verb, queue, units = 1] = /^(QUEUE|DEPART) (\d)(?:,(\d))?/.exec(lines[blocks[to - 1].line - 1]) ?? [];
    if (!verb) continue;
    totals[queue] ??= { entries: 0, waited: 0 };
    totals[queue].entries += verb === 'QUEUE' ? Number(units) : 0;
    totals[queue].waited += (verb === 'QUEUE' ? 1 : -1) * units * (endTime - clock);
  }
  for (const { number, entries, meanContent, meanTime } of queues) {
    const total = totals[number] ?? { entries: 0, waited: 0 };
    expect(entries).toBe(total.entries);
    expect(meanContent * endTime).toBeCloseTo(total.waited, 6);
    expect(meanTime * entries).toBeCloseTo(total.waited, 6);
  }
});

// One that another transaction sends somewhere is counted on the sender's arrow.
const unaidedModels = randomModels().filter(({ text }) => !/DISPLACE|UNLINK|,PR,/.test(text));

property('the flows along the arrows are the moves that were made', [unaidedModels], async (model) => {
  const simulation = await recorded(model);
  const counts = {};
  for (const { from, to } of simulation.moves()) {
    if (from !== 0) counts[`${from} to ${to}`] = (counts[`${from} to ${to}`] ?? 0) + 1;
  }
  const flows = Object.fromEntries(simulation.flows().map(({ from, to, count }) => [`${from} to ${to}`, count]));
  const { blocks } = simulation.results();
  for (const arrow of Object.keys({ ...counts, ...flows })) {
    // A jump counts once it is chosen, when the transaction is still in the block that it is leaving.
    const underWay = (flows[arrow] ?? 0) - (counts[arrow] ?? 0);
    expect(underWay, arrow).toBeGreaterThanOrEqual(0);
    expect(underWay, arrow).toBeLessThanOrEqual(blocks[Number.parseInt(arrow, 10) - 1].current);
  }
});

property('nobody waits for what is free', [randomModels('world', 'pc')], async (model) => {
  const { facilities, storages } = (await run(model)).results();
  for (const { owner, available, delayed, pending, interrupted, utilisation } of facilities) {
    if (owner === 0 && available) expect(delayed + pending + interrupted).toBe(0);
    expect(utilisation).toBeLessThanOrEqual(1 + 1e-12);
  }
  for (const { free, capacity, available, delayed, max } of storages) {
    if (free === capacity && available) expect(delayed).toBe(0);
    expect(max).toBeLessThanOrEqual(capacity);
  }
});

const slices = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 5 });

property('slicing a run changes nothing', [randomModels(), slices], async (model, sizes) => {
  const sliced = await engine.simulate(model);
  for (let turn = 0; sliced.advance(sizes[turn % sizes.length]).state === 'running'; turn++);
  expect(outcome(sliced)).toEqual(outcome(await run(model)));
});

property('watching changes nothing', [randomModels(), fc.integer({ min: 1, max: 400 })], async (model, moment) => {
  const watched = await engine.simulate(model, { series: true, plots: ['Q1+X1', 'W3', 'FR9', 'M1', 'X7'] });
  watched.advance(moment);
  watched.record({ keep: 10 });
  expect(watched.setBreakpoints({ blocks: [4], time: 50, condition: 'Q1+Q8=2' })).toEqual([]);
  for (let pause = 0; pause < 15 && watched.advance(moment).state !== 'idle'; pause++) {
    for (const expression of ['W4', 'QA2', 'F9', 'P9', 'RN1', 'FN$SHAPE', 'TB$STAY']) watched.evaluate(expression);
    watched.results();
    watched.timeSeries();
    watched.transaction(watched.status().transaction);
    watched.occupants('facility', 1);
  }
  watched.setBreakpoints({});
  expect(outcome(finish(watched))).toEqual(outcome(await run(model)));
});

// A watched run takes every block the careful way.
property('sprinting changes nothing', [plainModels, fc.boolean()], async (model, series) => {
  const [quick, careful] = [await run(model, { series }), await recorded(model, { series })];
  expect(outcome(quick)).toEqual(outcome(careful));
  expect(quick.timeSeries()).toEqual(careful.timeSeries());
  expect(quick.flows()).toEqual(careful.flows());
});

property('a restored checkpoint runs the same again', [randomModels(), fc.nat(500)], async (model, moment) => {
  const simulation = await engine.simulate(model);
  simulation.advance(moment);
  const checkpoint = simulation.checkpoint();
  const first = outcome(finish(simulation));
  simulation.restore(checkpoint);
  expect(outcome(finish(simulation))).toEqual(first);
});

property('CLEAR and the same seed give the same run again', [randomModels('world', 'pc')], async (model) => {
  const again = await run({ ...model, text: `${model.text}\nCLEAR\nRMULT 1\nINITIAL X2,2\nSTART 100` });
  expect(again.report()).toBe((await run(model)).report());
});

// The engine tries only the first of those who wait on identical terms. A term that mentions XN1 is nobody else's.
property('waiting in crowds is invisible', [randomModels('world', 'h')], async (model) => {
  const zero = model.dialect === 'h' ? '0*XN1' : '0#XN1';
  const text = model.text.replace(/,(\w+) ;wait/g, `,($1+${zero})`).replace(/^GATE (\w+) 1$/gm, `GATE $1 (1+${zero})`);
  const [alone, together] = [await recorded({ ...model, text }), await recorded(model)];
  expect(together.moves()).toEqual(alone.moves());
  expect(together.report()).toBe(alone.report());
});

property('time series keep the peaks and the means', [randomModels()], async (model) => {
  const simulation = await run(model, { series: true });
  const { width, endTime, series } = simulation.timeSeries();
  const { queues, storages, userChains } = simulation.results();
  for (const [kind, rows] of Object.entries({ queue: queues, storage: storages, userChain: userChains })) {
    for (const row of rows) {
      const { mean, max } = series.find((each) => each.kind === kind && each.name === row.name);
      expect(Math.max(...max)).toBe(row.max);
      const area = sum(mean.map((value, index) => value * Math.min(width, endTime - index * width)));
      expect(area / endTime).toBeCloseTo(row.meanContent, 3);
    }
  }
});

test('a long run has a bounded series, with an instant’s peak still in it', async () => {
  const text = `
    GENERATE  1
    QUEUE     Line,(1+999#(AC1=123457))
    DEPART    Line,Q$Line
    TERMINATE 1
    START     1000000`;
  const simulation = await engine.simulate({ text }, { series: true });
  expect([...runToEnd(simulation)]).toHaveLength(1);
  const { width, series } = simulation.timeSeries();
  expect(series[0].max.length).toBeLessThanOrEqual(512);
  expect(series[0].max.indexOf(1000)).toBe(Math.floor(123457 / width));
});
