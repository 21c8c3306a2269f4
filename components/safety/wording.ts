import { t } from '../../lib/i18n.ts';
import { isSite } from '../../lib/policy/rules.ts';
import type { Answer, Prompt } from '../../lib/store/tables/safety.ts';
import { partyName, partyNames } from './party.ts';

export function titleOf({ question, label }: Prompt): string {
  switch (question.kind) {
    case 'notice':
    case 'close':
    case 'leave':
      return t(`safety.${question.kind}.title`);
    case 'pair':
      return t('safety.pair.title', { label });
    case 'consent': {
      const sites = question.parties.filter(isSite);
      return sites.length === 1
        ? t('safety.consent.title', { site: partyNames(sites) })
        : t('safety.consent.titleMany');
    }
    case 'visit':
      return t(`safety.visit.${question.need}Title`, { site: question.site });
    case 'send':
      return t('safety.send.title', { site: partyName(question.to) });
    default:
      return t(`safety.${question.kind}.title`, { site: partyName(question.site) });
  }
}

/** The ways to say yes, the narrowest first. */
export function choicesFor({ question, run }: Prompt): ({ label: string } & Omit<Answer, 'allow'>)[] {
  const allow = { label: t('safety.allow') };
  switch (question.kind) {
    case 'notice':
      return [{ label: t('safety.notice.accept') }];
    case 'pair':
      return [{ label: t('safety.pair.accept') }];
    case 'visit': {
      const act = { label: t('safety.visit.act'), access: 'act' as const };
      return question.need === 'read' ? [{ label: t('safety.visit.read'), access: 'read' }, act] : [act];
    }
    case 'script':
    case 'destroy':
      return [run ? { label: t('safety.allowRun') } : allow, { label: t('safety.allowAgain'), always: true }];
    default:
      return [run ? { label: t('safety.allowRun') } : allow];
  }
}
