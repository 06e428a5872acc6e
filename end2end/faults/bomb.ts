import { constants, deflateRawSync } from "node:zlib";

/** Little-endian fields, each a width in bytes and a value. */
function record(...fields: [width: number, value: number][]): Buffer {
  return Buffer.concat(fields.map(([width, value]) => Buffer.from(new BigUint64Array([BigInt(value)]).buffer, 0, width)));
}

/** A ZIP archive whose one sheet is this many megabytes of spaces. No library writes a false size. */
export function zipBomb(megabytes: number, admitsSize: boolean): Uint8Array<ArrayBuffer> {
  const block = deflateRawSync(Buffer.alloc(1 << 20, " "), { finishFlush: constants.Z_FULL_FLUSH });
  const data = Buffer.concat([...Array<Buffer>(megabytes).fill(block), deflateRawSync("")]);
  const name = Buffer.from("xl/worksheets/sheet1.xml");
  const size = admitsSize ? megabytes * 2 ** 20 : 1000;
  // Version, flags, method (deflate), time, checksum, both sizes, and the lengths of name and extras.
  const entry = record([2, 20], [2, 0], [2, 8], [4, 0x210000], [4, 0], [4, data.length], [4, size], [2, name.length], [2, 0]);
  const file = Buffer.concat([record([4, 0x04034b50]), entry, name, data]);
  const directory = Buffer.concat([record([4, 0x02014b50], [2, 20]), entry, Buffer.alloc(14), name]);
  const end = record([4, 0x06054b50], [4, 0], [2, 1], [2, 1], [4, directory.length], [4, file.length], [2, 0]);
  return Buffer.concat([file, directory, end]);
}
