// The little of WebAssembly's binary format that ordering functions needs.
const HEADER_SIZE = 8;
const CUSTOM_SECTION = 0;
const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;

/** Reads an unsigned LEB128 number, and gives it with the bytes that follow. */
function takeNumber(bytes: Buffer): [number, Buffer] {
  const length = bytes.findIndex((byte) => byte < 128) + 1;
  return [bytes.subarray(0, length).reduceRight((sum, byte) => sum * 128 + (byte % 128), 0), bytes.subarray(length)];
}

/** Reads a size and that many bytes, and gives them with the bytes that follow. */
function takeSized(bytes: Buffer): [Buffer, Buffer] {
  const [size, rest] = takeNumber(bytes);
  return [rest.subarray(0, size), rest.subarray(size)];
}

const number = (value: number): number[] => (value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)]);
const sized = (bytes: number[]): number[] => [...number(bytes.length), ...bytes];
const text = (value: string): number[] => sized([...Buffer.from(value)]);

function codeSection(sections: Buffer): Buffer {
  const [content, rest] = takeSized(sections.subarray(1));
  return sections[0] === CODE_SECTION ? content : codeSection(rest);
}

/** Imported functions take the first indices. */
function importedFunctionCount(module: Buffer<ArrayBuffer>): number {
  return WebAssembly.Module.imports(new WebAssembly.Module(module)).filter(({ kind }) => kind === 'function').length;
}

export function functionBodies(module: Buffer): Buffer[] {
  let [count, rest] = takeNumber(codeSection(module.subarray(HEADER_SIZE)));
  return Array.from({ length: count }, () => {
    const [body, after] = takeSized(rest);
    rest = after;
    return body;
  });
}

/** For a module that has no names yet. `names` has one for each function body. */
export function withFunctionNames(module: Buffer<ArrayBuffer>, names: string[]): Buffer {
  const first = importedFunctionCount(module);
  const entries = [
    ...number(names.length),
    ...names.flatMap((name, index) => [...number(first + index), ...text(name)]),
  ];
  const section = [CUSTOM_SECTION, ...sized([...text('name'), FUNCTION_NAMES, ...sized(entries)])];
  return Buffer.concat([module, Buffer.from(section)]);
}
