import type { Inks } from "./inks.ts";
import { blankSheet, type Pen } from "./pen.ts";
import type { Box, View } from "./view.ts";

/** One redraw of what lies over the tiles. Its pen works in CSS pixels. */
export interface Frame {
  pen: Pen;
  view: View;
  density: number;
  inks: Inks;
  stamps: Stamps;
  /** The parts of the screen that labels must keep out of. */
  taken: Box[];
  /** Where the party's track and route run, which labels keep off if they can. */
  lines: Box[];
}

/** Small pictures that are drawn once and put down many times: labels and symbols. */
export class Stamps {
  private readonly made = new Map<string, HTMLCanvasElement>();
  private readonly widths = new Map<string, number>();

  /** Puts a stamp over `box`. `draw` makes it if need be, with the box's middle as its origin. */
  put({ pen, density }: Frame, key: string, box: Box, draw: (pen: Pen) => void): void {
    const fullKey = `${density} ${key}`;
    let canvas = this.made.get(fullKey);
    if (!canvas) {
      const sheet = blankSheet((box.right - box.left) * density, (box.bottom - box.top) * density);
      canvas = sheet.canvas;
      sheet.setTransform(density, 0, 0, density, canvas.width / 2, canvas.height / 2);
      draw(sheet);
      if (this.made.size > 1500) this.made.clear();
      this.made.set(fullKey, canvas);
    }
    const snapped = (at: number): number => Math.round(at * density) / density;
    pen.drawImage(canvas, snapped(box.left), snapped(box.top), canvas.width / density, canvas.height / density);
  }

  widthOf(pen: Pen, font: string, text: string): number {
    const key = `${font} ${text}`;
    let width = this.widths.get(key);
    if (width === undefined) {
      pen.font = font;
      width = pen.measureText(text).width;
      this.widths.set(key, width);
    }
    return width;
  }
}
