import './node20.ts';
import { Command, CommanderError } from 'commander';
import { ToolError } from '../lib/protocol/errors.ts';
import { allowDirOption, repeatable } from './cli/options.ts';
import { OWN_VERSIONS } from './home.ts';

const USAGE_EXIT_CODE = 2;

const program = new Command('tabwright')
  .description('Work in your own browser from MCP or the command line.')
  .version(OWN_VERSIONS.version)
  .exitOverride();

const withLaunchOptions = (command: Command) =>
  command
    .addOption(allowDirOption())
    .option('--output-dir <dir>', 'where made files go (default: the first allowed folder, else ~/Downloads)')
    .option('--headless', 'show no window')
    .option('--profile <dir>', 'keep the profile in this folder (default: a temporary one)')
    .option('--ask', 'ask the user as an ordinary profile does')
    .option('--browser <path>', 'the browser to start')
    .addOption(repeatable('--browser-arg <flag>', 'pass a flag to the browser'));

withLaunchOptions(program.command('mcp').option('--launch', 'start a browser that is this server’s alone'))
  .description('serve MCP over stdio')
  .action(async (options) => (await import('./cli/serve.ts')).runMcp(options));

withLaunchOptions(program.command('launch'))
  .description('start a separate browser for other commands to use')
  .option('--name <name>', 'its name among the browsers')
  .action(async (options) => (await import('./cli/serve.ts')).runLaunch(options));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode && USAGE_EXIT_CODE);
  console.error(error instanceof ToolError ? `${error.message}\n${error.hint}` : ToolError.from(error).message);
  process.exit(1);
}
