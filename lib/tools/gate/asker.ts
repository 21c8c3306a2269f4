import { maskDeep, type Mask } from '../../policy/mask.ts';
import { declined, unattended } from '../../policy/refusal.ts';
import { granted, isRemembered, remembered, type Terms } from '../../policy/rules.ts';
import type { Caller } from '../../protocol/caller.ts';
import type { Reply } from '../../protocol/reply.ts';
import { noticeAccepted, pairedAgents, rememberedGrants } from '../../store/safety.ts';
import type { Activity, Answer, Question, RunSummary, Standing, StepSummary } from '../../store/tables/safety.ts';
import { logActivity } from './activity.ts';
import { conversationOf, type Conversation } from './conversation.ts';
import { preferences, type Preferences } from './preferences.ts';
import { ask } from './prompts.ts';

/** A model that keeps asking must not wear the user down. */
const MOST_DECLINES = 3;
const DECLINE_HOLDS_MS = 60_000;
const LOGGED_LENGTH = 300;
/** What one answer settles for a whole batch. The other kinds last for the conversation anyway. */
const ONCE_PER_RUN = new Set<Question['kind']>(['pay', 'destroy', 'script', 'action']);
const SCHEDULE_TERMS: Terms = { mode: 'guarded', grants: {} };

type Rule = (standing: Standing, terms: Terms) => Question | undefined;
const topicOf = (question: Question) =>
  [question.kind, 'site' in question && question.site, 'to' in question && question.to].join(' ');

export interface Run {
  summary: RunSummary;
  allowed: Set<string>;
}

/** Puts one call's questions to the user, and records the answers. */
export class Asker {
  readonly caller: Caller;
  readonly step: StepSummary;
  conversation!: Conversation;
  preferences!: Preferences;
  run: Run | undefined;
  readonly asked: NonNullable<Activity['asked']> = [];

  constructor(caller: Caller, step: StepSummary) {
    this.caller = caller;
    this.step = step;
  }

  /** Call it before each check, so that a grant revoked in mid-call counts. */
  async refresh(): Promise<void> {
    this.conversation = await conversationOf(this.caller.conversationId);
    this.preferences = await preferences();
  }

  get terms(): Terms {
    return this.caller.source === 'schedule' ? SCHEDULE_TERMS : this.preferences;
  }

  get mask(): Mask {
    return this.conversation.maskWith(this.preferences.secrets);
  }

  /** Asks what the rule wants asked, if anything, and throws unless the user allows it. True if they were asked. */
  async settle(rule: Rule): Promise<boolean> {
    const { ownsProfile, conversationId, signal } = this.caller;
    const open = () => {
      const question = rule(this.conversation.standing, this.terms);
      return question && !this.run?.allowed.has(topicOf(question)) ? question : undefined;
    };
    if (ownsProfile || !open()) return false;
    // One at a time, since the answer to a call running beside this one may settle it too.
    return navigator.locks.request(`asking ${conversationId}`, { signal }, async () => {
      await this.refresh();
      const question = open();
      if (question) await this.#put(question);
      return question !== undefined;
    });
  }

  async #put(question: Question): Promise<void> {
    const answer = isRemembered(question, this.terms) ? { allow: true } : await this.#answerTo(question);
    if (!answer.allow) throw declined(question);
    if (ONCE_PER_RUN.has(question.kind)) this.run?.allowed.add(topicOf(question));
    if (question.kind === 'notice') await noticeAccepted.set(true);
    if (question.kind === 'pair')
      await pairedAgents.set([...new Set([...(await pairedAgents.get()), this.caller.label])]);
    if (answer.always)
      await rememberedGrants.set({ ...(await rememberedGrants.get()), ...remembered(question, answer) });
    await this.conversation.change(granted(this.conversation.standing, question, answer));
    await this.refresh();
  }

  async #answerTo(question: Question): Promise<Answer> {
    const { conversationId, source, label, signal, onProgress } = this.caller;
    if (source === 'schedule' && question.kind !== 'notice') throw unattended(question);
    const { declines } = this.conversation;
    const earlier = declines.get(topicOf(question));
    const count = earlier && Date.now() - earlier.at < DECLINE_HOLDS_MS ? earlier.count : 0;
    if (count >= MOST_DECLINES) return { allow: false };
    if (source === 'external') onProgress?.({ done: 0, message: "Waiting for the user's answer in the browser" });
    const run = ONCE_PER_RUN.has(question.kind) ? this.run?.summary : undefined;
    const answer = await ask({ conversationId, source, label, question, run }, signal);
    this.asked.push({ kind: question.kind, allowed: answer.allow });
    if (answer.allow) declines.delete(topicOf(question));
    else declines.set(topicOf(question), { count: count + 1, at: Date.now() });
    return answer;
  }

  /** Masks a reply, and logs the call. What was typed is never logged. */
  finish(reply: Reply, site: string | undefined): Reply {
    const { mask, asked, step } = this;
    const { text, data, details } = reply;
    const masked = { ...reply, ...maskDeep({ text, data, details }, mask) };
    if (reply.isError) masked.data.error = data.error;
    const { conversationId, source, label } = this.caller;
    logActivity({
      ...{ at: Date.now(), conversationId, source, label: mask(label), tool: step.tool, action: step.action, site },
      target: masked.details?.target?.slice(0, LOGGED_LENGTH),
      outcome: reply.isError ? String(data.error) : 'ok',
      message: reply.isError ? String(masked.data.message).slice(0, LOGGED_LENGTH) : undefined,
      asked: asked.length > 0 ? asked : undefined,
    });
    return masked;
  }
}
