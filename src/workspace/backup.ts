import { Buffer } from 'buffer';
import * as z from 'zod';
import { Problem } from '@/i18n/problem';
import { dig, tryParse } from '@/wire/json';
import { refuseOver } from './open/candidates';
import { insidePath } from './paths';
import { projectSchema } from './project';
import { isEnvFile, withoutSecrets } from './secrets';

const FORMAT = 'mcp-glassbox-backup';
const VERSION = 1;
const LIMIT_MB = 400;

const bytes = z.codec(z.base64(), z.custom<Uint8Array>(), {
  decode: (text) => Uint8Array.from(Buffer.from(text, 'base64')),
  encode: (value) => Buffer.from(value).toString('base64'),
});

const savedProjectSchema = z.object({
  /** The name of the lab that it belongs to: the playground, or a lesson. */
  lab: z.string(),
  id: z.string().refine((id) => !(id in Object.prototype)),
  /** Absent for a built-in whose code is unedited, and that has only written files. */
  project: projectSchema.optional(),
  disk: z.record(z.string(), bytes),
});

const backupSchema = z.object({
  projects: z.array(savedProjectSchema),
  /** Other saved work, by shelf and key. Each shelf checks its own values. */
  records: z.record(z.string(), z.record(z.string(), z.unknown())),
});

export type SavedProject = z.output<typeof savedProjectSchema>;
export type Backup = z.output<typeof backupSchema>;

/** Applied on the way out, and again on the way in: a file from elsewhere must not grant itself `fetch`. */
function cleaned(backup: Backup): Backup {
  const projects = backup.projects.map(({ project, disk, ...place }) => ({
    ...place,
    project: project && withoutSecrets(project),
    disk: Object.fromEntries(Object.entries(disk).filter(([path]) => !isEnvFile(path))),
  }));
  return { ...backup, projects };
}

export function writeBackup(backup: Backup, now: Date): File {
  const savedAt = now.toISOString();
  const json = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    savedAt,
    ...backupSchema.encode(cleaned(backup)),
  });
  const file = new File([json], `${FORMAT}-${savedAt.slice(0, 10)}.json`, { type: 'application/json' });
  // Better to say so now than on the day that it is needed.
  refuseOver(LIMIT_MB, file.name, file.size);
  return file;
}

export async function readBackup(file: File): Promise<Backup> {
  refuseOver(LIMIT_MB, file.name, file.size);
  const text = await file.text();
  const json = tryParse(text);
  if (Number(dig(json, 'version')) > VERSION && dig(json, 'format') === FORMAT) {
    throw new Problem((catalogue) => catalogue.files.refused.newer);
  }
  const backup = dig(json, 'format') === FORMAT ? backupSchema.safeParse(json).data : undefined;
  if (!backup) {
    const cause = text.slice(0, 200).includes(FORMAT) ? 'brokenBackup' : 'notBackup';
    throw new Problem((catalogue) => catalogue.files.refused[cause](file.name));
  }
  for (const { project, disk } of backup.projects) {
    for (const path of Object.keys({ ...project?.files, ...disk })) insidePath(path);
  }
  return cleaned(backup);
}
