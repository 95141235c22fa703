export const LIMITS = {
  /** Output may come in a burst of this size. The allowance refills at the rates below. */
  burstLines: 200_000,
  burstCharacters: 64_000_000,
  linesPerSecond: 2000,
  charactersPerSecond: 8_000_000,
  /** Servers that one host program runs at once. */
  children: 8,
  diskBytes: 20_000_000,
  diskFiles: 1000,
  /** Of one response to a program's `fetch`. */
  responseBytes: 10_000_000,
};
