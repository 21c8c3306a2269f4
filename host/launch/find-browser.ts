import fs from 'node:fs';
import path from 'node:path';
import { type Vendor, vendors } from '../install/vendors.ts';

const isFile = (file: string) => fs.statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;

/** The first on PATH, else the first in its usual place. */
export function findProgram(among: Vendor[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  const names = among.flatMap(({ commands }) => commands.map((name) => (path.sep === '/' ? name : `${name}.exe`)));
  const onPath = folders.flatMap((folder) => names.map((name) => path.join(folder, name)));
  return [...onPath, ...among.flatMap(({ places }) => places)].find((file) => fs.existsSync(file) && isFile(file));
}

/** Chromium or Chrome if there is one, else Edge or Brave. */
export const findBrowser = (): string | undefined => findProgram(vendors().slice(0, 2)) ?? findProgram(vendors());
