import type { z } from "zod";

/** What a schema takes that zod cannot see, because a function decides it. The JSON Schema for editors needs it. */
export interface Form {
  /** Of a list or a mapping. */
  least?: number;
  most?: number;
  /** Makes a mapping of a bare value. */
  shorthand?: (bare: string | number) => object;
  /** The schemas that one is picked from. */
  options?: readonly z.ZodType[];
  /** The key whose word picks it. */
  tag?: string;
}

export const FORMS = new WeakMap<z.core.$ZodType, Form>();

export function withForm<Schema extends z.ZodType>(schema: Schema, form: Form): Schema {
  FORMS.set(schema, form);
  return schema;
}
