import './node20.ts';
import path from 'node:path';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { ToolError } from '../lib/protocol/errors.ts';
import { failure } from '../lib/protocol/reply.ts';
import { addActionCommands } from './cli/action-commands.ts';
import { allowDirOption, repeatable } from './cli/options.ts';
import { OWN_VERSIONS } from './home.ts';
import { describeError, EXIT_USAGE, exitCodeOf, printReply } from './report.ts';

const VENDOR_IDS = ['chrome', 'chromium', 'edge', 'brave'];
const EXAMPLES = `
Examples:
  tabwright session create example.com
  tabwright page click e12
  tabwright page fill --name Email ada@example.com
  tabwright page click --help

Exit codes: 0 done, 1 the action failed, 2 wrong usage.`;

const program = new Command('tabwright')
  .description('Work in your own browser from MCP or the command line.')
  .version(OWN_VERSIONS.version)
  .enablePositionalOptions()
  .addHelpText('after', EXAMPLES)
  .exitOverride();

function addBrowserCommands(): void {
  const withLaunchOptions = (command: Command) =>
    command
      .addOption(allowDirOption())
      .option('--output-dir <dir>', 'where made files go (default: the first allowed folder, else ~/Downloads)')
      .optionsGroup('The launched browser:')
      .option('--headless', 'show no window')
      .option('--profile <dir>', 'keep the profile in this folder (default: a temporary one)')
      .option('--ask', 'ask the user, as an ordinary profile does')
      .option('--browser <path>', 'the browser to start')
      .addOption(repeatable('--browser-arg <flag>', 'pass a flag to the browser'));

  withLaunchOptions(program.command('mcp').option('--launch', 'start a browser for this server alone'))
    .description('serve MCP over stdio')
    .action(async (options) => (await import('./cli/serve.ts')).runMcp(options));
  withLaunchOptions(program.command('launch'))
    .description('start a separate browser for other commands to use')
    .option('--name <name>', 'its name among the browsers')
    .action(async (options) => (await import('./cli/serve.ts')).runLaunch(options));
}

function addSetupCommands(): void {
  const vendorId = (id: string) => {
    if (VENDOR_IDS.includes(id)) return id;
    throw new InvalidArgumentError(`Use one of ${VENDOR_IDS.join(', ')}.`);
  };
  program
    .command('install')
    .description('register the native host with the browsers on this machine')
    .addOption(repeatable('--browser <name>', `only with ${VENDOR_IDS.join(', ')}`, vendorId))
    .addOption(repeatable('--user-data-dir <dir>', 'with the browser that keeps its data there', path.resolve))
    .action(async (options) => (await import('./install/install.ts')).install(options));
  program
    .command('uninstall')
    .description('remove the native host')
    .action(async () => (await import('./install/install.ts')).uninstall());
  program
    .command('doctor')
    .description('check each link to the browser, and say how to fix a broken one')
    .action(async () => (await import('./install/doctor.ts')).doctor());
}

function addRemoteCommands(): void {
  const load = () => import('./cli/remote.ts');
  const remote = program.command('remote').description('browsers on other machines, over SSH');
  remote
    .command('add <name> <target>')
    .description('add the browser at an ssh destination, such as ada@desktop')
    .option('--command <command>', 'how to run tabwright there', 'tabwright')
    .option('--client <name>', 'which of its browsers, if it has several')
    .addOption(repeatable('-o, --ssh-option <option>', 'an option for ssh -o, such as Port=2222'))
    .action(async (name, target, { command, client, sshOption }) =>
      (await load()).addRemote({ name, target, command, client, sshOptions: sshOption }),
    );
  remote.command('remove <name>').action(async (name) => (await load()).removeRemote(name));
  remote.command('list').action(async () => (await load()).listRemotes());
  program.command('pipe [browser]', { hidden: true }).action(async (name) => (await load()).runPipe(name));
}

async function main(given: string[]): Promise<void> {
  try {
    const words = addActionCommands(program.commandsGroup('Actions:'), given);
    program.commandsGroup('Connecting:');
    addBrowserCommands();
    addSetupCommands();
    addRemoteCommands();
    await program.parseAsync(words, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exit(error.exitCode && EXIT_USAGE);
    if (given.includes('--json')) printReply(failure(error), true);
    else console.error(describeError(error));
    process.exit(exitCodeOf(ToolError.from(error).code));
  }
}

void main(process.argv.slice(2));
