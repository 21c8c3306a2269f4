import { defineAction } from '../spec.ts';
import { fieldTarget, target } from '../target.ts';
import { z } from '../zod.ts';
import { condition } from './page-move.ts';

const fieldValue = z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]);

export const pageActActions = {
  click: defineAction({
    summary: '',
    details:
      'A real click, which is known to have reached its target. `count: 2` is a double click. `wait_for` waits in the same call; text that was there before the click does not satisfy it.',
    effect: 'interact',
    tip: 'No snapshot is needed after an action.',
    input: {
      ...target,
      button: z.enum(['left', 'right', 'middle']).optional(),
      count: z.int().min(1).max(3).optional(),
      modifiers: z.array(z.string()).optional(),
      wait_for: z.strictObject(condition).optional(),
    },
    example: { name: 'Save', role: 'button' },
    positional: ['ref'],
  }),
  hover: defineAction({
    summary: '',
    details: 'Moves the pointer onto a target and leaves it there.',
    effect: 'view',
    input: target,
    example: { name: 'Save' },
    positional: ['ref'],
  }),
  focus: defineAction({
    summary: '',
    details: 'Gives a target the keyboard focus.',
    effect: 'view',
    input: target,
    example: { name: 'City' },
    positional: ['ref'],
  }),
  fill: defineAction({
    summary: 'replace all text in a field or editor',
    details:
      'Replaces all text in a field or an editor. It also sets date, time, colour and range fields. The value is read back, and one that did not stick is an error.',
    effect: 'write',
    tip: 'fill_form fills many fields in one call.',
    input: { ...fieldTarget, text: z.string() },
    example: { name: 'City', text: 'Oslo' },
    positional: ['ref', 'text'],
  }),
  type: defineAction({
    summary: 'append key by key',
    details: 'Adds text key by key. Without a target it types where the focus is.',
    effect: 'write',
    tip: 'fill is faster, and replaces the text.',
    input: { ...fieldTarget, text: z.string().max(10_000) },
    example: { name: 'City', text: 'Os' },
    positional: ['ref', 'text'],
  }),
  input_enter: defineAction({
    summary: 'fill, then Enter',
    details: 'Fills a field and presses Enter in it.',
    effect: 'write',
    input: { ...fieldTarget, text: z.string() },
    example: { name: 'City', text: 'Oslo' },
    positional: ['ref', 'text'],
  }),
  replace_text: defineAction({
    summary: 'change one passage, keep the rest',
    details:
      'Changes one passage in a field or an editor. `find` must occur once in it. Only the part in which `text` differs from it is retyped, so formatting stays.',
    effect: 'write',
    input: { ...fieldTarget, find: z.string().min(1), text: z.string() },
    example: { name: 'Notes', find: 'within 30', text: 'within 15' },
    positional: ['ref', 'find', 'text'],
  }),
  press: defineAction({
    summary: 'such as Control+a',
    details:
      'A key or a chord, on a target or where the focus is. Any other string is inserted whole into the focused editor.',
    effect: 'interact',
    input: { ...fieldTarget, key: z.string().min(1) },
    example: { key: 'Tab' },
    positional: ['key'],
  }),
  select_option: defineAction({
    summary: 'native or custom dropdown',
    details: 'Opens a native or custom dropdown, picks, closes it and verifies the choice. `labels` picks several.',
    effect: 'write',
    tip: 'fill_form picks options too.',
    input: {
      ...target,
      label: z.string().optional(),
      value: z.string().optional(),
      index: z.int().min(0).optional(),
      labels: z.array(z.string()).optional(),
    },
    example: { name: 'Country', label: 'Norway' },
    positional: ['ref', 'label'],
  }),
  fill_form: defineAction({
    summary: 'fields: [{T,value}] for text, checkbox (true), dropdowns, files; submit: true or a button name',
    details:
      "Fills the fields in order and shows what each now holds. A list as `value` picks several options or files. `submit` is `true` for the form's own button, or a button's name or ref. If a field fails, nothing is submitted.",
    effect: 'write',
    tip: 'batch with rows repeats a form.',
    input: {
      fields: z
        .array(z.strictObject({ ...target, value: fieldValue }))
        .min(1)
        .max(500),
      submit: z.union([z.boolean(), z.string()]).optional(),
    },
    example: {
      fields: [
        { name: 'City', value: 'Oslo' },
        { name: 'Gift wrap', value: true },
      ],
      submit: true,
    },
    positional: ['fields'],
  }),
  drag: defineAction({
    summary: '',
    details:
      'Pointer drags and HTML5 drag and drop. With both a destination and `to_x`, `to_y`, the point counts from its top left corner.',
    effect: 'interact',
    input: {
      ...target,
      to_ref: z.string().optional(),
      to_text: z.string().optional(),
      to_selector: z.string().optional(),
      to_x: z.number().optional(),
      to_y: z.number().optional(),
    },
    example: { text: 'Parcel', to_text: 'Shipped' },
    positional: ['ref', 'to_ref'],
  }),
  upload: defineAction({
    summary: 'to an input, button or dropzone',
    details:
      'Gives files to an input, a button that opens a chooser, or a dropzone. It takes files that the user attached or that are under `--allow-dir`. It does not submit.',
    effect: 'write',
    tip: 'Nothing is submitted yet.',
    input: { ...target, files: z.array(z.string()).min(1).max(100) },
    example: { name: 'Receipt', files: ['receipt.txt'] },
    positional: ['ref', 'files'],
  }),
  dialog: defineAction({
    summary: '',
    details:
      'Answers an open confirm, prompt or beforeunload dialog. Alerts are closed for you, and their message is in the reply.',
    effect: 'interact',
    input: { accept: z.boolean(), text: z.string().optional() },
    example: { accept: true },
    positional: ['accept', 'text'],
  }),
  mouse: defineAction({
    summary: '',
    details: 'One raw mouse event, at viewport CSS pixels or where the pointer is.',
    effect: 'interact',
    input: {
      mouse_action: z.enum(['move', 'down', 'up', 'wheel']),
      x: z.number().optional(),
      y: z.number().optional(),
      delta_x: z.number().optional(),
      delta_y: z.number().optional(),
    },
    example: { mouse_action: 'move', x: 40, y: 40 },
    positional: ['mouse_action', 'x', 'y'],
  }),
  eval: defineAction({
    summary: 'last resort',
    details: 'Runs in the page and returns its last expression as JSON. Top-level `await` works.',
    effect: 'script',
    tip: 'Actions check their effect; a script does not.',
    input: { script: z.string() },
    example: { script: 'document.forms.length' },
    positional: ['script'],
  }),
};
