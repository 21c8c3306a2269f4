/** `node scripts/run.js TASK [ARGS]`: sets up what the task needs, then does it. */
import fs from 'node:fs';
import path from 'node:path';
import { ensureDependencies, ensureNode, ensurePrograms, prependPath, succeeds } from './setup.js';

function run(command, ...args) {
  if (!succeeds(command, args)) process.exit(1);
}

function build() {
  ensureDependencies();
  run('wxt', 'build');
  run('node', 'scripts/build-host.js');
}

function setUp(programs) {
  ensureNode();
  ensurePrograms(programs);
  build();
}

/** `npm run bench -- --quick bridge`: flags go to each benchmark, and names choose among them. */
function bench(args) {
  const flags = args.filter((arg) => arg.startsWith('-'));
  const all = fs.readdirSync('bench').flatMap((file) => (file.endsWith('.ts') ? path.basename(file, '.ts') : []));
  const chosen = args.filter((arg) => !flags.includes(arg));
  if (chosen.some((name) => !all.includes(name))) {
    console.error(`The benchmarks are: ${all.join(', ')}.`);
    process.exit(2);
  }
  setUp(['chromium']);
  for (const name of chosen.length ? chosen : all) {
    console.log(`\n# ${name}`);
    if (!succeeds('node', [`bench/${name}.ts`, ...flags])) process.exitCode = 1;
  }
}

function start(args) {
  setUp(['chromium']);
  // Ctrl+C reaches the child too, which needs a moment to close its browser.
  process.on('SIGINT', () => {});
  run('node', 'scripts/start.ts', ...args);
}

function test() {
  setUp();
  run('vitest', 'run');
  run('playwright', 'test');
}

const [task, ...args] = process.argv.slice(2);
prependPath(path.resolve('node_modules/.bin'));
({ build, bench, start, test })[task](args);
