import { type Command, Option } from 'commander';
import { flagOf, normalizeFlags, toInput, toWords } from './action-arguments.ts';
import TOOLS, { type Action, type Parameter } from './action-table.static.ts';
import { allowDirOption } from './options.ts';
import { runAction } from './run-action.ts';

const PLACEHOLDERS = {
  text: 'text',
  number: 'n',
  json: 'json',
  text_or_json: 'text|json',
  text_or_boolean: 'text|true',
};

const shellWord = (word: string) => (/^[\w./:=-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

function optionsFor(name: string, { kind, list, required, choices, about }: Parameter): Option[] {
  const notes = [about, choices?.join(', '), required && 'required', list && 'repeatable'].filter(Boolean).join('; ');
  if (kind === 'boolean') return [new Option(flagOf(name), notes), new Option(flagOf(`no_${name}`)).hideHelp()];
  const option = new Option(`${flagOf(name)} <${PLACEHOLDERS[kind]}>`, notes);
  return [list ? option.argParser((word, earlier: string[] = []) => [...earlier, word]) : option];
}

function defineArguments(command: Command, tool: (typeof TOOLS)[number], action: Action & { name: string }): void {
  const options = Object.entries(action.parameters).map(([name, parameter]) => {
    const [option, negation] = optionsFor(name, parameter) as [Option, Option?];
    command.addOption(option);
    if (negation) command.addOption(negation);
    return { name, key: option.attributeName() };
  });
  const example = ['tabwright', tool.command, action.name, ...toWords(action, action.example)];
  command
    .usage(['[options]', ...action.positional.map((slot) => `[${slot}]`)].join(' '))
    .argument('[words...]')
    .optionsGroup('Common options:')
    .option('--json', 'print the whole reply as one JSON object')
    .option('--client <name>', 'use this browser for this call')
    .addOption(allowDirOption())
    .option('--output-dir <dir>', 'where made files go (default: the current folder)')
    .addHelpText('after', `\nExample:\n  ${example.map(shellWord).join(' ')}`)
    .action((words: string[], values) => {
      const flags = options.flatMap(({ name, key }) => (values[key] === undefined ? [] : [[name, values[key]]]));
      return runAction(tool.tool, action.name, toInput(action, words, Object.fromEntries(flags)), values);
    });
}

/** Adds `page`, `session` and the rest, in detail only as far as `words` reach. Returns the words to parse. */
export function addActionCommands(program: Command, words: string[]): string[] {
  const [askedTool, askedAction = ''] = words.filter((word) => word !== 'help');
  let normalized = words;
  for (const tool of TOOLS) {
    const names = tool.actions.map(({ name }) => name);
    const listed = names.length > 8 ? [...names.slice(0, 3), 'click', 'fill', 'batch', '...'] : names;
    const group = program.command(tool.command).summary(listed.join(', ')).description(tool.summary);
    if (tool.command !== askedTool) continue;
    group.configureHelp({ subcommandTerm: (command) => command.name() });
    for (const action of tool.actions) {
      const spellings = [action.name, ...action.synonyms].flatMap((name) => [name, name.replaceAll('_', '-')]);
      const command = group
        .command(action.name)
        .aliases([...new Set(spellings)].slice(1))
        .summary(action.summary || (action.details?.split(/(?<=\.) /)[0] ?? ''))
        .description([action.summary, action.details].filter(Boolean).join('\n'));
      if (!spellings.includes(askedAction)) continue;
      defineArguments(command, tool, action);
      normalized = normalizeFlags(words, action);
    }
  }
  return normalized;
}
