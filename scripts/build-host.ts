/** Bundles the host into dist/, so that the package has no dependencies and runs on Node 20. */
import fs from 'node:fs';
import { build, type BuildOptions } from 'esbuild';

const WITH_RESOLVERS = `Promise.withResolvers ??= () => { const r = {}; r.promise = new Promise((resolve, reject) => Object.assign(r, { resolve, reject })); return r; };`;

const common: BuildOptions = { bundle: true, platform: 'node', target: 'node20', logLevel: 'warning' };

fs.rmSync('dist', { recursive: true, force: true });
await Promise.all([
  // Split, so that a command loads only what it uses.
  build({
    ...common,
    entryPoints: ['host/main.ts'],
    outdir: 'dist',
    format: 'esm',
    splitting: true,
    banner: { js: WITH_RESOLVERS },
  }),
  build({ ...common, entryPoints: ['host/relay/main.ts'], outfile: 'dist/relay.cjs', format: 'cjs' }),
]);
