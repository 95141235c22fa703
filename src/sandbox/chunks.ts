import { folder, manifest } from 'virtual:sandbox';

const fetched = new Map<number, Promise<Blob>>();

/** The chunks that these libraries consist of, as indexes into the manifest. */
export function chunksOf(libraries: string[]): number[] {
  const known = libraries.filter((name) => Object.hasOwn(manifest.libraries, name));
  return [...new Set(known.flatMap((name) => manifest.libraries[name]!))];
}

async function download(chunk: number): Promise<Blob> {
  try {
    const response = await fetch(new URL(folder + manifest.files[chunk], document.baseURI));
    if (!response.ok) throw new Error(`HTTP ${response.status} for ${response.url}`);
    return await response.blob();
  } catch (error) {
    fetched.delete(chunk);
    throw error;
  }
}

/** The page fetches all code and posts it in, so that the frame needs no network and works offline. */
export async function codeOf(chunks: number[], ending = ''): Promise<Blob> {
  for (const chunk of chunks) if (!fetched.has(chunk)) fetched.set(chunk, download(chunk));
  const parts = await Promise.all(chunks.map((chunk) => fetched.get(chunk)!));
  return new Blob([...parts, ending], { type: 'text/javascript' });
}
