import * as z from 'zod';

const textByName = z.record(z.string(), z.string());

/** A program that the user can edit and run, as it is saved. */
export const projectSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** A server is connected to; a host program is run, and starts servers of its own. */
  kind: z.enum(['server', 'host']),
  /** Decides trust: annotations of code that came in a link are not believed. */
  origin: z.enum(['built-in', 'own', 'link']),
  entry: z.string(),
  /** Source text by relative path. */
  files: textByName,
  /** Values never go into an export or a link. */
  env: textByName,
  /** Command-line arguments, after the entry. */
  args: z.array(z.string()).optional(),
  /** The hosts that the user lets this program `fetch` from. */
  allowedHosts: z.array(z.string()),
});

export type Project = z.infer<typeof projectSchema>;
