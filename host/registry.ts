import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Versions } from '../lib/protocol/bridge.ts';
import { errorCode, home, listFolder, readJson } from './home.ts';

/** What `launch` tells the relay. It travels in the browser's environment, so it ends with that run of the browser. */
export interface LaunchGrant {
  registry: string;
  ownsProfile: boolean;
  name?: string;
  allowDirs: string[];
  profile: string;
}
export const GRANT_VARIABLE = 'TABWRIGHT_LAUNCH';
/** Has the relay describe itself, for `doctor`. */
export const SELF_CHECK_VARIABLE = 'TABWRIGHT_SELF_CHECK';

/** A browser profile that has connected. The file `<number>.json` stays, so that `browser-N` keeps its meaning. */
export interface Entry {
  number: number;
  profileId: string;
  name: string;
  /** The socket or named pipe. */
  address: string;
  browserPid: number;
  relayPid: number;
  relay: Versions;
  extension: Versions;
  joinedAt: number;
  /** When the extension closed the port. */
  leftAt?: number;
  launch?: LaunchGrant;
}

export const sharedRegistry = (): string => home('browsers');
export const entryFile = (registry: string, number: number): string => path.join(registry, `${number}.json`);

export function readEntries(registry: string): Entry[] {
  return listFolder(registry)
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => readJson<Entry>(path.join(registry, file)) ?? [])
    .sort((a, b) => a.number - b.number);
}

function removeSocket({ address }: Entry): void {
  if (process.platform !== 'win32') fs.rmSync(address, { force: true });
}

export function removeEntry(registry: string, entry: Entry): void {
  removeSocket(entry);
  fs.rmSync(entryFile(registry, entry.number), { force: true });
}

export function processExists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Process ids start over when the machine does. */
export const isRunning = (entry: Entry, which: 'browserPid' | 'relayPid'): boolean =>
  entry.joinedAt > Date.now() - os.uptime() * 1000 && processExists(entry[which]);

/** A launched browser that ended without being tidied up. */
export const isSpent = (entry: Entry): boolean =>
  Boolean(entry.launch) && !isRunning(entry, 'browserPid') && !fs.existsSync(entry.address);

/** The number that this profile had before, else the lowest free one. */
export function claimNumber(registry: string, profileId: string, browserPid: number): number {
  for (const entry of readEntries(registry)) {
    // A copied profile has its original's id, and the two can run side by side.
    const isFree = entry.browserPid === browserPid || !isRunning(entry, 'relayPid');
    if (entry.profileId === profileId && isFree) {
      if (entry.relayPid !== process.pid) removeSocket(entry);
      return entry.number;
    }
    if (isSpent(entry)) removeEntry(registry, entry);
  }
  for (let number = 1; ; number++) {
    try {
      fs.writeFileSync(entryFile(registry, number), '', { flag: 'wx', mode: 0o600 });
      return number;
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error;
    }
  }
}
