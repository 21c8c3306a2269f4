/** Installs what a fresh clone lacks. Plain JavaScript with no dependencies, because it runs first, on Node 20. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const TOOLCHAIN = path.resolve('.toolchain');
const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
/** Debian's package, and the programs of which any one shows that it is there. */
const PACKAGES = {
  chromium: BROWSERS,
  xvfb: ['Xvfb'],
  xdotool: ['xdotool'],
  'openssh-client': ['ssh'],
  'openssh-server': ['sshd'],
};

function giveUp(advice) {
  console.error(advice);
  process.exit(1);
}

/** Windows runs npm's commands only through a shell. */
export const succeeds = (command, args, options) =>
  spawnSync(command, args, { stdio: 'inherit', shell: process.platform === 'win32', ...options }).status === 0;

const hasProgram = (name) =>
  [...process.env.PATH.split(path.delimiter), '/usr/sbin'].some((folder) => fs.existsSync(path.join(folder, name)));

export const prependPath = (folder) => (process.env.PATH = folder + path.delimiter + process.env.PATH);

/** Tests, benchmarks and `npm start` run TypeScript as it is. */
export function ensureNode() {
  if (process.features.typescript) return;
  const bin = path.join(TOOLCHAIN, 'bin');
  const create = ['create', '--yes', '--quiet', '--prefix', TOOLCHAIN, '--channel', 'conda-forge', 'nodejs=24'];
  if (!fs.existsSync(path.join(bin, 'node'))) {
    if (hasProgram('micromamba')) console.log('Installing Node 24 into .toolchain');
    if (!succeeds('micromamba', create)) giveUp(`Install Node 24 or later (this is ${process.version}).`);
  }
  prependPath(bin);
}

export function ensureDependencies() {
  // A linked node_modules belongs to another checkout.
  if (fs.lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) return;
  const packages = (lock) => (fs.existsSync(lock) ? JSON.parse(fs.readFileSync(lock, 'utf8')).packages : {});
  const installed = packages('node_modules/.package-lock.json');
  const isCurrent = Object.entries(packages('package-lock.json')).every(
    ([name, { version, optional }]) => !name || optional || installed[name]?.version === version,
  );
  // A global install from a git URL builds the package too, and hands its own settings down.
  const install = ['ci', '--global=false', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund'];
  if (!isCurrent && !succeeds('npm', install)) giveUp('Install the dependencies with `npm ci`.');
}

/** Elsewhere than on Linux, the browser is looked for in its usual places when it is started. */
export function ensurePrograms(names = Object.keys(PACKAGES)) {
  const missing = names.filter((name) => !PACKAGES[name].some(hasProgram));
  if (process.platform !== 'linux' || missing.length === 0) return;
  const advice = `Install ${missing.join(', ')} (on Debian: sudo apt-get install ${missing.join(' ')}).`;
  if (process.getuid() !== 0 || !hasProgram('apt-get')) giveUp(advice);
  console.log(`Installing ${missing.join(', ')}`);
  if (missing.includes('openssh-server')) {
    // The tests start their own sshd on loopback. The package would also start one that faces the network.
    fs.mkdirSync('/etc/ssh', { recursive: true });
    fs.writeFileSync('/etc/ssh/sshd_not_to_be_run', '');
    console.log('The SSH service stays off until you remove /etc/ssh/sshd_not_to_be_run');
  }
  const apt = (...args) =>
    succeeds('apt-get', ['-qq', ...args], {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  apt('update');
  if (!apt('install', '--yes', '--no-install-recommends', ...missing)) giveUp(advice);
}
