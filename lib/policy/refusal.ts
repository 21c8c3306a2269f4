import { ToolError } from '../protocol/errors.ts';
import type { Party, Question } from '../store/tables/safety.ts';

const PARTIES: Record<string, string> = {
  '@files': 'local files',
  '@tabs': 'the tab list',
  '@selection': 'the selected text',
  '@clipboard': 'the clipboard',
  '@preview': 'a previewed file',
  '@frame': 'a frame of no site',
};
const named = (party: Party) => PARTIES[party] ?? party.replace(/^@\w+\//, '');

function subjectOf(question: Question): string {
  switch (question.kind) {
    case 'notice':
      return 'the use of Tabwright';
    case 'pair':
      return 'this agent to use the browser';
    case 'consent':
      return `work with ${question.parties.map(named).join(', ')}`;
    case 'visit':
      return `${question.need === 'read' ? 'reading' : 'acting on'} ${question.site}, a private site`;
    case 'send':
      return `sending anything to ${named(question.to)} after reading ${question.sources.map(named).join(', ')}`;
    case 'script':
      return `a script on ${question.site}`;
    case 'pay':
      return `a payment on ${named(question.site)}`;
    case 'destroy':
      return `what looks destructive on ${named(question.site)}`;
    case 'secret':
      return `the secret "${question.name}" in a field that shows it`;
    case 'close':
      return 'closing their tabs';
    case 'leave':
      return 'leaving a page that holds their unsaved input';
    case 'action':
      return 'this action';
  }
}

export const declined = (question: Question): ToolError =>
  new ToolError(
    'declined',
    `The user did not allow ${subjectOf(question)}.`,
    'Do not try another way. Go on without it, or tell the user.',
  );

export const unattended = (question: Question): ToolError =>
  new ToolError(
    'declined',
    `Nobody is there to allow ${subjectOf(question)}, and the schedule does not.`,
    'Stop and say so.',
  );

export const blocked = (reason: string, hint = 'No approval can allow this. Tell the user.'): ToolError =>
  new ToolError('blocked', `${reason.replace(/[.:]$/, '')}.`, hint);
