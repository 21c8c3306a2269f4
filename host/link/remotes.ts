import { home, readJson, writeJson } from '../home.ts';

/** A browser on another machine, reached by running `tabwright pipe` there over SSH. */
export interface Remote {
  name: string;
  target: string;
  /** How that machine's shell runs tabwright. */
  command: string;
  /** Which of its browsers, if it has several. */
  client?: string;
  /** Each is given to `ssh -o`. */
  sshOptions: string[];
}

export const readRemotes = (): Remote[] => readJson<Remote[]>(home('remotes.json')) ?? [];
export const writeRemotes = (remotes: Remote[]): void => writeJson(home('remotes.json'), remotes);
