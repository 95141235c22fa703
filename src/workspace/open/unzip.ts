import { BlobReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Problem } from '@/i18n/problem';
import { LIMITS, refuseOver, type Candidate } from './candidates';

/** Lists a zip's files from its directory. Each is inflated only when read, and held to its stated size and checksum. */
export async function listZip(zip: File): Promise<Candidate[]> {
  refuseOver(LIMITS.zipMb, zip.name, zip.size);
  const broken = (cause: unknown): never => {
    throw new Problem((text) => text.files.refused.brokenZip(zip.name), { cause });
  };
  const reader = new ZipReader(new BlobReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    // `insidePath` checks names, and can say which one is wrong.
    filenameValidation: 'tolerant',
  });
  const entries = await reader.getEntries().catch(broken);
  return entries.flatMap((entry) => {
    // Windows PowerShell ends a folder's name with a backslash.
    if (entry.directory || entry.symlink || entry.filename.endsWith('\\')) return [];
    if (entry.encrypted) throw new Problem((text) => text.files.refused.lockedZip(zip.name));
    const read = (): Promise<Uint8Array> => entry.getData(new Uint8ArrayWriter()).catch(broken);
    return [{ path: entry.filename, size: entry.uncompressedSize, read }];
  });
}
