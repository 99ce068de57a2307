import type { Frame } from "./frame.ts";
import { css } from "./inks.ts";
import type { Pen } from "./pen.ts";
import { type Box, grown, type Size } from "./view.ts";

export const SERIF = 'Alegreya, Georgia, "Times New Roman", serif';
export const SANS = '"Alegreya Sans", system-ui, sans-serif';

export interface Lettering {
  text: string;
  /** The weight and slant, as in CSS's `font`. */
  face: string;
  size: number;
  colour: string;
  /** Pixels added between letters. */
  spacing?: number;
  /** Radians, clockwise. */
  tilt?: number;
}

const LETTERS = new Intl.Segmenter();
const fontOf = ({ face, size }: Lettering): string => `${face} ${size}px ${SERIF}`;
const lettersOf = (text: string): string[] => [...LETTERS.segment(text)].map(({ segment }) => segment);

/** The upright box that it needs. */
export function sizeOf({ pen, stamps }: Frame, lettering: Lettering): Size {
  const { text, size, spacing = 0, tilt = 0 } = lettering;
  const length = stamps.widthOf(pen, fontOf(lettering), text) + spacing * text.length + 4;
  const [along, across] = [Math.abs(Math.cos(tilt)), Math.abs(Math.sin(tilt))];
  return { width: length * along + size * 1.15 * across, height: length * across + size * 1.15 * along };
}

/** Writes in the middle of a box, on a halo of paper that lifts it off the ground. */
export function letter(frame: Frame, lettering: Lettering, box: Box): void {
  const { text, face, size, colour, spacing = 0, tilt = 0 } = lettering;
  const subject = `${face} ${colour} ${tilt} ${text}`;
  frame.stamps.put(frame, subject, size, grown(box, 5), (pen: Pen) => {
    pen.rotate(tilt);
    pen.font = fontOf(lettering);
    const runs = (spacing > 0 ? lettersOf(text) : [text]).map((run) => ({ run, width: pen.measureText(run).width }));
    const write = (how: "strokeText" | "fillText"): void => {
      let x = -runs.reduce((sum, { width }) => sum + width + spacing, -spacing) / 2;
      for (const { run, width } of runs) {
        pen[how](run, x, size * 0.3);
        x += width + spacing;
      }
    };
    for (const [width, strength] of [
      [10, 0.18],
      [7, 0.3],
      [3.6, 0.8],
    ] as const) {
      pen.lineWidth = width;
      pen.strokeStyle = css(frame.inks.paper, strength);
      write("strokeText");
    }
    pen.fillStyle = colour;
    write("fillText");
  });
}
