import { createContext } from 'react';
import type { Draft } from '@/state/form-state';
import type { Complete } from './CompletionInput';
import type { Fault, Path } from './read-form';
import type { Shape } from './shape';

interface FormSettings {
  root: unknown;
  faults: readonly Fault[];
  completerOf?: (name: string) => Complete;
  /** For someone who answers a question: titles in place of names, and no tools for testing. */
  plain?: boolean;
}

export const FormContext = createContext<FormSettings>({ root: {}, faults: [] });

/** What every control gets. Its draft is settled: see `settle`. */
export interface ControlProps<Kind extends Shape['kind'] = Shape['kind']> {
  shape: Shape & { kind: Kind };
  draft: Draft;
  path: Path;
  required: boolean;
  onChange: (draft: Draft) => void;
  /** For the element that takes the input. */
  input: { id: string; 'aria-labelledby': string; 'aria-describedby': string; 'aria-invalid': boolean };
}
