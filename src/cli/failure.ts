import { constants } from 'node:os';

export const EXIT = { failure: 1, usage: 2, noCommand: 127 };

/** Ends the command with a message in place of a stack. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode = EXIT.failure) {
    super(message);
    this.exitCode = exitCode;
  }
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** What a shell reports for a process that a signal ended. */
export function exitCodeOf(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}
