export interface Command {
  name: string;
  description: string;
  /** `rest` is what was typed after the name. */
  run(rest: string): Promise<unknown>;
}
