import { unlessPageChanges } from '../../../cdp/frame.ts';
import type { Page } from '../../../browser/page.ts';
import { check, poll } from '../../../browser/wait.ts';
import type { Answer } from '../../../page/bulk/answer.ts';
import { soundsBad } from '../../../page/bulk/tone.ts';
import { quote } from '../../../page/text.ts';
import { ToolError } from '../../../protocol/errors.ts';
import type { Call } from '../../../protocol/parse-call.ts';
import type { Reply } from '../../../protocol/reply.ts';
import type { Expectation, WorkflowStep } from '../../../protocol/workflow.ts';
import { inEveryFrame } from '../../../snapshot/search.ts';
import { fitsPath } from '../../../workflows/generalise.ts';
import type { ActionContext } from '../../context.ts';

/** What a step's place in its script asks of it. */
export interface Duties {
  isUnwatched: boolean;
  /** It may hand data to a server, so the page's answer matters. */
  sends: boolean;
  isLastSend: boolean;
  next?: Call;
  /** What the steps so far have typed. */
  written: string[];
}

/** The step went through, and the page said no. */
export class Refusal extends ToolError {}

const PATIENCE_MS = 5000;
const OWN_CHECK_HINT = 'If that is as it should be, say what success looks like with wait_for or a wait step.';

const lastRefusals = new WeakMap<Page, string>();

const failed = (message: string) => new ToolError('step_failed', message, 'Look at the page.');
const pathOf = (url: string) => URL.parse(url)?.pathname;

async function answerOf(page: Page): Promise<Answer> {
  const read = () => inEveryFrame(page, (frame) => frame.call('readAnswer'));
  const answers = page.dialogs.open ? [] : await unlessPageChanges(read(), []);
  return {
    complaints: answers.flatMap(({ complaints }) => complaints),
    notices: answers.flatMap(({ notices }) => notices),
    typed: answers.flatMap(({ typed }) => typed),
  };
}

async function checkExpectation(page: Page, { path, text }: Expectation): Promise<void> {
  if (path && !(await poll(page, async () => fitsPath(page.main.url, path), PATIENCE_MS))) {
    throw failed(`It led to ${pathOf(page.main.url)}, not to ${path}.`);
  }
  if (text && !(await poll(page, async () => (await check(page, { text })).every(Boolean), PATIENCE_MS))) {
    throw failed(`The page does not show ${quote(text)}.`);
  }
}

/** Judges one step as a person who watched it would: an action can succeed and still not have the outcome it is for. */
export class Verdict {
  readonly #context: ActionContext;
  readonly #duties: Duties;
  #before: { page: Page; answer: Answer; url: string; documents: number; requests: number } | undefined;

  constructor(context: ActionContext, duties: Duties) {
    this.#context = context;
    this.#duties = duties;
  }

  get hasLeftPage(): boolean {
    return this.#before?.page.navigation.documents !== this.#before?.documents;
  }

  async lookBefore(): Promise<void> {
    if (!this.#duties.sends) return;
    const page = await this.#context.page({ asIs: true });
    if (!page.dialogs.open) await this.#context.page();
    const { main, navigation, traffic } = page;
    const answer = await answerOf(page);
    this.#before = { page, answer, url: main.url, documents: navigation.documents, requests: traffic.started };
  }

  /** Throws if the step failed after all. Resolves to what the page said to it, if anything. */
  async judge(step: WorkflowStep, { data }: Reply): Promise<string | undefined> {
    const { isUnwatched, next } = this.#duties;
    if (data.matched === false || data.found === false) throw failed('What it waited for did not come.');
    if (data.dialog && (next ? next.action !== 'dialog' : isUnwatched)) {
      throw new ToolError(
        'dialog_open',
        `It opened a dialog: ${JSON.stringify(data.dialog)}.`,
        'Answer it, and add a dialog step.',
      );
    }
    if (data.dialog || data.tab_closed) return undefined;
    const status = Number(data.status);
    // Many a sign-in form comes with one of these.
    const isSignIn = step.action === 'navigate' && (status === 401 || status === 403) && next?.spec.effect === 'write';
    if (isUnwatched && status >= 400 && !isSignIn) {
      // A server that broke down may have stored the row first.
      throw new (status < 500 ? Refusal : ToolError)(
        'step_failed',
        `The site answered HTTP ${status}.`,
        'Look at the page.',
      );
    }
    const notice = await this.#hearAnswer(step, data);
    if (step.expect) await checkExpectation(await this.#context.page(), step.expect);
    return notice;
  }

  async #hearAnswer({ wait_for, expect }: WorkflowStep, data: Reply['data']): Promise<string | undefined> {
    if (!this.#before) return undefined;
    const { isLastSend, next, written } = this.#duties;
    const { page, answer: before, url, requests } = this.#before;
    const after = await answerOf(await this.#context.page());
    const alert = typeof data.alert === 'string' ? data.alert : undefined;
    const isWaitedFor = next?.action === 'wait' && ['text', 'url', 'selector'].some((key) => key in next.input);
    const hasArrived = expect?.path && pathOf(page.main.url) !== pathOf(url) && fitsPath(page.main.url, expect.path);
    if (!wait_for && !isWaitedFor && !hasArrived) {
      // A message that was there before may be a standing banner, or the same refusal again.
      const isKept = after.typed.some((value) => written.some((text) => text.slice(0, 200) === value));
      const isNews = (one: string) =>
        !before.complaints.includes(one) || (isLastSend && (isKept || one === lastRefusals.get(page)));
      const complaint = alert && soundsBad(alert) ? alert : after.complaints.find(isNews);
      if (complaint) {
        lastRefusals.set(page, complaint);
        throw new Refusal('step_failed', `The page answered ${quote(complaint, 200)}.`, OWN_CHECK_HINT);
      }
      if (isLastSend && !next && data.changed === false && page.traffic.started === requests) {
        throw new ToolError('no_effect', 'Nothing changed on the page, and no request was sent.', OWN_CHECK_HINT);
      }
    }
    return alert ?? after.notices.find((notice) => !before.notices.includes(notice));
  }
}
