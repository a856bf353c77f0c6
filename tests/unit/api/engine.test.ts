import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { loadEngine, ModelError, runModel } from '../../../wasm/index.ts';
import { desk } from '../cli/support.ts';

const code = readFileSync('build/engine/gpss.wasm');
const engine = await loadEngine();

async function endTime(source) {
  const simulation = await (await loadEngine(source)).simulate({ text: desk }, { start: 10 });
  return simulation.advance(Infinity).clock;
}

test('is at most 250 KB gzipped', () => {
  expect(gzipSync(code, { level: 9 }).length).toBeLessThanOrEqual(250_000);
});

test('loads from bytes and from a compiled module', async () => {
  expect([await endTime(code), await endTime(engine.module)]).toEqual([104, 104]);
});

test('loads from a server that sends the wrong type, and says when the file is missing', async () => {
  const server = createServer(({ url }, response) => {
    response.writeHead(url === '/gpss.wasm' ? 200 : 404, { 'content-type': 'text/plain' }).end(code);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  expect(await endTime(`${origin}/gpss.wasm`)).toBe(104);
  await expect(loadEngine(`${origin}/other.wasm`)).rejects.toThrow('404');
});

test('simulations do not touch each other', async () => {
  const [first, second] = await Promise.all([1, 2].map((start) => engine.simulate({ text: desk }, { start })));
  expect([second.advance(1000).clock, first.advance(1000).clock]).toEqual([24, 14]);
});

test('checkpoints restore in any order, however the memory has grown since', async () => {
  const simulation = await engine.simulate({ text: 'GENERATE 1,1\nQUEUE Line\nADVANCE 1e6,9\nTERMINATE 1\nSTART 1' });
  const moments = [10, 1000, 300_000].map((steps) => {
    simulation.advance(steps);
    const checkpoint = simulation.checkpoint();
    simulation.advance(100);
    return { checkpoint, later: simulation.results(20) };
  });
  expect(moments[0].checkpoint.length).toBeLessThan(1e6);
  for (const { checkpoint, later } of [moments[0], moments[2], moments[1]]) {
    simulation.restore(checkpoint);
    simulation.advance(100);
    expect(simulation.results(20)).toEqual(later);
  }
});

test('values and file names cross the boundary unchanged', async () => {
  const blocks = 'OPEN ("__proto__")\nWRITE "año 😀"\nCLOSE Code\nSAVEVALUE 1,"очередь"\nSAVEVALUE 2,(2^53)';
  const { results, files } = await runModel(`GENERATE ,,,1\n${blocks}\nTERMINATE 1\nSTART 1`);
  expect(results.savevalues.map(({ value }) => value)).toEqual(['очередь', 2 ** 53]);
  expect(Object.entries(files)).toEqual([['__proto__', 'año 😀\n']]);
});

test.each([
  ['GENERATE 1\nTERMIANTE 1', /^2:1: .*TERMINATE/],
  ['GENERATE 1\nADVANCE (0-AC1)\nTERMINATE 1\nSTART 1', /^2:/],
])('runModel throws for %j', async (text, message) => {
  const error = await runModel(text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ModelError);
  expect(error.message).toMatch(message);
  expect(error.diagnostics).toHaveLength(1);
});
