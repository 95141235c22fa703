export type RefusalReason =
  | 'empty'
  | 'too-large'
  | 'too-many'
  | 'too-deep'
  | 'newer'
  | 'not-text'
  | 'no-messages';

/** Why a file is not opened. `figure` is the limit, line or version that the reason is about. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly reason: RefusalReason;
  readonly figure: number;

  constructor(reason: RefusalReason, figure = 0) {
    super(reason);
    this.reason = reason;
    this.figure = figure;
  }
}
