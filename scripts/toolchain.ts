// Gets the C++ tools, into the user's cache folder unless they are there already.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, cache, fail, find, output } from './programs.ts';

const EMSCRIPTEN = '4.0.9';
const CMAKE = '3.24';
const CLANG = '21.1.8';

/** Fills a folder of the cache once. One that an interrupted run left half full is made again. */
function cached(name: string, fill: (folder: string) => boolean): string | undefined {
  const folder = join(cache, name);
  const stamp = join(folder, '.complete');
  if (existsSync(stamp)) return folder;
  console.log(`Installing ${name} in ${cache}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  if (!fill(folder)) return undefined;
  writeFileSync(stamp, '');
  return folder;
}

/** The prefix that holds a conda-forge package, given as `name` or `name=version`, and any companions. */
function condaPackage(spec: string, ...companions: string[]): string | undefined {
  const conda = find('micromamba', 'mamba', 'conda');
  const options = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  return cached(
    spec.replace('=', '-'),
    (prefix) => !!conda && attempt(conda, 'create', ...options, '-p', prefix, spec, ...companions),
  );
}

function addToPath(folder: string): void {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

function hasVersion(program: string, least: string): boolean {
  const version = /\d+\.\d+\.\d+/.exec(output(program, '--version'))?.[0];
  return version !== undefined && version.localeCompare(least, 'en', { numeric: true }) >= 0;
}

function emscriptenOnPath(): string | undefined {
  return hasVersion('emcc', EMSCRIPTEN) ? output('em-config', 'EMSCRIPTEN_ROOT').trim() : undefined;
}

function emscriptenFromConda(): string | undefined {
  const prefix = condaPackage(`emscripten=${EMSCRIPTEN}`);
  // The package pins a Binaryen that is too old for an optimised link.
  const binaryen = prefix && condaPackage('binaryen=121');
  if (!prefix || !binaryen) return undefined;
  process.env.EM_BINARYEN_ROOT = binaryen;
  process.env.EMSDK_PYTHON = join(prefix, 'bin', 'python3');
  return join(prefix, 'lib', `emscripten-${EMSCRIPTEN}`);
}

function emscriptenFromSdk(): string | undefined {
  const sdk = cached(
    `emsdk-${EMSCRIPTEN}`,
    (folder) =>
      attempt(
        'git',
        'clone',
        '--depth=1',
        `--branch=${EMSCRIPTEN}`,
        'https://github.com/emscripten-core/emsdk',
        folder,
      ) && ['install', 'activate'].every((step) => attempt('python3', join(folder, 'emsdk.py'), step, EMSCRIPTEN)),
  );
  return sdk && join(sdk, 'upstream', 'emscripten');
}

/** Returns Emscripten's CMake toolchain file. */
export function setUpEmscripten(): string {
  const folder =
    emscriptenOnPath() ??
    emscriptenFromConda() ??
    emscriptenFromSdk() ??
    fail(`Could not get Emscripten. Install one of these, then try again:
  - micromamba (https://mamba.readthedocs.io), mamba or conda, with access to conda-forge;
  - git and python3, with access to github.com, for the official emsdk;
  - Emscripten ${EMSCRIPTEN} or later (https://emscripten.org), with emcc on PATH.`);
  return join(folder, 'cmake', 'Modules', 'Platform', 'Emscripten.cmake');
}

/** Returns the options that every configuration of the project takes. */
export function setUpCmake(): string[] {
  if (!hasVersion('cmake', CMAKE)) {
    const prefix =
      condaPackage('cmake') ?? fail(`Install CMake ${CMAKE} or later (https://cmake.org), then try again.`);
    addToPath(join(prefix, 'bin'));
  }
  const ninja =
    find('ninja') ??
    join(condaPackage('ninja') ?? fail('Install Ninja (https://ninja-build.org), then try again.'), 'bin', 'ninja');
  // Without conda, CMake downloads the Boost libraries itself.
  const boost = condaPackage('libboost-headers=1.89.0');
  return ['-GNinja', `-DCMAKE_MAKE_PROGRAM=${ninja}`, `-DGPSS_BOOST_INCLUDE=${boost ? join(boost, 'include') : ''}`];
}

/** `clang++`, `clang-format` or `clang-tidy`. Pinned, since each version formats and warns in its own way. */
export function clangTool(name: string): string {
  const prefix = condaPackage(`clang-tools=${CLANG}`, `clangxx=${CLANG}`, `compiler-rt=${CLANG}`);
  if (prefix) return join(prefix, 'bin', name);
  return find(name) ?? fail(`Install ${name} 21 (https://llvm.org), or micromamba, then try again.`);
}

/** The machine's own compiler, if it has one. */
export function nativeCompiler(): string {
  return process.env.CXX ?? find('c++') ?? clangTool('clang++');
}
