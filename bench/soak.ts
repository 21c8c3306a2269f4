/** Kills the worker at random points in runs that submit forms. `--seed=N` picks other points. */
import { parseArgs } from 'node:util';
import { startAgent } from '../tests/support/agent.ts';
import { soak } from '../tests/support/soak.ts';

const { values } = parseArgs({ options: { quick: { type: 'boolean' }, seed: { type: 'string', default: '1' } } });
const wanted = { kills: values.quick ? 15 : 100, seed: Number(values.seed) };

const agent = await startAgent();
try {
  const { kills, runs, messages, submissions, inDoubt, endings, faults } = await soak(agent, wanted);
  console.log(`${kills} kills in ${runs} runs, with ${messages} messages and ${submissions} submissions`);
  console.log(`${inDoubt} calls reported as in doubt; runs ended as ${JSON.stringify(endings)}`);
  console.log(faults.length ? faults.join('\n') : 'No message lost, no submission repeated, no run left hanging');
  if (faults.length) process.exitCode = 1;
} finally {
  await agent.close();
}
