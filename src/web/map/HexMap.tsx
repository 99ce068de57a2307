import { type MouseEvent, type ReactElement, useEffect, useImperativeHandle, useRef } from "react";
import { cellOf, hexOfCell } from "../../hex/grid.ts";
import { centreOf, hexUnder } from "../../hex/plane.ts";
import type { HexMapProps } from "./picture.ts";
import "./map.css";

const SCALE = 30;

export function HexMap({ land, party, card, onSelect, ref }: HexMapProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { grid } = land;
  const corner = centreOf(grid.orientation, hexOfCell(grid, 0));
  useImperativeHandle(ref, () => ({ centreOn() {}, showWholeMap() {}, focus: () => canvas.current?.focus() }));

  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    const dot = (x: number, y: number, radius: number, colour: string): void => {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.arc((x - corner.x + 1) * SCALE, (y - corner.y + 1) * SCALE, radius, 0, 7);
      pen.fill();
    };
    pen.reset();
    land.terrain.forEach((painted, cell) => {
      const { x, y } = centreOf(grid.orientation, hexOfCell(grid, cell));
      if (painted) dot(x, y, SCALE / 2, `hsl(${painted * 47} 25% 70%)`);
    });
    if (party) dot(party.at.x, party.at.y, 7, "#c8401f");
  });

  function select({ nativeEvent: { offsetX, offsetY } }: MouseEvent): void {
    const hex = hexUnder(grid.orientation, { x: offsetX / SCALE - 1 + corner.x, y: offsetY / SCALE - 1 + corner.y });
    if (land.terrain[cellOf(grid, hex)]) onSelect?.(hex);
  }

  return (
    <div className="hex-map">
      <canvas ref={canvas} width={900} height={700} onClick={select} />
      {card && <div className="hex-map-card">{card}</div>}
    </div>
  );
}
