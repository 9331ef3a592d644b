import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';

/** Why a stored vocabulary or Bloom filter cannot be read. */
export type FormatRefusal = Refusal<'damaged-data' | 'newer-format'>;

/** A kind of file. Each begins with four letters that name it and a little-endian 32-bit version. */
export type Format = Readonly<{ name: string; magic: string; version: number; headerBytes: number }>;

/** The refusal for bytes that break their format. */
export function damaged(format: Format, cause: string): Result<never, FormatRefusal> {
  return refuse('damaged-data', `The ${format.name} is damaged: ${cause}.`);
}

/** A view for reading and writing numbers in `bytes`. */
export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Writes the name and version of the format at the start of `file`. */
export function stampHeader(format: Format, file: Uint8Array): DataView {
  const header = viewOf(file);
  file.set(new TextEncoder().encode(format.magic));
  header.setUint32(4, format.version, true);
  return header;
}

/** The header of `file`, if it is of this format and of a version that this release reads. */
export function checkHeader(format: Format, file: Uint8Array): Result<DataView, FormatRefusal> {
  if (file.length < 8 || String.fromCharCode(...file.subarray(0, 4)) !== format.magic) {
    return damaged(format, `it does not begin with "${format.magic}"`);
  }
  const header = viewOf(file);
  const version = header.getUint32(4, true);
  if (version > format.version) {
    return refuse(
      'newer-format',
      `The ${format.name} has format ${version}, and this release reads up to ${format.version}. Upgrade Wordmill.`,
    );
  }
  return version < 1 || file.length < format.headerBytes ? damaged(format, 'its header is incomplete') : ok(header);
}
