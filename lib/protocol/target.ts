import { z } from './zod.ts';

/** The ways to name an element, for actions whose `text` is what gets typed. */
export const fieldTarget = {
  ref: z.string().optional(),
  selector: z.string().optional(),
  xpath: z.string().optional(),
  name: z.string().optional(),
  role: z.string().optional(),
  x: z.number().optional(),
  y: z.number().optional(),
  nth: z.int().min(0).optional(),
};

export const target = { ...fieldTarget, text: z.string().optional() };

export type Target = z.infer<z.ZodObject<typeof target>>;
