import path from 'node:path';
import { build } from 'esbuild';
import { expect, refOf, test } from '../../support/pages.ts';

const PROSE = 'Slack water at 六時 🌙\nSecond paragraph';
const CODE = 'if (tide > 0) {\n    log({ say: "(high" });\n}\nreturn tide;';
const LONG_CODE = Array.from({ length: 300 }, (_, line) => `const depth${line} = ${line};`).join('\n');

async function bundle(contents) {
  const stdin = { contents, resolveDir: path.join(import.meta.dirname, '../../..') };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    write: false,
    outdir: 'out',
    loader: { '.ttf': 'empty' },
  });
  return { '/editor.js': outputFiles[0].text, '/editor.css': outputFiles[1]?.text ?? '' };
}

const openEditor = async (tab, source) =>
  tab.open(
    '<link rel="stylesheet" href="/editor.css"><div id="place" style="height:200px"></div><script src="/editor.js"></script>',
    await bundle(source),
  );

const RICH = {
  Quill: `import Quill from 'quill'; import 'quill/dist/quill.core.css';
    place.innerHTML = '<p>Wait <strong>30 minutes</strong> here.</p><p>Or 30 more.</p>';
    const quill = new Quill(place);
    window.read = () => ({ text: quill.getText().trim(), html: quill.root.innerHTML });`,
  ProseMirror: `import { EditorView } from 'prosemirror-view'; import { EditorState } from 'prosemirror-state'; import { DOMParser } from 'prosemirror-model';
    import { schema } from 'prosemirror-schema-basic'; import { keymap } from 'prosemirror-keymap'; import { baseKeymap } from 'prosemirror-commands';
    import 'prosemirror-view/style/prosemirror.css';
    const source = Object.assign(document.createElement('div'), { innerHTML: '<p>Wait <strong>30 minutes</strong> here.</p><p>Or 30 more.</p>' });
    const view = new EditorView(place, { state: EditorState.create({ doc: DOMParser.fromSchema(schema).parse(source), plugins: [keymap(baseKeymap)] }) });
    window.read = () => ({ text: view.state.doc.textBetween(0, view.state.doc.content.size, '\\n', '\\n'), html: view.dom.innerHTML });`,
};

for (const [name, source] of Object.entries(RICH)) {
  test(`${name}: replace_text keeps the formatting, and fill replaces all`, async ({ tab }) => {
    const ref = refOf(await openEditor(tab, source), 'editable');
    expect((await tab.attempt('replace_text', { ref, find: '30', text: '15' })).data.error).toBe('ambiguous');
    await tab.act('replace_text', { ref, find: 'Wait 30', text: 'Wait 15' });
    expect((await tab.inPage('read()')).html).toBe('<p>Wait <strong>15 minutes</strong> here.</p><p>Or 30 more.</p>');
    await tab.act('fill', { ref, text: PROSE });
    expect((await tab.inPage('read()')).text).toBe(PROSE);
    await tab.act('fill', { ref, text: '' });
    expect((await tab.inPage('read()')).text).toBe('');
  });
}

const CODING = {
  CodeMirror: `import { EditorView, basicSetup } from 'codemirror';
    const view = new EditorView({ doc: ${JSON.stringify(LONG_CODE)}, parent: place, extensions: [basicSetup, EditorView.theme({ '&': { height: '200px' } })] });
    window.read = () => view.state.doc.toString();`,
  Monaco: `import * as monaco from 'monaco-editor';
    const editor = monaco.editor.create(place, { value: ${JSON.stringify(LONG_CODE)}, language: 'java' });
    window.read = () => editor.getValue();`,
};

for (const [name, source] of Object.entries(CODING)) {
  test(`${name}: replace_text reaches a line that is not drawn, and fill is exact`, async ({ tab }) => {
    const ref = refOf(await openEditor(tab, source), 'textbox');
    await tab.act('replace_text', { ref, find: 'depth250 = 250', text: 'depth250 = -1' });
    expect(await tab.inPage('read()')).toBe(LONG_CODE.replace('depth250 = 250', 'depth250 = -1'));
    await tab.act('fill', { ref, text: CODE });
    expect(await tab.inPage('read()')).toBe(CODE);
    expect((await tab.act('get', { what: 'value', ref })).data.value).toBe(CODE);
  });
}
