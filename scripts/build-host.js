/** Bundles the host into dist/, so that the package has no dependencies and runs on Node 20. */
import fs from 'node:fs';
import { build } from 'esbuild';

const common = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
  supported: { 'dynamic-import': false },
};

/** Replaces a `*.static.ts` module with the JSON of its default export, so that what computed it is never loaded. */
const precompute = {
  name: 'precompute',
  setup({ onLoad }) {
    onLoad({ filter: /\.static\.ts$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...common, entryPoints: [path], format: 'esm', write: false });
      const module = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
      return { contents: JSON.stringify(module.default), loader: 'json' };
    });
  },
};

fs.rmSync('dist', { recursive: true, force: true });
const program = {
  ...common,
  entryPoints: ['host/main.ts'],
  plugins: [precompute],
  define: { 'import.meta.dirname': '__dirname' },
};
// CommonJS starts sooner than modules do, and every command but `mcp` is spared parsing zod and the MCP SDK.
await Promise.all([
  build({ ...program, outfile: 'dist/cli.cjs', external: ['../mcp.ts'] }),
  build({ ...program, outfile: 'dist/mcp.cjs' }),
  build({ ...common, entryPoints: ['host/relay/main.ts'], outfile: 'dist/relay.cjs' }),
]);
