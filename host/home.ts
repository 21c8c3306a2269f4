import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PROTOCOL, type Versions } from '../lib/protocol/bridge.ts';
import manifest from '../package.json' with { type: 'json' };

export const OWN_VERSIONS: Versions = { protocol: PROTOCOL, version: manifest.version };

/** Not an XDG folder: MCP clients strip those variables, and host and agent would look in different places. */
export const home = (...parts: string[]): string =>
  path.resolve(process.env.TABWRIGHT_HOME || path.join(os.homedir(), '.tabwright'), ...parts);

export function makePrivateFolder(folder: string): void {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  fs.chmodSync(folder, 0o700);
}

/** Undefined if the file is missing or is not JSON. */
export function readJson<T>(file: string): T | undefined {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}

/** Readers see the old content or the new, never a part. */
export function writeJson(file: string, value: unknown): void {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${process.pid}.draft`;
  fs.writeFileSync(draft, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600 });
  fs.renameSync(draft, file);
}

export const listFolder = (folder: string): string[] => (fs.existsSync(folder) ? fs.readdirSync(folder) : []);

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;
