// All that the command line prints goes through here, so that no text from a file can command the terminal.

/** Control characters but the line break and tab, and the marks that turn the direction of text. */
const UNSAFE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

export const harmless = (text: string): string => text.replace(UNSAFE, "\ufffd");

export function print(text: string): void {
  process.stdout.write(`${harmless(text)}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

/** JSON escapes only some control characters by itself. */
export function printJson(value: unknown, indent = 0): void {
  const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(value, null, indent).replace(UNSAFE, escaped)}\n`);
}

export function printWarnings(warnings: readonly string[]): void {
  for (const warning of warnings) printError(`Warning: ${warning}`);
}

/** A reader that has had enough, such as `head`, is no error. */
export function allowClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") throw error;
    });
  }
}
