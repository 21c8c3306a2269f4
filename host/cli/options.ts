import fs from 'node:fs';
import path from 'node:path';
import { InvalidArgumentError, Option } from 'commander';

export const repeatable = (flags: string, description: string, parse: (value: string) => string = String): Option =>
  new Option(flags, `${description} (repeatable)`)
    .argParser((value, earlier: string[]) => [...earlier, parse(value)])
    .default([], 'none');

export const allowDirOption = (): Option =>
  repeatable('--allow-dir <dir>', 'let actions read files in this folder', (folder) => {
    if (fs.existsSync(folder) && fs.statSync(folder).isDirectory()) return path.resolve(folder);
    throw new InvalidArgumentError('There is no such folder.');
  });
