#!/usr/bin/env node
// eslint-disable-next-line @typescript-eslint/no-require-imports -- the module loader would slow every command
require(process.argv.includes('mcp') ? '../dist/mcp.cjs' : '../dist/cli.cjs');
