import { t } from '../../lib/i18n.ts';
import { maskFor, maskRow } from '../../lib/policy/mask.ts';
import { inChat } from '../../lib/store/chats.ts';
import { db } from '../../lib/store/db.ts';
import type { Chat } from '../../lib/store/tables/chats.ts';
import { toBlocks, type Block, type StepEntry } from '../chat/blocks.ts';
import { describeStep } from '../chat/describe-step.ts';
import { formatDateTime } from '../ui/format.ts';

/** Text that is not Markdown, such as a page's title, kept from being read as Markdown. */
const plain = (text: string) => text.replace(/[\\`*_[\]<>]/g, '\\$&');

const quote = (text: string) => plain(text).replace(/^/gm, '> ');

/** The model's Markdown without what a viewer would load by itself, which could tell a site what the chat holds. */
const inert = (markdown: string) => markdown.replace(/!(?=\[)/g, '!\u200b').replace(/<(?=[a-z])/gi, '<\u200b');

function stepLine(step: StepEntry): string {
  const { verb, subject, value } = describeStep(step);
  const status = step.status !== 'ok' && step.status !== 'running' && `(${t(`steps.status.${step.status}`)})`;
  return `- ${plain([verb, subject, value && `“${value}”`, status].filter(Boolean).join(' '))}`;
}

function markdownOf(block: Block): string {
  switch (block.kind) {
    case 'user': {
      const tabs = [block.tab, ...(block.mentions ?? [])].map((tab) => tab?.url);
      const files = block.files?.map(({ name }) => name) ?? [];
      return quote([block.text, block.selection, block.link, ...tabs, ...files].filter(Boolean).join('\n\n'));
    }
    case 'text':
    case 'question':
      return inert(block.text);
    case 'plan':
      return block.steps.map((step, index) => `${index + 1}. ${plain(step)}`).join('\n');
    case 'steps':
      return block.steps.map(stepLine).join('\n');
    case 'file':
      return `\`${block.file.name.replaceAll('`', "'")}\``;
    case 'ending':
      return `*${t(`chat.ending.${block.reason}`)}*`;
    case 'problem':
      return `*${t(`problems.${block.problem.code}`)}*`;
    default:
      return '';
  }
}

export async function exportChat({ id, title: chatTitle, createdAt }: Chat): Promise<File> {
  // Stored chats are masked already, but not for secrets that were saved later.
  const mask = maskFor(await db.secrets.toArray(), []);
  const blocks = toBlocks(maskRow(await inChat(db.entries, id).toArray(), mask));
  const title = mask(chatTitle);
  const parts = [`# ${plain(title)}`, formatDateTime(createdAt), ...blocks.map(markdownOf)];
  return new File([`${parts.filter(Boolean).join('\n\n')}\n`], `${title.slice(0, 60)}.md`, { type: 'text/markdown' });
}
