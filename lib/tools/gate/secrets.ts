import { siteAt } from '../../policy/address.ts';
import type { ElementFacts } from '../../policy/gate.ts';
import { HIDDEN, PLACEHOLDER, placeholderFor } from '../../policy/mask.ts';
import { blocked } from '../../policy/refusal.ts';
import { ToolError } from '../../protocol/errors.ts';
import type { Secret } from '../../store/tables/safety.ts';
import type { Asker } from './asker.ts';

const originOf = (url: string) => URL.parse(url)?.origin;
const placeholdersAt = (secrets: Secret[], url: string) =>
  secrets.filter(({ origin }) => origin === originOf(url)).map(({ name }) => placeholderFor(name));

async function valueFor(asker: Asker, name: string, element: ElementFacts): Promise<string> {
  const { secrets } = asker.preferences;
  const secret = secrets.find((secret) => secret.name === name);
  if (!secret) {
    const known = placeholdersAt(secrets, element.frameUrl).join(', ');
    throw new ToolError(
      'invalid_input',
      `No secret is saved as "${name}".`,
      known ? `This site has ${known}.` : 'Ask the user to enter it.',
    );
  }
  if (secret.origin !== originOf(element.frameUrl))
    throw blocked(`The secret "${name}" is only filled in on ${secret.origin}`);
  const site = siteAt(secret.origin) ?? '';
  const postsTo = element.form && siteAt(element.form.action);
  if (postsTo && postsTo !== site) throw blocked(`This form would send the secret "${name}" to ${postsTo}`);
  // In a comment box on its own site, it would be published.
  if (!element.secretField && asker.terms.mode !== 'once') {
    await asker.settle(() => ({ kind: 'secret', site, name, field: element.name }));
  }
  await asker.conversation.add('filled', site);
  return secret.value;
}

export async function reveal(asker: Asker, text: string, element: ElementFacts): Promise<string> {
  const values = new Map<string, string>();
  for (const [, name = ''] of text.matchAll(PLACEHOLDER)) {
    if (!values.has(name)) values.set(name, await valueFor(asker, name, element));
  }
  if (element.secretField && text.includes(HIDDEN)) {
    throw new ToolError(
      'invalid_input',
      `${HIDDEN} stands for a hidden value, and is not that value.`,
      'Ask the user to enter it.',
    );
  }
  if (element.secretField && values.size === 0 && text.length > 2) asker.conversation.noteSecrets([text]);
  return text.replace(PLACEHOLDER, (_, name: string) => values.get(name) ?? '');
}

/** The placeholders that work on a page, the first time that the conversation is there. */
export function secretsToTell({ conversation, preferences }: Asker, url: string): string[] {
  const placeholders = preferences.secrets.length > 0 ? placeholdersAt(preferences.secrets, url) : [];
  const untold = placeholders.filter((placeholder) => !conversation.toldOfSecrets.has(placeholder));
  for (const placeholder of untold) conversation.toldOfSecrets.add(placeholder);
  return untold;
}
