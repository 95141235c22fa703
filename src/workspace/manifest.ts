import * as z from 'zod';
import { projectSchema } from './project';

export const MANIFEST_PATH = 'glassbox/project.json';
export const MANIFEST_VERSION = 1;

/** Goes into an export. Its scripts read it, and so does Open, to get the same project back. */
export const manifestSchema = projectSchema.pick({ name: true, kind: true, entry: true }).extend({
  version: z.literal(MANIFEST_VERSION),
  /** The name in host configurations, which allow few characters. */
  key: z.string(),
  transport: z.enum(['stdio', 'http']),
  args: z.array(z.string()),
  /** Names only. */
  env: z.array(z.string()),
  /** The paths that the export added. */
  generated: z.array(z.string()),
  /** The paths that came from the project's disk. */
  data: z.array(z.string()),
});

export type Manifest = z.infer<typeof manifestSchema>;
