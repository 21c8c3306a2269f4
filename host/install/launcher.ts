import fs from 'node:fs';
import path from 'node:path';
import { home, makePrivateFolder } from '../home.ts';
import { RELAY_SCRIPT } from '../package-files.ts';

/** The browser gives its hosts a bare PATH and none of the user's shell variables, so everything is spelled out. */
export function launcherText(platform: string, paths: { node: string; relay: string; home: string }): string {
  if (platform === 'win32') {
    const literal = (text: string) => text.replaceAll('%', '%%');
    const run = `"${literal(paths.node)}" "${literal(paths.relay)}"`;
    return ['@echo off', 'chcp 65001 >nul', `set "TABWRIGHT_HOME=${literal(paths.home)}"`, run, ''].join('\r\n');
  }
  const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
  return `#!/bin/sh\nexport TABWRIGHT_HOME=${quote(paths.home)}\nexec ${quote(paths.node)} ${quote(paths.relay)}\n`;
}

/** Puts a copy of the relay in `folder`, so that it outlasts an npx cache or a moved checkout. Returns its launcher. */
export function placeRelay(folder: string): string {
  makePrivateFolder(folder);
  const relay = path.join(folder, path.basename(RELAY_SCRIPT));
  fs.copyFileSync(RELAY_SCRIPT, relay);
  const launcher = path.join(folder, process.platform === 'win32' ? 'relay.cmd' : 'relay.sh');
  const text = launcherText(process.platform, { node: process.execPath, relay, home: home() });
  fs.writeFileSync(launcher, text, { mode: 0o700 });
  return launcher;
}
