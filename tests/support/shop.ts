import { expect } from '@playwright/test';
import { act } from './provider.ts';
import { startSite } from './site.ts';

const page = (title, body) => `<!doctype html><title>${title}</title><h1>${title}</h1>${body}`;

/** A shop of three pages. `orders()` is what its server has been sent. */
export async function startShop() {
  const site = await startSite({
    '/': page('Harbour Supply', '<a href="/filters">Paper filters</a> <a href="/beans">Coffee beans</a>'),
    '/beans': page(
      'Coffee beans',
      `<form method="post" action="/reserve">
        <label>Bags <input name="bags" value="1"></label>
        <label>Office <select name="office"><option>Oslo<option>Bergen</select></label>
        <button>Reserve</button>
      </form>`,
    ),
    '/reserve': () => page('Reserved', `<p>Your number is HS-${site.port}.</p>`),
  });
  const orders = () => site.requests.filter(({ method }) => method === 'POST').map(({ body }) => body);
  return { ...site, home: site.url('/', 'shop.test'), orders };
}

/** From the shop's first page. Every ref, and the number in the answer, is read from what the model was sent. */
export const RESERVE_BEANS = [
  (request) => act('click', { ref: request.ref('link', 'Coffee beans') }),
  (request) => act('fill', { ref: request.ref('textbox', 'Bags'), text: '2' }),
  (request) => act('select_option', { ref: request.ref('combobox', 'Office'), label: 'Bergen' }),
  (request) => act('click', { ref: request.ref('button', 'Reserve') }),
  (request) => `Reserved as **${/HS-\d+/.exec(request.last)[0]}**.`,
];

export async function expectReserved(panel, shop) {
  await expect(panel.getByRole('log')).toContainText(`Reserved as HS-${shop.port}.`);
  expect(shop.orders()).toEqual(['bags=2&office=Bergen']);
}
