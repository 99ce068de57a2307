// Text that stays text in Markdown, in the dialects of GitHub and of note-taking programs too.

/** Entities, since not every dialect honours a backslash before these. */
const ENTITIES: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };
/** Besides marks: the start of a list, and what makes a bare address a link. */
const MARKUP = /[\\`*_[\]{}#|~^$%@]|^[-+:=]|=(?==)|(?<=^\d+)[.)](?= |$)|:(?=\/\/|\w+:)|(?<=www)\./gi;

/** All on one line. */
export function inline(text: string): string {
  return text
    .replace(/[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .trim()
    .replace(MARKUP, "\\$&")
    .replace(/[<>&]/g, (mark) => ENTITIES[mark] ?? mark);
}

/** Keeps its line breaks. `margin` holds the further lines within a quotation or a list's item. */
export function block(text: string, margin = ""): string {
  return text.split("\n").map(inline).filter(Boolean).join(`  \n${margin}`);
}
