import type { CallRequest } from '../../lib/protocol/bridge.ts';
import { hasCode, ToolError } from '../../lib/protocol/errors.ts';
import { failure, type Reply } from '../../lib/protocol/reply.ts';
import { abortable } from '../../lib/protocol/waiting.ts';
import type { Browser, Browsers } from './browsers.ts';
import type { CallOptions, Connection } from './connection.ts';

export type Choice = Pick<Browser, 'key' | 'name'>;
type Probed = Browser & { problem?: ToolError };

const quoted = (browsers: Choice[]) => browsers.map(({ name }) => JSON.stringify(name)).join(', ');
const gone = (name: string, cause: unknown, hint = '`tabwright doctor` names the broken link.') =>
  new ToolError(
    'not_connected',
    `The browser ${JSON.stringify(name)} is not connected. ${ToolError.from(cause).message}`,
    hint,
  );
/** One that needs an update is still there, and must not leave another to be chosen in its place. */
const present = (browsers: Probed[]) => browsers.filter(({ problem }) => !hasCode(problem, 'not_connected'));

/** One conversation's way to the browsers. It sends each call to the chosen one and never guesses. */
export class Agent {
  choice: Choice | undefined;
  readonly #browsers: Browsers;

  constructor(browsers: Browsers, choice?: Choice) {
    this.#browsers = browsers;
    this.choice = choice;
  }

  /** Never throws: a failure is a reply. A `browser_client` call must have been checked against its spec. */
  async call(request: Omit<CallRequest, 'callId'>, options: CallOptions): Promise<Reply> {
    try {
      if (request.tool === 'browser_client') return await abortable(this.#answer(request.args), options.signal);
      const { key, connection } = await abortable(this.connect(), options.signal);
      return await connection.call(request, options, () => this.#browsers.connect(key));
    } catch (error) {
      return failure(error);
    }
  }

  async use(name: string): Promise<void> {
    const browser = this.#browsers.known().find((known) => known.name === name);
    if (!browser) {
      const message = `No browser is named ${JSON.stringify(name)}.`;
      throw new ToolError('not_connected', message, `Connected: ${quoted(present(await this.probe())) || 'none'}.`);
    }
    await this.#browsers.connect(browser.key).catch((error: unknown) => {
      throw hasCode(error, 'not_connected') ? gone(name, error) : error;
    });
    this.choice = { key: browser.key, name };
  }

  async connect(): Promise<{ key: string; connection: Connection }> {
    const choice = this.choice ?? (await this.#chooseSole());
    try {
      return { key: choice.key, connection: await this.#browsers.connect(choice.key) };
    } catch (error) {
      if (!hasCode(error, 'not_connected')) throw error;
      const left = present(await this.probe(choice.key));
      const [survivor] = left;
      if (!survivor) throw gone(choice.name, error);
      if (left.length === 1) this.choice = { key: survivor.key, name: survivor.name };
      const next = left.length === 1 ? 'The next call goes there.' : 'Choose one with browser_client use.';
      throw gone(choice.name, error, `Still connected: ${quoted(left)}. ${next}`);
    }
  }

  probe(except?: string): Promise<Probed[]> {
    const browsers = this.#browsers.known().filter(({ key }) => key !== except);
    return Promise.all(
      browsers.map((browser) =>
        this.#browsers.connect(browser.key).then(
          () => browser,
          (error: unknown) => ({ ...browser, problem: ToolError.from(error) }),
        ),
      ),
    );
  }

  async #chooseSole(): Promise<Choice> {
    const browsers = present(await this.probe());
    const [sole] = browsers;
    if (!sole) {
      const hint = 'Ask the user to open a browser that has Tabwright. `tabwright doctor` names the broken link.';
      throw new ToolError('not_connected', 'No browser is connected.', hint);
    }
    if (browsers.length > 1) {
      const message = `Several browsers are connected: ${quoted(browsers)}.`;
      throw new ToolError('choose_browser', message, 'Choose one with browser_client use. If unsure, ask the user.');
    }
    return (this.choice ??= { key: sole.key, name: sole.name });
  }

  async #answer(args: unknown): Promise<Reply> {
    const { name } = args as { name?: string };
    if (name !== undefined) {
      await this.use(name);
      return { data: { active: name } };
    }
    const browsers = await this.probe();
    const connected = present(browsers);
    const sole = connected.length === 1 ? connected[0] : undefined;
    const active = this.choice ? browsers.find(({ key }) => key === this.choice?.key) : sole;
    const clients = browsers.map(({ name, remote, problem }) => ({
      name,
      connected: !problem,
      remote: remote?.target,
      problem: problem?.message,
    }));
    return { data: { clients, active: active?.name ?? null } };
  }
}
