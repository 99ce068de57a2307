import type { Pixels } from "./edges.ts";

/** Enough to tell 200 hexes apart, and few enough for a tablet's canvas. */
const MOST_PIXELS = 12_000_000;

export interface Decoded {
  pixels: Pixels;
  /** `pixels` to one of the file's own. */
  scale: number;
}

/** Throws if the browser cannot read it. */
export async function decode(file: Blob): Promise<Decoded> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  // What is transparent is paper.
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, image.width * scale, image.height * scale);
  image.close();
  return { pixels: pen.getImageData(0, 0, width, height), scale };
}
